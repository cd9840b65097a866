#include "scenes/platformer/round.h"

#include "scenes/platformer/measures.h"
#include "scenes/platformer/rooms.h"

void round_set_time_to_beat(PlatformerState *state)
{
  Round *round = &state->round;
  round->to_beat = round->best > 0 ? fmin(round->best, state->par) : state->par;
}

static void begin_round(PlatformerState *state)
{
  Platformer *game = &state->game;
  Round *round = &state->round;
  /* Every other round of the level is its mirror image: new to play, yet just as long. */
  bool mirrored = round->room == ROOM_LEVEL && round->finishes % 2 == 1;

  room_build(game, round->room, mirrored);
  game->checkpoint = round->start;
  if (mirrored)
    game->checkpoint.x = PLATFORMER_WIDTH - round->start.x;
  game->finished = false;
  round->coins = (int)game->coins_left;
  round->ticks = 0;
  round->time = 0;
  round_set_time_to_beat(state);
}

void round_enter_room(PlatformerState *state)
{
  state->round = (Round){.room = state->room, .start = player_centre(&state->game.player)};
  begin_round(state);
  platformer_measure_fresh_start(state);
}

static void finish(Round *round)
{
  count_up(&round->finishes);
  round->won = round->time < round->to_beat;
  round->best = round->best > 0 ? fmin(round->best, round->time) : round->time;
  round->wait = FINISH_TICKS;
}

/* The clock waits for the first step, so there is time to study the level. */
static void run_clock(PlatformerState *state)
{
  Round *round = &state->round;
  if (round->ticks > 0 || state->game.player.vx != 0)
    count_up(&round->ticks);
  /* Seconds of a game at full speed, so that slow motion does not spoil a time. */
  round->time = round->ticks / (double)PLATFORMER_TICK_RATE;
}

void round_follow(PlatformerState *state)
{
  Round *round = &state->round;
  run_clock(state);
  if (state->game.finished) {
    finish(round);
  } else if (state->game.player.hurt) {
    count_up(&round->mishaps);
    round->wait = HURT_TICKS;
  }
}

void round_wait(Tick *tick, PlatformerState *state)
{
  Platformer *game = &state->game;
  if (!game->finished)
    run_clock(state);
  if (--state->round.wait > 0)
    return;

  if (game->finished)
    begin_round(state);
  game->player = (Player){.x = game->checkpoint.x,
                          .y = game->checkpoint.y,
                          .since_ground = LONG_AGO,
                          .since_press = LONG_AGO};
  platformer_measure_fresh_start(state);
  tick_cut(tick);
}
