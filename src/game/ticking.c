/* One tick of a game file, and the values that go between its variables and the quantities. */
#include "engine/kept.h"
#include "game/inner.h"
#include "i18n/i18n.h"

#include <string.h>

guint8 *memory_of(const State *state)
{
  return (guint8 *)state->bytes + sizeof(GameState);
}

const guint8 *game_memory(const State *state)
{
  return game_state(state)->has_memory ? memory_of(state) : NULL;
}

Value global_value(const Global *global, const State *state)
{
  return global->is_kept ? value_read(global->kind, memory_of(state) + global->offset)
                         : global->value;
}

static bool was_put(const State *state, int quantity)
{
  return (state->were_put[quantity / 64] >> quantity % 64) & 1;
}

/* The notes' variables come after the game's. */
static guint8 *place_of(const Binding *binding, const State *state)
{
  return memory_of(state) + binding->global.offset +
         (binding->home == IN_NOTES ? game_state(state)->memory_size : 0);
}

/* Gives the program what has been set from outside. Says whether a slider was among it. */
static bool pass_values_in(Game *game, const Tick *tick)
{
  int count = 0;
  const Binding *bindings = game_bindings(game, tick->machine->scene, &count);
  bool slid = false;
  for (int i = 0; i < count; i++) {
    if (!was_put(tick->state, i) || bindings[i].home == NOWHERE)
      continue;
    const Global *global = &bindings[i].global;
    Value value = {.real = tick->state->handles[i]};
    if ((global->is_slider || !global->is_const) &&
        value_convert(value, TYPE_DOUBLE, global->kind, &value)) {
      value_write(global->kind, place_of(&bindings[i], tick->state), value);
      slid |= global->is_slider;
    }
  }
  return slid;
}

static void copy_values_out(Game *game, const Tick *tick)
{
  GameState *state = (GameState *)tick->state->bytes;
  int count = 0;
  const Binding *bindings = game_bindings(game, tick->machine->scene, &count);
  for (int i = 0; i < count; i++) {
    if (bindings[i].home == NOWHERE)
      continue;
    const Global *global = &bindings[i].global;
    Value value = global->is_kept ? value_read(global->kind, place_of(&bindings[i], tick->state))
                                  : global->value;
    state->values[i] = value_as_double(value, global->kind);
    if (global->is_slider)
      tick->state->handles[i] = state->values[i];
  }
}

/* Puts a program's variables at the end of the state. Returns the room that they take. */
static guint32 add_memory(State *state, const Program *program)
{
  size_t size = program ? program_kept_size(program) : 0;
  guint32 room = (guint32)((size + sizeof(double) - 1) / sizeof(double) * sizeof(double));
  char *memory = memset((char *)state + state->size, 0, room);
  if (size > 0)
    memcpy(memory, program_kept_at_start(program), size);
  state->size += room;
  state->room += room;
  return room;
}

/* A value that is set before the start holds both while `start` runs and after it. */
void game_start(Tick *tick, void *bytes)
{
  GameState *state = bytes;
  state->game.input.pointer = (Point){GAME_WIDTH / 2.0, GAME_HEIGHT / 2.0};
  g_autoptr(Game) game = game_of(tick->machine, &tick->error);
  if (!game || !notes_are_sound(tick->machine->scene, &tick->error))
    return;
  state->memory_size = add_memory(tick->state, game->program);
  add_memory(tick->state, notes_program(tick->machine->scene));
  state->has_memory = true;

  Remark fault;
  if (pass_values_in(game, tick) && !program_begin(game->program, memory_of(tick->state), &fault)) {
    game_blame(game, tick->machine, &fault, 0, &tick->error);
    return;
  }
  pass_values_in(game, tick);
  tick_run(tick, GAME_FILE);
}

