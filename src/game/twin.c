#include "game/twin.h"

#include "game/inner.h"

#include <string.h>

enum {
  MOST_ACTS_LOGGED = 20000,
};

struct Twin {
  Program *program;            /* NULL if it is too large to be followed */
  GArray *deeds[MAX_FEATURES]; /* each in its rule's own terms */
  int *own_indices;            /* among those, by the program's deed */
};

static void share_out_deeds(Twin *twin, const Whole *whole)
{
  const GArray *all = program_deeds(twin->program);
  twin->own_indices = g_new(int, all->len);
  for (guint i = 0; i < all->len; i++) {
    Deed deed = g_array_index(all, Deed, i);
    const Part *part = whole_part_at(whole, deed.span.start);
    deed.line = part_line(part, deed.line);
    deed.last_line = part_line(part, deed.last_line);
    deed.span = part_span(part, deed.span);
    deed.under = deed.under < 0 ? -1 : twin->own_indices[deed.under];
    twin->own_indices[i] = (int)twin->deeds[part->feature]->len;
    g_array_append_val(twin->deeds[part->feature], deed);
  }
}

static const Twin *twin_of(Game *game)
{
  g_mutex_lock(&game->lock);
  if (!game->twin) {
    Twin *twin = game->twin = g_new0(Twin, 1);
    twin->program = game_compile_followed(&game->whole);
    for (int feature = 0; feature < MAX_FEATURES; feature++)
      twin->deeds[feature] = g_array_new(FALSE, FALSE, sizeof(Deed));
    if (twin->program)
      share_out_deeds(twin, &game->whole);
  }
  g_mutex_unlock(&game->lock);
  return game->twin;
}

void twin_free(Twin *twin)
{
  g_clear_pointer(&twin->program, program_free);
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_array_unref(twin->deeds[feature]);
  g_free(twin->own_indices);
  g_free(twin);
}

const GArray *game_deeds(Game *game, int feature)
{
  return twin_of(game)->deeds[feature];
}

typedef struct {
  const Game *game;
  int *feature;
  Witness told; /* as it was given */
} Teller;

static bool tell_in_own_terms(const Act *act, const void *memory, void *data)
{
  const Teller *teller = data;
  const Part *part = whole_part_at(&teller->game->whole, act->span.start);
  Sighting sightings[MAX_SIGHTINGS + 1];
  for (int i = 0; i < act->sighting_count; i++) {
    sightings[i] = act->sightings[i];
    sightings[i].span = part_span(part, sightings[i].span);
  }
  Act own = *act;
  own.sightings = sightings;
  own.deed = teller->game->twin->own_indices[act->deed];
  own.line = part_line(part, act->line);
  own.span = part_span(part, act->span);
  *teller->feature = part->feature;
  return teller->told.saw(&own, memory, teller->told.data);
}

void game_rehearse(const Tick *tick, bool draws, int *feature, Witness *witness)
{
  g_autoptr(Game) game = game_of(tick->machine, NULL);
  const Program *twin = game ? twin_of(game)->program : NULL;
  if (!twin)
    return;
  Teller teller = {.game = game, .told = *witness};
  teller.feature = feature;
  if (game->whole.parts->len > 1) {
    witness->saw = tell_in_own_terms;
    witness->data = &teller;
  }

  State copy;
  state_copy(&copy, tick->state);
  Tick rehearsal = {.machine = tick->machine, .state = &copy};
  Remark fault;
  if (game_play(game, twin, &rehearsal, witness, &fault) && draws)
    game_paint(twin, &copy, NULL, spare_frame(), witness, &fault);
  witness->saw = teller.told.saw;
  witness->data = teller.told.data;
  *feature = GAME_FILE;
}

bool game_trips(const Tick *tick, Lock tripwire, Program **wired)
{
  g_autoptr(Game) game = game_of(tick->machine, NULL);
  if (game && !*wired)
    *wired = game_compile_tripped_by(&game->whole, tripwire);
  State copy;
  state_copy(&copy, tick->state);
  Remark fault;
  return !game || !*wired ||
         !game_play(game, *wired, &(Tick){.machine = tick->machine, .state = &copy}, NULL, &fault);
}

void game_state_part_way(State *state, const State *before, const void *memory)
{
  state_copy(state, before);
  memcpy(memory_of(state), memory, game_state(state)->memory_size);
}

/* What a helper does is put down to the feature that called it. */
typedef struct {
  const Binding *bindings;
  int count;
  TickLog *log;
  int feature;
  int acting, depth;
} Logger;

static void log_writing(const Logger *logger, const Writing *writing)
{
  FeatureLog *log = &logger->log->features[logger->acting];
  if (writing->at.area != AREA_KEPT || writing->before.bits == writing->after.bits)
    return;
  log->changed_memory = true;
  for (int i = 0; i < logger->count; i++) {
    const Binding *binding = &logger->bindings[i];
    if (binding->home == IN_GAME && !binding->global.is_const &&
        binding->global.offset == writing->at.offset)
      feature_log_change(log, (Change){i, value_as_double(writing->before, writing->kind),
                                       value_as_double(writing->after, writing->kind)});
  }
}

static bool log_act(const Act *act, G_GNUC_UNUSED const void *memory, void *data)
{
  Logger *logger = data;
  if (act->depth < logger->depth)
    logger->acting = GAME_FILE;
  if (logger->acting == GAME_FILE && logger->feature != GAME_FILE) {
    logger->acting = logger->feature;
    logger->depth = act->depth;
    logger->log->features[logger->acting].calls++;
  }
  for (int i = 0; logger->acting != GAME_FILE && i < act->writing_count; i++)
    log_writing(logger, &act->writings[i]);
  return true;
}

void game_write_log(Game *game, const Tick *tick)
{
  Logger logger = {.log = tick->log};
  logger.bindings = game_bindings(game, tick->machine->scene, &logger.count);
  game_rehearse(tick, false, &logger.feature,
                &(Witness){.saw = log_act, .data = &logger, .most_acts = MOST_ACTS_LOGGED});
}

typedef struct {
  const Whole *whole;
  Remark *fault;
} Blamer;

static bool is_in_the_file(const Whole *whole, Span span)
{
  return whole_part_at(whole, span.start)->file_line > 0;
}

/* Acts that failed are told from the innermost outward. */
static bool blame_act(const Act *act, G_GNUC_UNUSED const void *memory, void *data)
{
  const Blamer *blamer = data;
  if (act->failed && is_in_the_file(blamer->whole, blamer->fault->span) &&
      !is_in_the_file(blamer->whole, act->span)) {
    blamer->fault->line = act->line;
    blamer->fault->span = act->span;
  }
  return true;
}

void game_blame_caller(Game *game, const Tick *tick, Remark *fault)
{
  bool may_move = game->whole.parts->len > 1 && is_in_the_file(&game->whole, fault->span);
  const Program *twin = may_move ? twin_of(game)->program : NULL;
  if (!twin)
    return;
  State copy;
  state_copy(&copy, tick->state);
  Witness witness = {
    .saw = blame_act, .data = &(Blamer){&game->whole, fault}, .most_acts = MOST_ACTS_LOGGED};
  game_play(game, twin, &(Tick){.machine = tick->machine, .state = &copy}, &witness, &(Remark){0});
}
