/* A learner's way through exercises and projects, and what is kept of it. */
#include "game/scene.h"
#include "learner.h"
#include "lesson/game-samples.h"
#include "play/job.h"
#include "tutor/exercise.h"
#include "tutor/keeping.h"
#include "tutor/question.h"
#include "tutor/trying.h"

#define THEIR_BALL "// Mine\nvoid draw(void) { circle(5, 5, 5); }\n"

static void go_to(Tutor *tutor, const char *id)
{
  g_autofree char *path = sample_step(id);
  tutor_open(tutor, tutor_find_step(tutor, path, NULL));
  play_wait(tutor->play);
}

static Tutor *learner_in(const char *id)
{
  Tutor *tutor = tutor_new(NULL);
  go_to(tutor, id);
  return tutor;
}

static const Draft *draft_of(const Tutor *tutor)
{
  return &tutor->editing->drafts[step_open_feature(tutor->step)];
}

static void type(Tutor *tutor, const char *text)
{
  tutor_type(tutor, step_open_feature(tutor->step), text);
  tutor_try_drafts(tutor);
  play_wait(tutor->play);
}

static bool passes(Tutor *tutor)
{
  tutor_check_fix(tutor);
  play_wait(tutor->play);
  return tutor->editing->check == CHECK_PASSED;
}

static void the_stage_runs_their_code_and_never_the_solution(void)
{
  sample_write_game();
  g_autoptr(Tutor) tutor = learner_in("roll");
  g_assert_true(draft_of(tutor)->open);
  assert_contains(draft_fault(draft_of(tutor))->text, "Fill this gap");
  g_assert_true(tutor_waits_for_code(tutor));
  play_to(tutor, 20);
  g_assert_cmpfloat(now(tutor, "drawn.ball.count"), ==, 0);

  type(tutor, A_MOVING_BALL);
  g_assert_false(tutor_waits_for_code(tutor));
  g_assert_cmpint(tutor->play->clock.tick, ==, 0);
  play_to(tutor, 20);
  g_assert_cmpfloat(now(tutor, "drawn.ball.x"), ==, 20);
}

static void a_pass_is_kept_and_makes_the_step_done(void)
{
  sample_write_game();
  Tutor *first = learner_in("roll");
  type(first, A_BALL);
  g_assert_false(passes(first));
  g_assert_false(progress_is_done(first->progress, first->step));
  g_assert_cmpint(first->play->clock.tick, ==, 1);
  type(first, A_MOVING_BALL);
  g_assert_true(passes(first));
  tutor_free(first);

  g_autoptr(Tutor) later = learner_in("roll");
  g_assert_true(progress_is_done(later->progress, later->step));
  g_assert_cmpstr(draft_of(later)->text, ==, A_MOVING_BALL);
  go_to(later, "sun");
  assert_contains(draft_of(later)->text, "colour(WHITE);");
}

static void begin_project(void)
{
  sample_write_project();
  g_autoptr(Tutor) first = learner_in("ball");
  g_assert_cmpstr(draft_of(first)->text, ==, "");
  type(first, THEIR_BALL);
  g_assert_true(passes(first));
}

static void a_projects_file_goes_with_them_and_is_never_lost(void)
{
  begin_project();
  g_autoptr(Tutor) tutor = learner_in("move");
  g_assert_false(draft_of(tutor)->open);
  g_assert_cmpfloat(now(tutor, "drawn.ball.x"), ==, 320);
  tutor_answer(tutor, 0);
  play_wait(tutor->play);
  g_assert_cmpstr(draft_of(tutor)->text, ==, THEIR_BALL);
  tutor_take_solution(tutor);
  g_assert_true(passes(tutor));

  go_to(tutor, "play");
  g_assert_cmpstr(draft_of(tutor)->text, ==, A_MOVING_BALL);
  g_auto(GStrv) older =
    progress_older_code(tutor->progress, tutor->step, editing_filed_under(tutor, GAME_FILE));
  g_assert_cmpstr(older[0], ==, THEIR_BALL);
  g_assert_null(older[1]);
}

static void a_change_of_language_keeps_their_code(void)
{
  sample_write_game();
  g_autoptr(Tutor) tutor = learner_in("jump");
  type(tutor, "void jump(void) { /* Jumps */ }");
  tutor_read_in(tutor, "es");
  play_wait(tutor->play);
  g_autofree char *game = tutor_whole_game(tutor);
  assert_contains(game, "\"Saltos: %d\"");
  assert_contains(game, "void jump(void) { /* Jumps */ }");
  g_assert_cmpstr(scene_feature(tutor->play->scene, 1)->title, ==, "Caer");
  language_choose(LANGUAGE_ENGLISH);
}

static void the_whole_game_does_not_give_a_fix_away(void)
{
  sample_write_game();
  g_autoptr(Tutor) tutor = learner_in("sinks");
  g_autofree char *game = tutor_whole_game(tutor);
  assert_contains(game, "if (y > GROUND) {");
  g_assert_null(strstr(game, "jump_speed;"));
  g_assert_false(tutor_can_edit(tutor, GAME_FILE));
  go_to(tutor, "play");
  g_assert_true(tutor_can_edit(tutor, GAME_FILE));
}

static void a_replay_plays_the_same_in_another_language(void)
{
  sample_write_game();
  sample_edit("lesson.yaml", "minutes: 15", "shapes: {words: text}");
  g_autofree char *path = scratch_path("run.rebote");
  const char *steps[] = {"roll", "jump", "play"};
  for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
    g_autoptr(Tutor) tutor = learner_in(steps[i]);
    play_press(tutor->play, KEY_SPACE);
    play_to(tutor, 40);
    save_replay(tutor, path);
    g_auto(Outcome) outcome = rebote("trace --replay run.rebote --lang es");
    g_assert_cmpstr(outcome.err, ==, "");
    g_assert_true(tutor_open_replay(tutor, path, NULL));
    play_wait(tutor->play);
    g_assert_cmpuint(tutor->notices.length, ==, 0);
  }
}

static void a_fault_in_the_courses_code_is_told_by_its_line_alone(void)
{
  g_autoptr(Tutor) tutor = learner_at("many-things/bounds");
  const Slider *slider = &g_array_index(tutor->step->sliders, Slider, 0);
  play_slide(tutor->play, slider, slider->range.high);
  play_resume(tutor->play);
  frames(tutor, 300);
  g_assert_true(g_str_has_prefix(g_queue_peek_head(&tutor->notices), "Line "));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_stage_runs_their_code_and_never_the_solution);
  TEST(a_pass_is_kept_and_makes_the_step_done);
  TEST(a_projects_file_goes_with_them_and_is_never_lost);
  TEST(a_change_of_language_keeps_their_code);
  TEST(the_whole_game_does_not_give_a_fix_away);
  TEST(a_replay_plays_the_same_in_another_language);
  TEST(a_fault_in_the_courses_code_is_told_by_its_line_alone);
  return g_test_run();
}
