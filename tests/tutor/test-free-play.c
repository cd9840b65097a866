#include "learner.h"
#include "play/job.h"
#include "tutor/editing.h"
#include "tutor/free-play.h"

static const Rule *last_rule_of(const Menu *menu)
{
  return menu->rules->pdata[menu->rules->len - 1];
}

static void check_reopening(const Step *step)
{
  if (!step->free_play)
    return;
  const Menu *menus = (const Menu *)step->menus->data;
  const Slider *sliders = (const Slider *)step->sliders->data;
  Tutor *first = tutor_new(NULL);
  tutor_open(first, step);
  for (guint i = 0; i < step->menus->len; i++)
    tutor_choose_rule(first, menus[i].feature, last_rule_of(&menus[i]));
  for (guint i = 0; i < step->sliders->len; i++)
    play_slide(first->play, &sliders[i], sliders[i].range.high);
  play_restart(first->play);
  double left_at[MAX_QUANTITIES] = {0};
  for (guint i = 0; i < step->sliders->len; i++)
    left_at[i] = play_slider_value(first->play, &sliders[i]);
  tutor_free(first);

  g_autoptr(Tutor) second = tutor_new(NULL);
  tutor_open(second, step);
  for (guint i = 0; i < step->menus->len; i++)
    g_assert_true(menus[i].secret ||
                  editing_filed_under(second, menus[i].feature) == last_rule_of(&menus[i]));
  for (guint i = 0; i < step->sliders->len; i++)
    g_assert_cmpfloat(play_slider_value(second->play, &sliders[i]), ==, left_at[i]);
}

static void every_free_play_step_reopens_as_it_was_left(void)
{
  for_each_step(check_reopening);
}

static void other_steps_and_sliders_that_were_reset_open_as_written(void)
{
  g_autoptr(Tutor) tutor = learner_at("bounce/move");
  double written = now(tutor, "ball.vx");
  slide(tutor, "ball.vx", 1);
  tutor_open(tutor, tutor->step);
  g_assert_cmpfloat(now(tutor, "ball.vx"), ==, written);

  tutor_open(tutor, course_step("bounce/play"));
  written = now(tutor, "ball.vx");
  slide(tutor, "ball.vx", 1);
  play_reset_sliders(tutor->play);
  tutor_open(tutor, tutor->step);
  g_assert_cmpfloat(now(tutor, "ball.vx"), ==, written);
}

static const Draft *draft_for(const Tutor *tutor, const char *feature)
{
  return &tutor->editing->drafts[scene_find_feature(tutor->step->machine.scene, feature, NULL)];
}

static Tutor *playing_with(const char *move, const char *walls)
{
  Tutor *tutor = learner_at("bounce/play");
  const Scene *scene = tutor->step->machine.scene;
  const Step *earlier = course_step("bounce/sticky");
  const Rule *const *rules = tutor->step->machine.rules;
  progress_set_code(tutor->progress, earlier, rules[scene_find_feature(scene, "move", NULL)], move);
  progress_set_code(tutor->progress, earlier, rules[scene_find_feature(scene, "walls", NULL)],
                    walls);
  tutor_use_own_rules(tutor);
  play_wait(tutor->play);
  return tutor;
}

#define CREEP "void move(Court *game) { game->ball.x++; }"
#define NO_WALLS "void walls(Court *game) {}"

static void their_rules_run_again_on_reopening_until_they_are_closed(void)
{
  tutor_free(playing_with(CREEP, NO_WALLS));
  g_autoptr(Tutor) tutor = learner_at("bounce/play");
  play_wait(tutor->play);
  g_assert_true(draft_for(tutor, "move")->running && draft_for(tutor, "walls")->running);
  g_assert_false(tutor_has_rules_to_use(tutor));

  tutor_stop_editing(tutor, scene_find_feature(tutor->step->machine.scene, "walls", NULL));
  tutor_open(tutor, tutor->step);
  play_wait(tutor->play);
  g_assert_true(draft_for(tutor, "move")->running && !draft_for(tutor, "walls")->open);
}

static void a_rule_that_does_not_compile_is_named_and_the_others_run(void)
{
  g_autoptr(Tutor) tutor = playing_with("oops", NO_WALLS);
  assert_contains((const char *)g_queue_peek_head(&tutor->notices), "Your rule for “Move");
  g_assert_nonnull(draft_for(tutor, "walls")->running);
}

static void a_rule_that_fails_later_is_named_and_is_the_only_one_to_go(void)
{
  g_autoptr(Tutor) tutor = playing_with(
    "void move(Court *game) { game->ball.x++; while (game->ball.x > 1000) {} }", NO_WALLS);
  g_assert_cmpuint(tutor->notices.length, ==, 0);
  play_to(tutor, 1000);
  g_assert_cmpuint(tutor->notices.length, ==, 1);
  assert_contains((const char *)g_queue_peek_head(&tutor->notices), "Your rule for “Move");
  g_assert_true(!draft_for(tutor, "move")->running && draft_for(tutor, "walls")->running);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_free_play_step_reopens_as_it_was_left);
  TEST(other_steps_and_sliders_that_were_reset_open_as_written);
  TEST(their_rules_run_again_on_reopening_until_they_are_closed);
  TEST(a_rule_that_does_not_compile_is_named_and_the_others_run);
  TEST(a_rule_that_fails_later_is_named_and_is_the_only_one_to_go);
  return g_test_run();
}
