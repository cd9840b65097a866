#include "follow/record.h"

#include "game/twin.h"

#include <string.h>

enum {
  HELD_ACTS = 4096,
  /* Loops of a function that has called itself deeper than this are counted together. */
  DEEPEST_TOLD_APART = 63,
};

/* One time that a loop was reached. */
typedef struct {
  gint64 first; /* the number of its first test */
  gint64 turns;
  gint64 last_held;
} Occasion;

typedef struct {
  Noted noted;  /* first, so that one leads back here */
  gint64 back;  /* see record_back_over() */
  gint64 since; /* acts under it that are older than this are of another turn or call */
  Occasion *occasion;
  GBytes *state, *game; /* as its rule was called; and as it left the game */
} Held;

typedef struct {
  gint64 first, last;
  GArray *counts;     /* of gint64, by line */
  GPtrArray *earlier; /* of Held or NULL, by deed: the latest before those that are held */
} FeatureRecord;

struct TickRecord {
  Follower *follower;
  Run *run;
  int tick;
  gint64 length, failing_act;
  GError *error;
  FeatureRecord features[MAX_FEATURES];
  gint64 first_held;
  Held held[HELD_ACTS];
};

/* One pass through the tick. */
typedef struct {
  TickRecord *record;
  bool is_first;
  GHashTable *occasions;
  GArray *last_at_depth;
  int visit;
  GBytes *state, *game;
} Pass;

static void held_clear(Held *held)
{
  g_free((void *)held->noted.act.sightings);
  g_free((void *)held->noted.act.writings);
  g_clear_pointer(&held->occasion, g_rc_box_release);
  g_clear_pointer(&held->state, g_bytes_unref);
  g_clear_pointer(&held->game, g_bytes_unref);
  *held = (Held){0};
}

static void held_free(void *held)
{
  if (held)
    held_clear(held);
  g_free(held);
}

static Occasion *count_turn(Pass *pass, const Visit *visit, const Act *act)
{
  guint key = ((guint)act->deed * MAX_FEATURES + (guint)visit->feature) * (DEEPEST_TOLD_APART + 1) +
              (guint)MIN(act->depth, DEEPEST_TOLD_APART);
  Occasion *occasion = g_hash_table_lookup(pass->occasions, GUINT_TO_POINTER(key));
  if (!occasion || (act->turn == 0 && !act->failed)) {
    occasion = g_rc_box_new0(Occasion);
    occasion->first = occasion->last_held = act->number;
    g_hash_table_insert(pass->occasions, GUINT_TO_POINTER(key), occasion);
  }
  if (act->held)
    *occasion = (Occasion){occasion->first, act->turn + 1, act->number};
  return occasion;
}

static void count_act(TickRecord *record, int feature, const Act *act)
{
  FeatureRecord *own = &record->features[feature];
  own->first = own->first < 0 ? act->number : own->first;
  own->last = MAX(own->last, act->end - 1);
  g_array_set_size(own->counts, MAX(own->counts->len, (guint)act->line + 1));
  g_array_index(own->counts, gint64, act->line)++;
  record->length = MAX(record->length, act->end);
  if (act->failed && record->failing_act < 0)
    record->failing_act = act->number;
}

static Held *held_at(TickRecord *record, gint64 number)
{
  bool is_held = number >= record->first_held && number < record->first_held + HELD_ACTS;
  return is_held ? &record->held[number - record->first_held] : NULL;
}

/* Returns the act to step back to. A function's entry leads back to the call, which ends later. */
static gint64 link_back(Pass *pass, const Act *act)
{
  g_array_set_size(pass->last_at_depth, MAX(pass->last_at_depth->len, (guint)act->depth + 1));
  gint64 *last = &g_array_index(pass->last_at_depth, gint64, act->depth);
  gint64 back = act->number == 0 ? -1 : *last;
  *last = act->number;

  TickRecord *record = pass->record;
  gint64 end = MIN(act->end, record->first_held + HELD_ACTS);
  for (gint64 number = MAX(act->number + 1, record->first_held); number < end;) {
    Held *inner = held_at(record, number);
    if (inner->noted.act.kind == ACT_ENTRY && inner->noted.act.depth == act->depth + 1)
      inner->back = act->number;
    number = MAX(inner->noted.act.end, number + 1);
  }
  return back;
}

/* Where to keep this act, or NULL if it is not wanted. */
static Held *place_for(TickRecord *record, int feature, const Act *act)
{
  if (act->number >= record->first_held)
    return held_at(record, act->number);
  GPtrArray *earlier = record->features[feature].earlier;
  g_ptr_array_set_size(earlier, MAX((gint)earlier->len, act->deed + 1));
  Held *held = earlier->pdata[act->deed];
  if (!held)
    return earlier->pdata[act->deed] = g_new0(Held, 1);
  return held->noted.act.number < act->number ? held : NULL;
}

