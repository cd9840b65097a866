#include "workshop/variables.h"

#include "engine/text.h"

#include <string.h>

enum {
  MOST_ITEMS_AT_ONCE = 32,
  LONGEST_VALUE = 48, /* in bytes */
};

typedef struct {
  GArray *lines;
  GHashTable *opened;
} Listing;

static void line_clear(void *data)
{
  VariableLine *line = data;
  g_free(line->name);
  g_free(line->label);
}

static bool is_letters(const Type *type)
{
  return type->kind == TYPE_ARRAY && type->inner->kind == TYPE_CHAR;
}

static void add_insides(Listing *listing, VariableLine whole, const char *path);

/* Takes over the line's name and label. `path` is how the names inside it start. */
static void add_line(Listing *listing, VariableLine line, const char *path)
{
  if (listing->lines->len == MOST_VARIABLE_LINES) {
    line_clear(&line);
    return;
  }
  if (line.type->kind == TYPE_ARRAY && line.count == 0)
    line.count = line.type->length;
  line.can_open = !type_is_scalar(line.type);
  line.is_open = line.can_open && g_hash_table_contains(listing->opened, line.name);
  g_array_append_val(listing->lines, line);
  if (line.is_open)
    add_insides(listing, line, path ? path : line.name);
}

static void add_fields(Listing *listing, VariableLine whole, const char *path)
{
  for (const Member *field = whole.type->record->fields; field; field = field->next) {
    VariableLine line = {
      .type = field->type, .offset = whole.offset + (size_t)field->offset, .depth = whole.depth};
    if (!field->name) {
      add_fields(listing, line, path);
      continue;
    }
    line.name = g_strjoin(".", path, field->name, NULL);
    line.label = g_strdup(field->name);
    line.depth++;
    add_line(listing, line, NULL);
  }
}

static void add_items(Listing *listing, VariableLine whole, const char *path)
{
  int stretch = 1;
  while (whole.count > stretch * MOST_ITEMS_AT_ONCE)
    stretch *= 10;
  for (int first = whole.first; first < whole.first + whole.count; first += stretch) {
    int count = MIN(stretch, whole.first + whole.count - first);
    VariableLine line = {.depth = whole.depth + 1, .type = whole.type, .offset = whole.offset};
    if (count > 1) {
      line.label = g_strdup_printf("[%d…%d]", first, first + count - 1);
      line.first = first;
      line.count = count;
    } else {
      line.label = g_strdup_printf("[%d]", first);
      line.type = whole.type->inner;
      line.offset += (size_t)first * (size_t)type_size(line.type);
    }
    line.name = g_strconcat(path, line.label, NULL);
    add_line(listing, line, count > 1 ? path : NULL);
  }
}

static void add_insides(Listing *listing, VariableLine whole, const char *path)
{
  if (whole.type->kind == TYPE_ARRAY)
    add_items(listing, whole, path);
  else
    add_fields(listing, whole, path);
}

static bool is_rows_of_letters(const Type *type)
{
  return type->kind == TYPE_ARRAY && (is_letters(type->inner) || type_is_text(type->inner));
}

static void add_variables(Listing *listing, const GArray *variables, bool pictures)
{
  for (guint i = 0; i < variables->len; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    if (variable->is_kept && !variable->is_const && is_rows_of_letters(variable->type) == pictures)
      add_line(listing,
               (VariableLine){.name = g_strdup(variable->name),
                              .label = g_strdup(variable->name),
                              .type = variable->type,
                              .offset = variable->offset},
               NULL);
  }
}

GArray *variable_lines(const Program *program, GHashTable *opened)
{
  Listing listing = {.lines = g_array_new(FALSE, FALSE, sizeof(VariableLine)), .opened = opened};
  g_array_set_clear_func(listing.lines, line_clear);
  /* Pictures and maps are often at the top of a file, but seldom change. */
  add_variables(&listing, program_variables(program), false);
  add_variables(&listing, program_variables(program), true);
  return listing.lines;
}

