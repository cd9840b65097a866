#include "tutor/goal.h"

#include "play/clock.h"
#include "play/present.h"
#include "play/runs.h"
#include "play/steering.h"
#include "play/suspense.h"
#include "tutor/editing.h"

static const Goal *open_goal(const Tutor *tutor)
{
  return tutor->aiming.met ? NULL : tutor->step->goal;
}

/* The track that the goal is about, if it is on show. */
static Track *goal_track(const Tutor *tutor)
{
  Version version = tutor->step->bug ? tutor->step->goal->version : VERSION_FIXED;
  return play_shows(tutor->play, version) ? tutor->play->tracks[version] : NULL;
}

static bool is_to_play(const Goal *goal)
{
  return goal->solution.events != NULL;
}

bool tutor_goal_readings(const Tutor *tutor, Readings *readings)
{
  const Track *track = goal_track(tutor);
  if (track)
    readings_take(readings, tutor->step->machine.scene, &track->now,
                  tutor->play->studying.current && track->has_findings ? &track->findings : NULL);
  return track != NULL;
}

static bool demo_did_the_work(const Tutor *tutor)
{
  int met_at = tutor->aiming.watch.met_at;
  return is_to_play(tutor->step->goal) &&
         (play_demo_is_playing(tutor->play) ||
          (tutor->play->steering.taken_over_at != NEVER_TICK && met_at >= 0 &&
           met_at < tutor->play->steering.taken_over_at));
}

GoalStatus tutor_goal_status(const Tutor *tutor)
{
  if (tutor->aiming.met)
    return GOAL_MET;
  if (tutor->play->steering.only_shows)
    return GOAL_SOLUTION_PLAYING;
  if (!goal_track(tutor))
    return GOAL_NEEDS_OTHER_MODE;
  return demo_did_the_work(tutor) ? GOAL_NEEDS_PLAYER : GOAL_OPEN;
}

static void award_if_met(Tutor *tutor, const Watch *watch)
{
  if (watch->met_at < 0 || !tutor->play->steering.acted || tutor_goal_status(tutor) != GOAL_OPEN)
    return;
  tutor->aiming.met = true;
  progress_award(tutor->progress, tutor->step, FEAT_GOAL);
  play_changed(tutor->play, CHANGED_TASKS | CHANGED_PROGRESS);
}

static void forget_after(Tutor *tutor, int tick)
{
  Watch *watch = &tutor->aiming.watch;
  if (tutor->step->goal && (tick < 0 || watch->next_tick > tick + 1))
    watch_begin(watch, tutor->step->goal->when, 0);
}

static void follow(Tutor *tutor)
{
  Watch *watch = &tutor->aiming.watch;
  Readings readings;
  if (open_goal(tutor) && watch->next_tick == tutor->play->clock.tick &&
      tutor_goal_readings(tutor, &readings)) {
    watch_see(watch, &readings);
    award_if_met(tutor, watch);
  }
}

static bool watch_the_past(Tutor *tutor, GError **error)
{
  Play *play = tutor->play;
  Watch *watch = &tutor->aiming.watch;
  Run *run = goal_track(tutor)->run;
  while (watch->next_tick <= play->clock.tick) {
    if (!pace_approach(&play->pace, run, watch->next_tick - 1, error))
      return false;
    int ticks = pace_grant(&play->pace, run, play->clock.tick + 1 - watch->next_tick);
    /* The findings are for the sliders as they are now, so they say nothing of the past. */
    if (ticks == 0 || !watch_follow(watch, run, watch->next_tick + ticks - 1, NULL, error))
      return false;
  }
  return true;
}

static void catch_up(Tutor *tutor)
{
  Watch *watch = &tutor->aiming.watch;
  Readings readings;
  if (!open_goal(tutor) || !tutor_goal_readings(tutor, &readings))
    return;
  g_autoptr(GError) error = NULL;
  if (!watch_the_past(tutor, &error)) {
    play_deal_with_setback(tutor->play, error);
    return;
  }
  award_if_met(tutor, watch);

  /* A slider moved while paused counts too, though no tick has seen it yet. */
  if (!tutor->play->clock.playing && watch->next_tick == tutor->play->clock.tick + 1) {
    Watch with_sliders = *watch;
    for (int i = 0; i < MAX_CLAUSES; i++)
      with_sliders.clauses[i].streak = MAX(with_sliders.clauses[i].streak - 1, 0);
    watch_see(&with_sliders, &readings);
    award_if_met(tutor, &with_sliders);
  }
}

void goal_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_REWRITTEN, G_CALLBACK(forget_after), tutor);
  play_connect(tutor->play, PLAY_TICKED, G_CALLBACK(follow), tutor);
  play_connect(tutor->play, PLAY_SETTLED, G_CALLBACK(catch_up), tutor);
}

static void show_goals_rule(Tutor *tutor)
{
  play_skip_suspense(tutor->play);
  if (!goal_track(tutor))
    play_set_mode(tutor->play, mode_of(tutor->step->goal->version));
}

void tutor_try_goal(Tutor *tutor)
{
  if (!tutor->step->goal)
    return;
  show_goals_rule(tutor);
  tutor->play->steering.wants_control = is_to_play(tutor->step->goal);
  tutor->play->steering.only_shows = false;
  play_start_again(tutor->play);
  play_set_playing(tutor->play, true);
  play_settle(tutor->play);
}

void tutor_next_hint(Tutor *tutor)
{
  progress_note_hints(tutor->progress, tutor->step, FEAT_GOAL, ++tutor->aiming.hints);
  play_changed(tutor->play, CHANGED_TASKS);
  play_announce(tutor->play);
}

void tutor_play_solution(Tutor *tutor)
{
  if (!tutor->step->goal)
    return;
  show_goals_rule(tutor);
  editing_stop_all(tutor);
  play_show_run(tutor->play, &tutor->step->goal->solution);
  play_set_playing(tutor->play, true);
  play_settle(tutor->play);
}