void game_settle(Tick *tick, G_GNUC_UNUSED void *state)
{
  g_autoptr(Game) game = tick->error ? NULL : game_of(tick->machine, &tick->error);
  if (!game)
    return;
  Remark fault;
  if (pass_values_in(game, tick) &&
      !program_follow_sliders(game->program, memory_of(tick->state), &fault))
    game_blame(game, tick->machine, &fault, tick->state->tick, &tick->error);
  memset(tick->state->were_put, 0, sizeof tick->state->were_put);
  copy_values_out(game, tick);
}

static void print(void *host, const char *text, size_t length)
{
  tick_print(((Host *)host)->tick, text, length);
}

bool host_run(Host *host, const Program *program, int entry, guint8 *memory, Witness *witness,
              Remark *fault)
{
  gint64 budget = (gint64)INSTRUCTIONS_IN_A_CALL * (witness ? COST_OF_FOLLOWING : 1);
  Invocation invocation = {.entry = entry,
                           .budget = &budget,
                           .host = host,
                           .print = host->tick ? print : NULL,
                           .most_prints = host->state->tick > 0 ? LINES_PRINTED_IN_A_TICK : 0,
                           .witness = witness};
  invocation.kept = memory;
  return program_run(program, &invocation, fault);
}

/* `start` cannot restart the game again. */
bool game_play(Game *game, const Program *program, Tick *tick, Witness *witness, Remark *fault)
{
  GameState *state = (GameState *)tick->state->bytes;
  guint8 *memory = memory_of(tick->state);
  Host host = {.state = tick->state, .tick = tick, .change = state, .dice = &state->game.random};
  state->sound_count = 0;
  state->released = state->releasing;
  state->releasing = 0;

  if (tick->state->tick == 0) {
    if (!host_run(&host, program, ENTRY_START, memory, witness, fault))
      return false;
    pass_values_in(game, tick);
    return true;
  }
  if (!host_run(&host, program, ENTRY_TICK, memory, witness, fault))
    return false;
  if (!host.restarts)
    return true;
  state->started_at = tick->state->tick;
  tick_cut(tick);
  return program_begin(program, memory, fault) &&
         host_run(&host, program, ENTRY_START, memory, witness, fault);
}

static bool play_or_find_fault(Game *game, Tick *tick, Remark *fault)
{
  GameState *state = (GameState *)tick->state->bytes;
  Random dice = state->game.random;
  KeySet releasing = state->releasing;
  if (game_play(game, game->program, tick, NULL, fault))
    return true;
  state->game.random = dice;
  state->releasing = releasing;
  game_blame_caller(game, tick, fault);
  return false;
}

static bool is_halted(const Machine *machine)
{
  for (int feature = 0; feature < machine->scene->features->count; feature++)
    if (machine->rules[feature] && g_atomic_int_get(&machine->rules[feature]->code->is_halted))
      return true;
  return false;
}

void game_run_tick(Tick *tick, G_GNUC_UNUSED int feature)
{
  if (!tick->error && is_halted(tick->machine))
    fail(&tick->error, ERROR_RULE, _("This rule has been stopped."));
  g_autoptr(Game) game = tick->error ? NULL : game_of(tick->machine, &tick->error);
  if (!game)
    return;
  const GameScene *scene = tick->machine->scene->game;
  if (tick->log && !tick->watcher.before_rule && game->whole.parts->len > 1)
    game_write_log(game, tick);

  Frame *frame = tick->log || scene->always_draws || game->draw_prints ? spare_frame() : NULL;
  Remark fault;
  if (!play_or_find_fault(game, tick, &fault) ||
      (frame && !game_paint(game->program, tick->state, tick, frame, NULL, &fault))) {
    game_blame(game, tick->machine, &fault, tick->state->tick, &tick->error);
    return;
  }
  if (scene->onlooker)
    scene->onlooker(frame, tick->state, scene->onlooker_data);
  if (scene->notes.text)
    notes_measure(game, tick, frame);
  copy_values_out(game, tick);
}
