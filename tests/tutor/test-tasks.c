#include "learner.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/goal.h"
#include "tutor/question.h"

static void a_question_holds_the_run_and_hides_the_look_ahead(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/walls");
  g_assert_cmpint(tutor->asking.phase, ==, QUESTION_ASKING);
  g_assert_false(tutor->play->clock.playing);
  g_assert_cmpint(track_ahead(play_first_shown(tutor->play)).count, ==, 0);
  play_resume(tutor->play);
  g_assert_cmpint(tutor->asking.phase, ==, QUESTION_SKIPPED);
}

static void an_answer_is_judged_on_the_step_as_written_and_only_the_first_is_kept(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/walls");
  slide(tutor, "ball.vx", 20);
  tutor_answer(tutor, 0);
  frames(tutor, 200);
  g_assert_cmpint(tutor->play->clock.tick, ==, 38);
  g_assert_cmpint(tutor->asking.phase, ==, QUESTION_ANSWERED);
  g_assert_false(tutor->asking.right);

  tutor_ask(tutor);
  tutor_answer(tutor, 1);
  g_assert_true(tutor->asking.right);
  g_assert_false(progress_has(tutor->progress, tutor->step, FEAT_PREDICTED_RIGHT));
  tutor_open(tutor, tutor->step);
  g_assert_cmpint(tutor->asking.prediction.choice, ==, 0);
  g_assert_true(tutor->play->clock.playing);
}

static void a_command_that_arrives_in_the_next_step_does_nothing(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/code");
  play_to(tutor, 2);
  tutor_answer(tutor, 1);
  tutor_ask(tutor);
  tutor_try_goal(tutor);
  tutor_play_solution(tutor);
  g_assert_cmpint(tutor->play->clock.tick, ==, 2);

  tutor_open(tutor, course_step("bounce/down"));
  tutor_answer(tutor, 2);
  tutor_answer(tutor, -1);
  g_assert_cmpint(tutor->asking.phase, ==, QUESTION_ASKING);
}

static void check_question(const Step *step)
{
  if (!step->question)
    return;
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  Truth truth = tutor->asking.truth;
  if (step->question->choices->len == 0)
    tutor_mark(tutor, truth.place);
  tutor_answer(tutor, truth.choice);
  frames(tutor, 60 * 12);
  if (tutor->asking.phase != QUESTION_ANSWERED || !tutor->asking.right ||
      (truth.tick >= 0 && tutor->play->clock.tick != truth.tick))
    g_test_fail_printf("%s/%s is not decided within 12 s", step->lesson->id, step->id);
}

static void every_question_can_be_answered_right(void)
{
  for_each_step(check_question);
}

static void send(Tutor *tutor, const Event *event)
{
  if (event->kind == EVENT_PRESS)
    play_press(tutor->play, event->subject);
  else if (event->kind == EVENT_RELEASE)
    play_release(tutor->play, event->subject);
  else if (event->kind == EVENT_POINTER)
    play_point(tutor->play, event_point(event));
  else if (event->kind == EVENT_BLUR)
    play_blur(tutor->play);
  else
    play_put(tutor->play, &(Setting){.quantity = event->subject, .value = event->value}, 1);
}

/* Does what the stored solution does, but with the learner's own hands, loops and all. */
static void follow_solution(Tutor *tutor)
{
  const Goal *goal = tutor->step->goal;
  const Variation *solution = &goal->solution;
  for (guint i = 0; i < solution->settings->len; i++) {
    Setting setting = g_array_index(solution->settings, Setting, i);
    slide(tutor, scene_quantity(tutor->step->machine.scene, setting.quantity)->name, setting.value);
  }
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (solution->rules[feature])
      tutor_choose_rule(tutor, feature, solution->rules[feature]);
  tutor_try_goal(tutor);
  play_wait(tutor->play);

  guint next = 0;
  for (int half_ticks = 0; half_ticks <= 2 * goal->ticks + 2 && !tutor->aiming.met; half_ticks++) {
    while (solution->events &&
           next < events_first_after(solution->events, tutor->play->clock.tick + 1))
      send(tutor, &g_array_index(solution->events, Event, next++));
    play_pass_time(tutor->play, 0.5 / tick_rate(tutor));
  }
}

static void check_goal(const Step *step)
{
  if (!step->goal)
    return;
  g_autoptr(Tutor) tutor = tutor_new(NULL);
  tutor_open(tutor, step);
  play_resume(tutor->play);
  /* Having touched something must not let a demo win a goal that is there to be played. */
  tutor->play->steering.acted = step->goal->solution.events != NULL;
  frames(tutor, tutor->play->steering.acted ? 60 * step->goal->ticks / (int)tick_rate(tutor) : 600);
  tutor_play_solution(tutor);
  play_wait(tutor->play);
  play_to(tutor, step->goal->ticks);
  if (tutor->aiming.met)
    g_error("%s/%s is met by watching", step->lesson->id, step->id);

  tutor_open(tutor, step);
  follow_solution(tutor);
  if (!progress_has(tutor->progress, step, FEAT_GOAL)) {
    g_test_message("%s/%s cannot be met by hand", step->lesson->id, step->id);
    g_test_fail();
  }
}

static void every_goal_is_met_by_hand_and_none_by_watching(void)
{
  for_each_step(check_goal);
}

static void a_goal_counts_while_paused(void)
{
  g_autoptr(Tutor) tutor = learner_at("angles/direction");
  play_seek(tutor->play, 3);
  slide(tutor, "ball.speed", 5);
  g_assert_cmpint(tutor_goal_status(tutor), ==, GOAL_OPEN);
  slide(tutor, "ball.angle", DEGREES(216));
  g_assert_cmpint(tutor_goal_status(tutor), ==, GOAL_MET);
}

static void a_goal_for_the_buggy_rule_is_not_met_with_the_fix(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/edge");
  play_set_mode(tutor->play, MODE_FIXED);
  slide(tutor, "ball.vy", 20);
  frames(tutor, 600);
  g_assert_cmpint(tutor_goal_status(tutor), ==, GOAL_NEEDS_OTHER_MODE);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_question_holds_the_run_and_hides_the_look_ahead);
  TEST(an_answer_is_judged_on_the_step_as_written_and_only_the_first_is_kept);
  TEST(a_command_that_arrives_in_the_next_step_does_nothing);
  TEST(every_question_can_be_answered_right);
  TEST(every_goal_is_met_by_hand_and_none_by_watching);
  TEST(a_goal_counts_while_paused);
  TEST(a_goal_for_the_buggy_rule_is_not_met_with_the_fix);
  return g_test_run();
}
