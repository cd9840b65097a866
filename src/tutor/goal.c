/* Watches the run for the step's goal, and gives its hints. */
#include "tutor/inner.h"
#include "tutor/steering.h"
#include "tutor/tasks.h"

static const Goal *open_goal(const Tutor *tutor)
{
  return tutor->aiming.met ? NULL : tutor->step->goal;
}

/* The track that the goal is about, if it is on show. */
static Track *goal_track(const Tutor *tutor)
{
  Version version = tutor->step->bug ? tutor->step->goal->version : VERSION_FIXED;
  return mode_shows(tutor->mode, tutor->step, version) ? tutor->tracks[version] : NULL;
}

static bool is_to_play(const Goal *goal)
{
  return goal->solution.events != NULL;
}

bool tutor_goal_readings(const Tutor *tutor, Readings *readings)
{
  const Track *track = goal_track(tutor);
  if (track)
    readings_take(readings, tutor->lesson->scene, &track->now,
                  tutor->studying.current && track->has_findings ? &track->findings : NULL);
  return track != NULL;
}

static bool demo_did_the_work(const Tutor *tutor)
{
  int met_at = tutor->aiming.watch.met_at;
  return is_to_play(tutor->step->goal) &&
         (tutor_demo_is_playing(tutor) || (tutor->steering.taken_over_at != NEVER_TICK &&
                                           met_at >= 0 && met_at < tutor->steering.taken_over_at));
}

GoalStatus tutor_goal_status(const Tutor *tutor)
{
  if (tutor->aiming.met)
    return GOAL_MET;
  if (tutor->steering.only_shows)
    return GOAL_SOLUTION_PLAYING;
  if (!goal_track(tutor))
    return GOAL_NEEDS_OTHER_MODE;
  return demo_did_the_work(tutor) ? GOAL_NEEDS_PLAYER : GOAL_OPEN;
}

static void award_if_met(Tutor *tutor, const Watch *watch)
{
  if (watch->met_at < 0 || !tutor->steering.acted || tutor_goal_status(tutor) != GOAL_OPEN)
    return;
  tutor->aiming.met = true;
  progress_award(tutor->progress, tutor->step, FEAT_GOAL);
  tutor_changed(tutor, CHANGED_TASKS | CHANGED_PROGRESS);
}

void goal_forget_after(Tutor *tutor, int tick)
{
  Watch *watch = &tutor->aiming.watch;
  if (tutor->step->goal && (tick < 0 || watch->next_tick > tick + 1))
    watch_begin(watch, tutor->step->goal->when, 0);
}

void goal_follow(Tutor *tutor)
{
  Watch *watch = &tutor->aiming.watch;
  Readings readings;
  if (open_goal(tutor) && watch->next_tick == tutor->clock.tick &&
      tutor_goal_readings(tutor, &readings)) {
    watch_see(watch, &readings);
    award_if_met(tutor, watch);
  }
}

bool goal_catch_up(Tutor *tutor, GError **error)
{
  Watch *watch = &tutor->aiming.watch;
  Readings readings;
  if (!open_goal(tutor) || !tutor_goal_readings(tutor, &readings))
    return true;
  /* The findings are for the sliders as they are now, so they say nothing of the past. */
  if (watch->next_tick <= tutor->clock.tick &&
      !watch_follow(watch, goal_track(tutor)->run, tutor->clock.tick, NULL, error))
    return false;
  award_if_met(tutor, watch);

  /* A slider moved while paused counts too, though no tick has seen it yet. */
  if (!tutor->clock.playing && watch->next_tick == tutor->clock.tick + 1) {
    Watch with_sliders = *watch;
    for (int i = 0; i < MAX_CLAUSES; i++)
      with_sliders.clauses[i].streak = MAX(with_sliders.clauses[i].streak - 1, 0);
    watch_see(&with_sliders, &readings);
    award_if_met(tutor, &with_sliders);
  }
  return true;
}

static void show_goals_rule(Tutor *tutor)
{
  question_skip(tutor);
  if (!goal_track(tutor))
    tutor_set_mode(tutor, mode_of(tutor->step->goal->version));
}

void tutor_try_goal(Tutor *tutor)
{
  if (!tutor->step->goal)
    return;
  show_goals_rule(tutor);
  tutor->steering.wants_control = is_to_play(tutor->step->goal);
  tutor->steering.only_shows = false;
  steering_restart(tutor);
  clock_set_playing(tutor, true);
  clock_settle(tutor);
}

void tutor_next_hint(Tutor *tutor)
{
  tutor->aiming.hints++;
  tutor_changed(tutor, CHANGED_TASKS);
  tutor_announce(tutor);
}

void tutor_play_solution(Tutor *tutor)
{
  if (!tutor->step->goal)
    return;
  show_goals_rule(tutor);
  editing_stop_all(tutor);
  tutor_show_run(tutor, &tutor->step->goal->solution);
  clock_set_playing(tutor, true);
  clock_settle(tutor);
}
