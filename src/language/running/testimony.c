#include "language/running/testimony.h"

#include <string.h>

/* An act that has begun. Its sightings and writings are the last in their arrays, but for those of
 * the acts inside it. */
typedef struct {
  int deed;
  gint64 number;
  guint first_sighting, first_writing;
} Open;

typedef struct {
  guint32 address;
  bool is_slot, has_value;
} Aim;

/* A place whose new value is being worked out. */
typedef struct {
  Aim aim;
  guint first_byte; /* of its old ones, which are followed by whether each had a value */
} Pending;

struct Testimony {
  GArray *open, *sightings, *writings, *pending;
  GByteArray *old_bytes;
  GString *name;
  Aim aim;
  const Symbol *named; /* the static that name_address() last found, or NULL */
};

#define LAST(array, Type) (&g_array_index(array, Type, (array)->len - 1))

Testimony *testimony_new(void)
{
  Testimony *testimony = g_new(Testimony, 1);
  *testimony = (Testimony){.open = g_array_new(FALSE, FALSE, sizeof(Open)),
                           .sightings = g_array_new(FALSE, FALSE, sizeof(Sighting)),
                           .writings = g_array_new(FALSE, FALSE, sizeof(Writing)),
                           .pending = g_array_new(FALSE, FALSE, sizeof(Pending)),
                           .old_bytes = g_byte_array_new(),
                           .name = g_string_new("")};
  return testimony;
}

void testimony_free(Testimony *testimony)
{
  g_array_unref(testimony->open);
  g_array_unref(testimony->sightings);
  g_array_unref(testimony->writings);
  g_array_unref(testimony->pending);
  g_byte_array_unref(testimony->old_bytes);
  g_string_free(testimony->name, TRUE);
  g_free(testimony);
}

/* Returns whether the witness wants more. */
static bool end_act(Interpreter *in, Act act)
{
  Testimony *t = in->testimony;
  Witness *witness = in->invocation->witness;
  Open open = *LAST(t->open, Open);
  const Deed *deed = &g_array_index(in->program->deeds, Deed, open.deed);
  act.kind = deed->kind;
  act.deed = open.deed;
  act.is_switch = deed->is_switch;
  act.line = deed->line;
  act.span = deed->span;
  act.number = open.number;
  act.end = witness->next_number;
  act.depth = (int)--t->open->len;
  act.sighting_count = (int)(t->sightings->len - open.first_sighting);
  act.writing_count = (int)(t->writings->len - open.first_writing);
  act.sightings =
    act.sighting_count ? &g_array_index(t->sightings, Sighting, open.first_sighting) : NULL;
  act.writings =
    act.writing_count ? &g_array_index(t->writings, Writing, open.first_writing) : NULL;

  const guint8 *state = in->memory + (in->program->shared_type ? SHARED_START : KEPT_START);
  bool wants_more = witness->saw(&act, state, witness->data);
  g_array_set_size(t->sightings, open.first_sighting);
  g_array_set_size(t->writings, open.first_writing);
  return wants_more;
}

static void end_at(Interpreter *in, const Instruction *at)
{
  Act act = {.held = value_read(TYPE_INT, in->memory + at->b).whole != 0};
  if (at->c) {
    act.turn = value_read(TYPE_LONG, in->memory + at->c).whole;
    value_write(TYPE_LONG, in->memory + at->c, (Value){.whole = act.turn + act.held});
  }
  const Witness *witness = in->invocation->witness;
  act.failed = witness->most_acts > 0 && witness->next_number >= witness->most_acts;
  if (!end_act(in, act))
    g_array_set_size(in->testimony->open, 0);
  else if (!act.failed)
    return;
  *in->fault = (Remark){0};
  longjmp(in->escape, 1);
}

void testimony_fail(Interpreter *in)
{
  while (in->testimony->open->len > 0 && end_act(in, (Act){.failed = true}))
    continue;
}

