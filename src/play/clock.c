#include "play/clock.h"

#include "i18n/i18n.h"
#include "play/difference.h"
#include "play/present.h"
#include "play/runs.h"
#include "play/sliders.h"
#include "play/steering.h"
#include "play/suspense.h"

/* After a stall, the time beyond this is skipped, so that the game does not race to catch up. */
static const double LONGEST_FRAME_SECONDS = 0.1;

void play_resume(Play *play)
{
  play_skip_suspense(play);
  play_set_playing(play, true);
  play_settle(play);
}

void play_pause(Play *play)
{
  play_set_playing(play, false);
  play_settle(play);
}

void play_resume_or_pause(Play *play)
{
  if (play->clock.playing)
    play_pause(play);
  else
    play_resume(play);
}

void play_seek(Play *play, int tick)
{
  play_skip_suspense(play);
  play_set_playing(play, false);
  if (play_go(play, CLAMP(tick, 0, MAX_TICKS)))
    play_reveal_if_decided(play);
  play_settle(play);
}

void play_start_again(Play *play)
{
  if (play->steering.shows_case) {
    variation_clear(&play->variation);
    play->variation = variation_new();
  }
  play->steering.shows_case = false;
  sliders_carry_over(play);
  play_begin_run(play, play->steering.wants_control ? NULL : play->piece.demo);
  if (play->steering.wants_control)
    steering_match_real_keys(play);
}

void play_watch_demo(Play *play)
{
  play->steering.wants_control = play->steering.only_shows = false;
  play_skip_suspense(play);
  play_start_again(play);
  play_set_playing(play, true);
  play_settle(play);
}

void play_restart(Play *play)
{
  if (play->piece.shuffle && play->suspense != SUSPENSE_UNFOLDING)
    play->variation.seed = g_random_int();
  play->steering.only_shows = false;
  play_start_again(play);
  play_show_whole_tick(play);
  play_settle(play);
}

void play_set_speed(Play *play, double speed)
{
  play->clock.speed = speed;
  play_changed(play, CHANGED_CLOCK);
  play_announce(play);
}

static bool should_loop(Play *play)
{
  gboolean over = FALSE;
  play_emit(play, PLAY_IS_OVER, &over);
  return over && !play->steering.wants_control && !play->steering.only_shows &&
         play->suspense != SUSPENSE_UNFOLDING;
}

static bool has_learners_events(const Play *play)
{
  const GArray *script = play->steering.script;
  return play->variation.events->len > (script ? script->len : 0);
}

/* An untouched run would come out the same, so it is only rewound and keeps its history. */
static void loop(Play *play)
{
  if (has_learners_events(play))
    play_start_again(play);
  else
    play_go(play, 0);
  play_show_whole_tick(play);
}

/* Those who follow the run tick by tick must find each tick on show. */
static bool get_ready_for_next_tick(Play *play)
{
  g_autoptr(GError) error = NULL;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  bool ready = true;
  for (int i = 0; i < count && ready; i++)
    ready = pace_approach(&play->pace, shown[i]->run, play->clock.tick, &error);
  ready = ready && pace_grant(&play->pace, shown[0]->run, 1) > 0;
  if (error)
    play_deal_with_setback(play, error);
  /* A game that cannot keep up goes slower. */
  if (!ready)
    play->clock.owed = 1;
  return ready;
}

/* Says whether the clock may go on in this frame. */
static bool play_one_tick(Play *play)
{
  if (play->clock.tick == MAX_TICKS) {
    play_set_playing(play, false);
    play_emit(play, PLAY_NOTICE, _("This run is as long as a run can be. Restart it to go on."));
    return false;
  }
  if (!get_ready_for_next_tick(play) || !play_go(play, play->clock.tick + 1))
    return false;
  play_emit(play, PLAY_TICKED);
  difference_follow(play);
  if (play_reveal_if_decided(play)) {
    play_set_playing(play, false);
    return false;
  }
  if (!should_loop(play))
    return true;
  loop(play);
  return false;
}

void play_pass_time(Play *play, double seconds)
{
  Clock *clock = &play->clock;
  if (!clock->playing || play->resumer)
    return;
  const Track *track = play_first_shown(play);
  double rate = state_tick_rate(&track->now, play->scene);
  if (play->scene->haste)
    rate *= play->scene->haste(run_machine(track->run), &track->now);
  clock->owed += clamp(seconds, 0, LONGEST_FRAME_SECONDS) * rate * clock->speed;
  if (clock->owed < 1)
    return;

  do
    clock->owed--;
  while (play_one_tick(play) && clock->owed >= 1);
  play_settle(play);
}

double play_share(const Play *play)
{
  return play->clock.playing ? fmin(play->clock.owed, 1) : 1;
}

int play_timeline_length(const Play *play)
{
  int length = MAX(play->piece.ticks, 60);
  while (length < play->clock.end)
    length *= 2;
  return MIN(length, MAX_TICKS);
}
