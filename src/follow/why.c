#include "follow/why.h"

#include "follow/sweep.h"
#include "game/game.h"

#include <string.h>

/* A name that is too long is cut between two letters. */
static Subject named(Subject subject, const char *name)
{
  g_strlcpy(subject.name, name, sizeof subject.name);
  const char *end = NULL;
  g_utf8_validate(subject.name, -1, &end);
  subject.name[end - subject.name] = '\0';
  return subject;
}

Subject subject_of_quantity(const Scene *scene, int quantity)
{
  static const TypeKind kinds[] = {
    [STORED_AS_DOUBLE] = TYPE_DOUBLE, [STORED_AS_INT] = TYPE_INT, [STORED_AS_BOOL] = TYPE_BOOL};
  const Field *field = &scene_quantity(scene, quantity)->field;
  Subject subject = {.at = {AREA_SHARED, field->offset}, .kind = kinds[field->storage]};
  return named(subject, scene_quantity(scene, quantity)->name);
}

Subject subject_of_global(const Global *global)
{
  Subject subject = {.at = {global->is_kept ? AREA_KEPT : AREA_NONE, global->offset},
                     .kind = global->kind,
                     .value = global->value};
  return named(subject, global->name);
}

Subject subject_of_sighting(const Sighting *sighting, const char *source, int feature, int player)
{
  Subject subject = {.at = sighting->from,
                     .kind = sighting->kind,
                     .feature = feature,
                     .player = player,
                     .value = sighting->value};
  g_autofree char *text = span_on_one_line(source, sighting->span);
  return named(subject, text);
}

Subject subject_of_writing(const Writing *writing, int feature, int player)
{
  Subject subject = {.at = writing->at,
                     .kind = writing->kind,
                     .feature = feature,
                     .player = player,
                     .value = writing->before};
  return named(subject, writing->name);
}

static bool is_listed(const GArray *subjects, Location at)
{
  for (guint i = 0; i < subjects->len; i++)
    if (locations_match(g_array_index(subjects, Subject, i).at, at))
      return true;
  return false;
}

GArray *subjects_used_by(const Act *act, const char *source, int feature, int player)
{
  GArray *subjects = g_array_new(FALSE, FALSE, sizeof(Subject));
  for (int i = 0; i < act->sighting_count; i++) {
    const Sighting *sighting = &act->sightings[i];
    if (sighting->from.area != AREA_NONE && sighting->kind != TYPE_POINTER &&
        !is_listed(subjects, sighting->from)) {
      Subject subject = subject_of_sighting(sighting, source, feature, player);
      g_array_append_val(subjects, subject);
    }
  }
  return subjects;
}

/* To a learner, 0 has not changed when it becomes -0. */
static bool values_match(TypeKind kind, Value a, Value b)
{
  return a.bits == b.bits || (kind_is_real(kind) && numbers_match(a.real, b.real));
}

bool writing_changes(const Writing *writing)
{
  return !writing->had_value || !values_match(writing->kind, writing->before, writing->after);
}

bool last_change_in_act(const Act *act, Location at, LastChange *change)
{
  for (int i = act->writing_count - 1; i >= 0; i--) {
    const Writing *writing = &act->writings[i];
    if (locations_match(writing->at, at) && writing_changes(writing)) {
      *change = (LastChange){.maker = MADE_BY_LINE,
                             .spot = {.act = act->number, .line = act->line},
                             .had_value = writing->had_value,
                             .before = writing->before,
                             .after = writing->after};
      return true;
    }
  }
  return false;
}

typedef struct {
  Sweep sweep;
  const Subject *subject;
  bool is_in_game_file;       /* among its variables */
  gint64 before_act;          /* later changes do not count */
  Value value;                /* of a shared subject, when it was last looked at */
  LastChange change, earlier; /* each is MADE_BY_START until another is found */
} Lookout;

static bool has_found(const Lookout *lookout)
{
  return lookout->change.maker != MADE_BY_START;
}

static Value shared_value(const Subject *subject, const void *bytes)
{
  return value_read(subject->kind, (const char *)bytes + subject->at.offset);
}

static void note_change(Lookout *lookout, Maker maker, Spot spot, Value value)
{
  lookout->change = (LastChange){
    .maker = maker, .spot = spot, .had_value = true, .before = lookout->value, .after = value};
  lookout->value = value;
}

static void watch_act(Sweep *sweep, const Act *act, const void *game)
{
  Lookout *lookout = (Lookout *)sweep;
  const Subject *subject = lookout->subject;
  bool is_shared = subject->at.area == AREA_SHARED;
  const Scene *scene = run_machine(sweep->search->run)->scene;
  bool is_its_own = scene_is_game(scene) ||
                    (sweep->feature == subject->feature && sweep->player == subject->player);
  if (act->end > lookout->before_act || !(is_shared || is_its_own))
    return;

  if (last_change_in_act(act, subject->at, &lookout->change)) {
    lookout->change.spot = sweep_spot(sweep, act);
    lookout->value = lookout->change.after;
  }
  /* An act that fills a whole map does not list every cell. */
  bool is_in_sight =
    is_shared ? subject->at.offset < scene->layout.game_size : lookout->is_in_game_file;
  if (is_in_sight && act->writing_count == MAX_WRITINGS &&
      !values_match(subject->kind, shared_value(subject, game), lookout->value))
    note_change(lookout, MADE_BY_LINE, sweep_spot(sweep, act), shared_value(subject, game));
}