/* A function that has called itself has the same slots at each depth. */
static Location location_of(const Interpreter *in, Aim aim, guint32 offset)
{
  guint32 address = aim.address + offset;
  if (aim.is_slot)
    return (Location){AREA_LOCAL, (guint64)in->depth << 32 | address};
  if (address >= STACK_START)
    return (Location){AREA_LOCAL, address};
  if (address >= CONSTANTS_START || address < SHARED_START)
    return (Location){AREA_NONE, 0};
  return address >= KEPT_START ? (Location){AREA_KEPT, address - KEPT_START}
                               : (Location){AREA_SHARED, address - SHARED_START};
}

/* It may be anywhere, since the instruction that checks the place comes afterwards. */
static Aim aim_of(const Interpreter *in, const Instruction *at)
{
  if (at->m)
    return (Aim){at->d, true, !at->a || value_read(TYPE_INT, in->memory + at->a).whole};
  guint64 index = value_read(TYPE_UNSIGNED, in->memory + at->b).bits;
  Pointer base = value_read(TYPE_POINTER, in->memory + at->d).bits;
  return (Aim){.address = pointer_address(base + (guint32)at->k + index * at->c),
               .has_value = true};
}

static void see(Interpreter *in, const Instruction *at)
{
  Testimony *t = in->testimony;
  const Expression *site = site_of(in, at);
  TypeKind kind = site->type->kind;
  if (t->sightings->len - LAST(t->open, Open)->first_sighting == MAX_SIGHTINGS)
    g_array_set_size(t->sightings, t->sightings->len - 1);
  Sighting sighting = {.span = source_own_span(&in->program->source, site->span),
                       .kind = kind,
                       .value = value_read(slot_kind(kind), in->memory + at->b),
                       .is_truth = expression_is_truth(site),
                       .from = at->m ? location_of(in, t->aim, 0) : (Location){0},
                       .stage = at->k};
  g_array_append_val(t->sightings, sighting);
}

static void will_write(Interpreter *in, const Instruction *at)
{
  Testimony *t = in->testimony;
  Pending pending = {t->aim, t->old_bytes->len};
  guint size = t->aim.is_slot ? SLOT_SIZE : (guint)type_size(site_of(in, at)->type);
  guint8 *old =
    g_byte_array_set_size(t->old_bytes, pending.first_byte + 2 * size)->data + pending.first_byte;
  memcpy(old, in->memory + t->aim.address, size);
  for (guint i = 0; i < size; i++)
    old[size + i] =
      !at->m && t->aim.has_value &&
      (t->aim.is_slot || in->shadow[(t->aim.address + i) & ADDRESS_MASK] & SHADOW_SET);
  g_array_append_val(t->pending, pending);
}

static bool has_room_for_writing(const Testimony *t)
{
  return t->writings->len - LAST(t->open, Open)->first_writing < MAX_WRITINGS;
}

static void add_writing(Testimony *t, Writing writing)
{
  if (!has_room_for_writing(t))
    return;
  Excerpt name = excerpt_of(t->name->str, MIN(t->name->len, sizeof writing.name - 1));
  g_strlcpy(writing.name, name.text, sizeof writing.name);
  g_array_append_val(t->writings, writing);
}

/* A search through all the statics for each byte of an array would take too long. */
static const Symbol *static_at(Interpreter *in, guint32 address)
{
  Testimony *t = in->testimony;
  if (address >= STACK_START)
    return NULL;
  if (!t->named || address - t->named->address >= (guint32)type_size(t->named->type))
    t->named = program_static_at(in->program, address);
  return t->named;
}

/* For what the library writes: the name that the learner's text would give to this address.
 * Returns the kind of the number that starts there, or VOID. */