/* Acts in a row share these for as long as they are the same. */
static void keep_states(Pass *pass, Held *held, const Visit *visit, const void *game)
{
  if (!pass->state || pass->visit != visit->index) {
    g_clear_pointer(&pass->state, g_bytes_unref);
    pass->state = g_bytes_new(visit->before, visit->before->size);
    pass->visit = visit->index;
  }
  size_t size = run_machine(pass->record->run)->scene->layout.game_size;
  if (!pass->game || memcmp(g_bytes_get_data(pass->game, NULL), game, size) != 0) {
    g_clear_pointer(&pass->game, g_bytes_unref);
    pass->game = g_bytes_new(game, size);
  }
  held->state = g_bytes_ref(pass->state);
  held->game = g_bytes_ref(pass->game);
}

static bool note_act(const Visit *visit, const Act *act, const void *game, void *data)
{
  Pass *pass = data;
  TickRecord *record = pass->record;
  if (pass->is_first)
    count_act(record, visit->feature, act);
  Occasion *occasion = act->kind == ACT_LOOP ? count_turn(pass, visit, act) : NULL;
  gint64 back = link_back(pass, act);
  Held *held = place_for(record, visit->feature, act);
  if (!held)
    return true;

  held_clear(held);
  *held = (Held){.noted = {.act = *act,
                           .visit = visit->index,
                           .feature = visit->feature,
                           .player = visit->player},
                 .back = back,
                 .since = occasion ? occasion->last_held : act->number,
                 .occasion = occasion ? g_rc_box_acquire(occasion) : NULL};
  held->noted.act.sightings =
    g_memdup2(act->sightings, (gsize)act->sighting_count * sizeof(Sighting));
  held->noted.act.writings = g_memdup2(act->writings, (gsize)act->writing_count * sizeof(Writing));
  if (act->number >= record->first_held && !scene_is_game(run_machine(record->run)->scene))
    keep_states(pass, held, visit, game);
  return true;
}

static void forget_acts(TickRecord *record)
{
  for (gint64 i = 0; i < MIN(record->length - record->first_held, HELD_ACTS); i++)
    held_clear(&record->held[i]);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_ptr_array_set_size(record->features[feature].earlier, 0);
}

static void hold_from(TickRecord *record, gint64 first, bool is_first)
{
  forget_acts(record);
  record->first_held = first;
  Pass pass = {.record = record,
               .is_first = is_first,
               .occasions = g_hash_table_new_full(NULL, NULL, NULL, g_rc_box_release),
               .last_at_depth = g_array_new(FALSE, TRUE, sizeof(gint64))};
  follow_tick(record->follower, record->run, record->tick, note_act, &pass, NULL,
              is_first ? &record->error : NULL);
  g_hash_table_unref(pass.occasions);
  g_array_unref(pass.last_at_depth);
  g_clear_pointer(&pass.state, g_bytes_unref);
  g_clear_pointer(&pass.game, g_bytes_unref);
}

TickRecord *record_new(Follower *follower, Run *run, int tick)
{
  TickRecord *record = g_new0(TickRecord, 1);
  record->follower = follower;
  record->run = run;
  record->tick = tick;
  record->failing_act = -1;
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    record->features[feature] =
      (FeatureRecord){.first = -1,
                      .last = -1,
                      .counts = g_array_new(FALSE, TRUE, sizeof(gint64)),
                      .earlier = g_ptr_array_new_with_free_func(held_free)};
  hold_from(record, 0, true);
  if (!record->error)
    record->failing_act = -1;
  return record;
}

void record_free(TickRecord *record)
{
  forget_acts(record);
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    g_array_unref(record->features[feature].counts);
    g_ptr_array_unref(record->features[feature].earlier);
  }
  g_clear_error(&record->error);
  g_free(record);
}

int record_tick(const TickRecord *record)
{
  return record->tick;
}

gint64 record_length(const TickRecord *record)
{
  return record->length;
}

const GError *record_error(const TickRecord *record)
{
  return record->error;
}

gint64 record_failing_act(const TickRecord *record)
{
  return record->failing_act;
}

gint64 record_first_of(const TickRecord *record, int feature)
{
  return record->features[feature].first;
}

gint64 record_last_of(const TickRecord *record, int feature)
{
  return record->features[feature].last;
}

gint64 record_count(const TickRecord *record, int feature, int line)
{
  const GArray *counts = record->features[feature].counts;
  return (guint)line < counts->len ? g_array_index(counts, gint64, line) : 0;
}