typedef struct {
  GString *text;
  const Program *program;
  const guint8 *memory;
} Speller;

static void spell(const Speller *speller, const Type *type, size_t offset);

static void spell_letters(const Speller *speller, const char *letters, size_t length)
{
  g_autofree char *start = g_strndup(letters, MIN(length, LONGEST_VALUE));
  g_autofree char *shown = printable(start);
  g_string_append_printf(speller->text, "\"%s%s\"", shown, length > LONGEST_VALUE ? "…" : "");
}

/* A char array is often a list of small numbers, which would be a blank as text. */
static bool reads_as_text(const char *letters, size_t room)
{
  size_t length = strnlen(letters, room);
  for (size_t i = 0; i < MIN(room, LONGEST_VALUE); i++)
    if (g_ascii_iscntrl(letters[i]) && letters[i] != '\0' && letters[i] != '\n')
      return false;
  return g_utf8_validate_len(letters, length, NULL);
}

/* False when there is no room for another. */
static bool start_item(const Speller *speller, bool is_first)
{
  if (!is_first)
    g_string_append(speller->text, ", ");
  if (speller->text->len > LONGEST_VALUE)
    g_string_append(speller->text, "…");
  return speller->text->len <= LONGEST_VALUE;
}

static void spell_items(const Speller *speller, const Type *type, size_t offset, int first,
                        int count)
{
  const char *letters = (const char *)speller->memory + offset + first;
  if (is_letters(type) && reads_as_text(letters, (size_t)count)) {
    spell_letters(speller, letters, strnlen(letters, (size_t)count));
    return;
  }
  g_string_append_c(speller->text, '[');
  for (int i = first; i < first + count && start_item(speller, i == first); i++)
    spell(speller, type->inner, offset + (size_t)i * (size_t)type_size(type->inner));
  g_string_append_c(speller->text, ']');
}

static void spell_fields(const Speller *speller, const Record *record, size_t offset)
{
  g_string_append_c(speller->text, '{');
  for (const Member *field = record->fields; field && start_item(speller, field == record->fields);
       field = field->next) {
    if (field->name)
      g_string_append_printf(speller->text, "%s ", field->name);
    spell(speller, field->type, offset + (size_t)field->offset);
  }
  g_string_append_c(speller->text, '}');
}

static void spell_scalar(const Speller *speller, const Type *type, size_t offset)
{
  Value value = value_read(type->kind, speller->memory + offset);
  size_t length = 0;
  const char *letters =
    type_is_text(type) ? program_text_at(speller->program, speller->memory, value, &length) : NULL;
  if (letters)
    spell_letters(speller, letters, length);
  else
    g_string_append(speller->text, value_spelt(type->kind, value).text);
}

static void spell(const Speller *speller, const Type *type, size_t offset)
{
  if (type->kind == TYPE_ARRAY)
    spell_items(speller, type, offset, 0, type->length);
  else if (type_is_scalar(type))
    spell_scalar(speller, type, offset);
  else
    spell_fields(speller, type->record, offset);
}

char *variable_spelt(const VariableLine *line, const Program *program, const guint8 *memory)
{
  Speller speller = {.text = g_string_new(NULL), .program = program, .memory = memory};
  if (line->type->kind == TYPE_ARRAY)
    spell_items(&speller, line->type, line->offset, line->first, line->count);
  else
    spell(&speller, line->type, line->offset);
  return g_string_free(speller.text, FALSE);
}

char *variable_partner(const Program *program, const char *name, bool *is_x)
{
  for (size_t i = strlen(name); i-- > 0;) {
    if (!strchr("xyXY", name[i]))
      continue;
    g_autofree char *other = g_strdup(name);
    *is_x = g_ascii_tolower(name[i]) == 'x';
    other[i] = (char)(name[i] + (*is_x ? 1 : -1));
    if (program_find_global(program, other, &(Global){0}))
      return g_steal_pointer(&other);
  }
  return NULL;
}