static TypeKind name_address(Interpreter *in, guint32 address)
{
  const Program *program = in->program;
  GString *name = in->testimony->name;
  if (address - SHARED_START < program_shared_size(program)) {
    TypeKind kind = type_number_at(program->shared_type, (int)(address - SHARED_START),
                                   g_string_assign(name, "game"));
    g_string_replace(name, "game.", "game->", 1);
    return kind;
  }
  const Symbol *variable = static_at(in, address);
  return variable ? type_number_at(variable->type, (int)(address - variable->address),
                                   g_string_assign(name, variable->name))
                  : TYPE_VOID;
}

typedef struct {
  Interpreter *in;
  Aim aim;
  const guint8 *old, *had_value;
  bool is_own;
} Comparison;

static void compare_number(TypeKind kind, int offset, void *data)
{
  const Comparison *self = data;
  Interpreter *in = self->in;
  guint32 address = self->aim.address + (guint32)offset;
  TypeKind stored = self->aim.is_slot ? slot_kind(kind) : kind;
  if (!self->aim.is_slot && !(in->shadow[address] & SHADOW_SET))
    return;
  gsize length = in->testimony->name->len;
  g_autofree char *path = self->is_own ? NULL : g_strdup(in->testimony->name->str);
  if (path && name_address(in, address) == TYPE_VOID)
    g_string_assign(in->testimony->name, path);
  add_writing(in->testimony,
              (Writing){.kind = kind,
                        .at = location_of(in, self->aim, (guint32)offset),
                        .had_value = self->had_value[offset],
                        .before = self->had_value[offset] ? value_read(stored, self->old + offset)
                                                          : (Value){0},
                        .after = value_read(stored, in->memory + address)});
  if (path)
    g_string_truncate(g_string_assign(in->testimony->name, path), length);
}

static void wrote(Interpreter *in, const Instruction *at)
{
  Testimony *t = in->testimony;
  const Expression *place = site_of(in, at);
  const Source *source = &in->program->source;
  Pending pending = *LAST(t->pending, Pending);
  const guint8 *old = t->old_bytes->data + pending.first_byte;
  Comparison comparison = {in, pending.aim, old, old + (t->old_bytes->len - pending.first_byte) / 2,
                           source_is_own(source, place->span)};

  g_string_append_len(g_string_truncate(t->name, 0), source->text + place->span.start,
                      place->span.end - place->span.start);
  if (type_is_scalar(place->type))
    compare_number(place->type->kind, 0, &comparison);
  else
    type_each_number(place->type, 0, t->name, compare_number, &comparison);
  g_byte_array_set_size(t->old_bytes, pending.first_byte);
  g_array_set_size(t->pending, t->pending->len - 1);
}

void testimony_of_native(Interpreter *in, guint32 address, const guint8 *bytes, size_t size)
{
  if (address >= CONSTANTS_START)
    return;
  size_t most = MIN(size, MAX_WRITINGS * sizeof(double));
  for (guint32 done = 0; done < most && has_room_for_writing(in->testimony); done++) {
    TypeKind kind = name_address(in, address + done);
    if (kind == TYPE_VOID || done + (size_t)kind_size(kind) > size)
      continue;
    add_writing(in->testimony, (Writing){.kind = kind,
                                         .at = location_of(in, (Aim){.address = address}, done),
                                         .had_value = true,
                                         .before = value_read(kind, in->memory + address + done),
                                         .after = value_read(kind, bytes + done)});
    done += (guint32)kind_size(kind) - 1;
  }
}

void testimony_take(Interpreter *in, const Instruction *at)
{
  Testimony *t = in->testimony;
  if (!t)
    return;
  switch (at->op) {
  case OP_BEGIN_ACT: {
    Open open = {at->k, in->invocation->witness->next_number++, t->sightings->len,
                 t->writings->len};
    g_array_append_val(t->open, open);
    break;
  }
  case OP_END_ACT:
    end_at(in, at);
    break;
  case OP_AIM:
    t->aim = aim_of(in, at);
    break;
  case OP_SEE:
    see(in, at);
    break;
  case OP_WILL_WRITE:
    will_write(in, at);
    break;
  default:
    wrote(in, at);
  }
}