/* A loop's turns are known only once the whole tick has been followed. */
static Held *with_turns(Held *held)
{
  held->noted.turns = held->occasion ? held->occasion->turns : 0;
  return held;
}

static Held *fetch(TickRecord *record, gint64 number)
{
  g_assert(number >= 0 && number < record->length);
  if (!held_at(record, number))
    hold_from(record, MAX(number - HELD_ACTS / 2, 0), false);
  return with_turns(held_at(record, number));
}

const Noted *record_at(TickRecord *record, gint64 number)
{
  return &fetch(record, number)->noted;
}

gint64 record_back_over(TickRecord *record, gint64 number)
{
  return fetch(record, number)->back;
}

typedef struct {
  gint64 number;
  State *state;
} StateSearch;

static bool find_state(const Visit *visit, const Act *act, const void *memory, void *data)
{
  const StateSearch *search = data;
  if (act->number == search->number)
    game_state_part_way(search->state, visit->before, memory);
  return act->number != search->number;
}

void record_state(TickRecord *record, gint64 number, State *state)
{
  const Held *held = fetch(record, number);
  if (held->noted.act.end > number + 1)
    held = fetch(record, number + 1);
  const Scene *scene = run_machine(record->run)->scene;
  /* A game file's variables are too large to keep for every act. */
  if (scene_is_game(scene)) {
    StateSearch search = {.number = held->noted.act.number, .state = state};
    follow_tick(record->follower, record->run, record->tick, find_state, &search, NULL, NULL);
    return;
  }
  state_copy(state, g_bytes_get_data(held->state, NULL));
  memcpy(state->bytes, g_bytes_get_data(held->game, NULL), scene->layout.game_size);
  /* Half-way through a rule, a count may be out of range, and the view is about to read it. */
  follower_mend(record->follower, held->noted.feature, state);
}

/* By deed. */
static Held **latest_acts(TickRecord *record, int feature, gint64 number, guint deed_count,
                          int *visit)
{
  Held **latest = g_new0(Held *, deed_count + 1);
  fetch(record, number);
  const GPtrArray *earlier = record->features[feature].earlier;
  for (guint i = 0; i < MIN(earlier->len, deed_count); i++)
    latest[i] = earlier->pdata[i];
  for (Held *each = record->held; each <= held_at(record, number); each++)
    if (each->noted.feature == feature)
      latest[each->noted.act.deed] = each;
  for (guint i = 0; i < deed_count; i++)
    *visit = MAX(*visit, latest[i] ? latest[i]->noted.visit : -1);
  return latest;
}

GPtrArray *record_margin(TickRecord *record, int feature, gint64 number)
{
  const GArray *deeds = follower_deeds(record->follower, feature);
  int visit = -1;
  g_autofree Held **latest = latest_acts(record, feature, number, deeds->len, &visit);
  GPtrArray *margin = g_ptr_array_new();
  for (guint i = 0; i < deeds->len; i++) {
    int under = g_array_index(deeds, Deed, i).under;
    Held *held = latest[i];
    if (held && held->noted.visit == visit &&
        (under < 0 || (latest[under] && held->noted.act.number > latest[under]->since)))
      g_ptr_array_add(margin, &with_turns(held)->noted);
    else
      latest[i] = NULL;
  }
  return margin;
}

typedef struct {
  const Deed *deeds;
  Act loop;
  int visit;
  gint64 first, turn;
  gint64 last; /* or -1, until that turn begins */
} TurnSearch;

static bool find_end_of_turn(const Visit *visit, const Act *act, G_GNUC_UNUSED const void *game,
                             void *data)
{
  TurnSearch *search = data;
  if (visit->index != search->visit || act->depth > search->loop.depth ||
      act->number < search->first)
    return visit->index <= search->visit && (search->last < 0 || act->depth > search->loop.depth);
  bool is_test = act->deed == search->loop.deed;
  if (search->last >= 0 && (is_test || !deed_is_under(search->deeds, act->deed, search->loop.deed)))
    return false;
  if (search->last >= 0 || (is_test && act->turn == search->turn))
    search->last = act->end - 1;
  return true;
}

gint64 record_end_of_turn(TickRecord *record, gint64 number, gint64 turn)
{
  const Held *held = fetch(record, number);
  TurnSearch search = {.deeds =
                         (const Deed *)follower_deeds(record->follower, held->noted.feature)->data,
                       .loop = held->noted.act,
                       .visit = held->noted.visit,
                       .first = held->occasion ? held->occasion->first : number,
                       .turn = CLAMP(turn, 0, MAX(held->noted.turns - 1, 0)),
                       .last = -1};
  follow_tick(record->follower, record->run, record->tick, find_end_of_turn, &search, NULL, NULL);
  return search.last < 0 ? number : search.last;
}
