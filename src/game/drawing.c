/* Calls a game's `draw`, which gives the same frame whenever it is called on the same state. */
#include "game/inner.h"

Frame *spare_frame(void)
{
  static GPrivate key = G_PRIVATE_INIT((GDestroyNotify)frame_free);
  if (!g_private_get(&key))
    g_private_set(&key, frame_new());
  return g_private_get(&key);
}

/* Its dice are a copy, stirred so that what it draws does not foretell the game's next throw. */
bool game_paint(const Program *program, const State *state, Tick *tick, Frame *frame,
                Witness *witness, Remark *fault)
{
  frame_clear(frame);
  Random dice = {~game_state(state)->game.random.state + (guint64)state->tick};
  Host host = {.state = state, .tick = tick, .dice = &dice, .frame = frame, .brush = brush_new()};
  return host_run(&host, program, ENTRY_DRAW, memory_of(state), witness, fault);
}

static void tell_features(const Whole *whole, Frame *frame)
{
  for (guint i = 0; whole->parts->len > 1 && i < frame->drawn->len; i++) {
    Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    const Part *part = whole_part_at(whole, drawn->call.start);
    drawn->feature = part->feature;
    drawn->call = part_span(part, drawn->call);
    drawn->line = part_line(part, drawn->line);
  }
}

bool game_draw(const Machine *machine, const State *state, AidSet aids, Frame *frame,
               GError **error)
{
  frame_clear(frame);
  g_autoptr(Game) game = game_of(machine, error);
  if (!game || !game_memory(state))
    return game != NULL;
  Remark fault;
  bool finished = game_paint(game->program, state, NULL, frame, NULL, &fault);
  tell_features(&game->whole, frame);
  if (!finished)
    return game_blame(game, machine, &fault, state->tick, error);
  return notes_draw(machine->scene, state, aids, frame, error);
}
