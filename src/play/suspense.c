#include "play/suspense.h"

void play_await_prediction(Play *play)
{
  play_leave_line(play);
  play->suspense = SUSPENSE_WAITING;
  play_changed(play, CHANGED_SUSPENSE);
}

void play_unfold_to(Play *play, int deciding_tick)
{
  play->suspense = SUSPENSE_UNFOLDING;
  play->deciding_tick = deciding_tick;
  play_changed(play, CHANGED_SUSPENSE);
}

static void reveal(Play *play)
{
  play->suspense = SUSPENSE_NONE;
  play_changed(play, CHANGED_SUSPENSE);
  play_emit(play, PLAY_REVEALED);
}

void play_skip_suspense(Play *play)
{
  if (play->suspense == SUSPENSE_WAITING)
    reveal(play);
}

bool play_reveal_if_decided(Play *play)
{
  bool decided = play->suspense == SUSPENSE_UNFOLDING && play->clock.tick >= play->deciding_tick;
  if (decided)
    reveal(play);
  return decided;
}