static Maker maker_outside_lines(const Lookout *lookout, Phase phase)
{
  size_t input = run_machine(lookout->sweep.search->run)->scene->layout.input;
  if (lookout->sweep.state->tick == 0)
    return MADE_BY_START;
  if (lookout->is_in_game_file)
    return phase == PHASE_RULE ? MADE_BY_RESTART : MADE_BY_HAND;
  if (phase == PHASE_INPUT || lookout->subject->at.offset - input < sizeof(Input))
    return MADE_BY_INPUT;
  return phase == PHASE_HAND ? MADE_BY_HAND : MADE_BY_SCENE;
}

/* A scene may move something by a hair to ask a rule again, and then put it back. That is never
 * the answer that a learner wants. */
static bool takes_back_a_nudge(const Lookout *lookout, Phase phase, Value value)
{
  const LastChange *last = &lookout->change;
  return phase == PHASE_SCENE && last->maker == MADE_BY_SCENE &&
         last->spot.tick == lookout->sweep.state->tick && last->before.bits == value.bits &&
         kind_is_real(lookout->subject->kind) && fabs(last->after.real - value.real) < 1e-8;
}

static void watch_state(Sweep *sweep, Phase phase)
{
  Lookout *lookout = (Lookout *)sweep;
  const void *bytes = lookout->is_in_game_file ? game_memory(sweep->state) : sweep->state->bytes;
  if (!bytes)
    return;
  Value value = shared_value(lookout->subject, bytes);
  if (phase == PHASE_NEW_TICK)
    lookout->value = value;
  if (values_match(lookout->subject->kind, value, lookout->value) ||
      sweep->next_act > lookout->before_act)
    return;

  if (takes_back_a_nudge(lookout, phase, value)) {
    lookout->change = lookout->earlier;
    lookout->value = value;
    return;
  }
  lookout->earlier = lookout->change;
  note_change(lookout, maker_outside_lines(lookout, phase),
              (Spot){.tick = sweep->state->tick, .act = NO_ACT}, value);
}

/* Looking at the state between calls misses a write that the same call undoes. So a rule is
 * tried on the tripwire if it could write there at all. */
static FeatureSet possible_writers(const Search *search, const Subject *subject)
{
  if (subject->at.area != AREA_SHARED)
    return ONLY_FEATURE(subject->feature);
  FeatureSet writers = 0;
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (follower_may_write(search->follower, feature, subject->at.offset))
      writers |= ONLY_FEATURE(feature);
  return writers;
}

static bool read_one_tick(Lookout *lookout, int tick, GError **error)
{
  lookout->sweep.followed = ALL_FEATURES;
  lookout->sweep.tripwire = NULL;
  return sweep_run(&lookout->sweep, (Stretch){tick, tick}, error);
}

static bool look_back(Lookout *lookout, int origin, GError **error)
{
  lookout->before_act = END_OF_TICK;
  const Subject *subject = lookout->subject;
  bool is_game = scene_is_game(run_machine(lookout->sweep.search->run)->scene);
  g_autoptr(Tripwire) tripwire =
    subject->at.area == (is_game ? AREA_KEPT : AREA_SHARED)
      ? tripwire_new(subject->at.offset, (size_t)kind_size(subject->kind))
      : NULL;
  lookout->sweep.tripwire = tripwire;
  lookout->sweep.followed = possible_writers(lookout->sweep.search, subject);
  for (Stretch stretch = {origin, origin}; stretch.first > 0 && !has_found(lookout);) {
    stretch = stretch_before(stretch, origin);
    if (!sweep_run(&lookout->sweep, stretch, error))
      return false;
  }
  /* That tick, or else the start, is read in full to give its acts their numbers. */
  return origin == 0 || read_one_tick(lookout, lookout->change.spot.tick, error);
}

static bool look_for(const Search *search, const Subject *subject, int tick, gint64 act,
                     LastChange *change, GError **error)
{
  bool is_in_game_file =
    subject->at.area == AREA_KEPT && scene_is_game(run_machine(search->run)->scene);
  Lookout lookout = {
    .sweep = {.search = search,
              .saw = watch_act,
              .look = subject->at.area == AREA_SHARED || is_in_game_file ? watch_state : NULL},
    .subject = subject,
    .is_in_game_file = is_in_game_file,
    .before_act = act,
    .value = subject->value,
  };
  if (!search_reach(search, &(int){tick}, error) || !read_one_tick(&lookout, tick, error))
    return false;
  Value present = lookout.value;
  if (!has_found(&lookout) && subject->at.area != AREA_LOCAL && subject->at.area != AREA_NONE &&
      !look_back(&lookout, tick, error))
    return false;

  *change = lookout.change;
  if (change->maker == MADE_BY_START)
    *change = (LastChange){.maker = MADE_BY_START, .spot.act = NO_ACT, .after = present};
  return true;
}

/* A game's quantity is only a copy of a variable, so it is the variable that is asked about. */
static Subject behind_copy(const Machine *machine, const Subject *subject)
{
  bool is_copy = scene_is_game(machine->scene) && subject->at.area == AREA_SHARED;
  g_autoptr(Game) game = is_copy ? game_of(machine, NULL) : NULL;
  Global global;
  if (game && program_find_global(game_program(game), subject->name, &global))
    return subject_of_global(&global);
  return *subject;
}

bool find_last_change(const Search *search, const Subject *subject, int tick, gint64 act,
                      LastChange *change, GError **error)
{
  Subject real = behind_copy(run_machine(search->run), subject);
  follower_skip_drawing(search->follower, real.at.area != AREA_LOCAL);
  bool has_looked = look_for(search, &real, tick, act, change, error);
  follower_skip_drawing(search->follower, false);
  if (has_looked && real.kind != subject->kind) {
    value_convert(change->before, real.kind, subject->kind, &change->before);
    value_convert(change->after, real.kind, subject->kind, &change->after);
  }
  return has_looked;
}
