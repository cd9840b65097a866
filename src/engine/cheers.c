#include "engine/cheers.h"

void cheers_follow(const Machine *machine, State *state)
{
  Cheers *cheers = (Cheers *)(state->bytes + machine->scene->cheers_offset);
  if (!cheers->lively)
    return;

  Tally tally = machine->scene->tally(machine, state->bytes);
  bool comparable = cheers->tallied_at > 0 && cheers->tallied_at == state->tick - 1;
  /* After a serve the body is no longer where the point was won. */
  Point place = state->cut_tick == state->tick ? cheers->tally.place : tally.place;
  for (CheerKind kind = 0; comparable && kind < CHEER_COUNT; kind++) {
    gint64 gain = (gint64)tally.counts[kind] - cheers->tally.counts[kind];
    if (gain > 0)
      cheers->latest[kind] = (Cheer){.tick = state->tick, .x = (float)place.x, .y = (float)place.y};
    if (gain > 0 && kind == CHEER_POINT)
      cheers->points = (int)MIN(gain, G_MAXINT);
  }
  cheers->tally = tally;
  cheers->tallied_at = state->tick;
}

int cheers_sounds(const Scene *scene, const State *now, Sound sounds[MAX_SOUNDS_IN_A_TICK])
{
  static const Effect effects[CHEER_COUNT] = {
    [CHEER_BUMP] = EFFECT_BLIP,  [CHEER_JUMP] = EFFECT_JUMP, [CHEER_HIT] = EFFECT_HIT,
    [CHEER_POINT] = EFFECT_COIN, [CHEER_HURT] = EFFECT_BOOM, [CHEER_LOSS] = EFFECT_LOSE,
    [CHEER_WIN] = EFFECT_WIN,
  };
  const Cheers *cheers = (const Cheers *)(now->bytes + scene->cheers_offset);
  for (int kind = CHEER_COUNT - 1; now->tick > 0 && kind >= 0; kind--) {
    if (cheers->latest[kind].tick == now->tick) {
      sounds[0] = (Sound){.effect = effects[kind]};
      return 1;
    }
  }
  return 0;
}
