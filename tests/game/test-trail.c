/* The way of a watched shape or pair of variables, and the keys that reach a game. */
#include "edited/edited.h"
#include "play/job.h"
#include "play/sliders.h"
#include "play/steering.h"
#include "play/watching.h"
#include "toy.h"

static void watch_shape(Play *play, int index)
{
  const Track *track = play_first_shown(play);
  g_autoptr(Frame) frame = frame_new();
  g_assert_true(game_draw(run_machine(track->run), &track->now, 0, frame, NULL));
  Watched watch = watched_shape(run_machine(track->run), frame, index);
  play_watch(play, &watch);
}

static Journey journey_of(const Play *play)
{
  State blend;
  return track_stage(play_first_shown(play), 1, &blend).watched;
}

static Point place_in(const Play *play, int ticks_from_now)
{
  Journey journey = journey_of(play);
  g_assert_cmpint(journey.now + ticks_from_now, <, journey.count);
  return journey.places[journey.now + ticks_from_now];
}

#define assert_place(play, ticks_from_now, wanted_x, wanted_y)                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    assert_near(place_in(play, ticks_from_now).x, wanted_x);                                       \
    assert_near(place_in(play, ticks_from_now).y, wanted_y);                                       \
  }                                                                                                \
  G_STMT_END

#define RUNNER                                                                                     \
  "const double rise = 1;\n"                                                                       \
  "double x, y = 300;\n"                                                                           \
  "void tick(void) { x += 2; if (held(UP)) y -= rise; }\n"                                         \
  "void draw(void) {\n"                                                                            \
  "  text(0, 0, \"score\");\n"                                                                     \
  "  camera(x - 100, 0);\n"                                                                        \
  "  circle(x, y, 5);\n"                                                                           \
  "}\n"

static void a_shape_that_the_camera_follows_still_leaves_a_trail(void)
{
  g_auto(Toy) toy = toy_new(RUNNER, "", 60);
  watch_shape(toy.play, 1);
  assert_place(toy.play, -45, 10, 300);
  assert_place(toy.play, 0, 100, 300);
  assert_place(toy.play, 180, 460, 300);

  watch_shape(toy.play, 0);
  assert_place(toy.play, 180, 0, 0);
}

static void a_pair_of_variables_is_seen_through_the_same_camera(void)
{
  g_auto(Toy) toy = toy_new(RUNNER, "", 10);
  play_watch_pair(toy.play, "x", "y");
  assert_place(toy.play, -10, 80, 300);
  assert_place(toy.play, 50, 200, 300);

  play_watch_pair(toy.play, "x", "gone");
  g_assert_true(isnan(place_in(toy.play, 0).y));
  play_watch_nothing(toy.play);
  g_assert_cmpint(journey_of(toy.play).count, ==, 0);
}

static void a_slider_in_the_past_redraws_the_path_of_the_recorded_keys(void)
{
  g_auto(Toy) toy = toy_new(RUNNER, "51 press up\n61 release up", 100);
  Slider rise = {.quantity = scene_find_quantity(toy.play->scene, "rise", NULL)};
  play_seek(toy.play, 55);
  play_slide(toy.play, &rise, 9);
  play_seek(toy.play, 20);
  watch_shape(toy.play, 1);
  assert_place(toy.play, 60, 220, 250);

  play_slide(toy.play, &rise, 3);
  assert_place(toy.play, 60, 220, 270);
  assert_near(play_slider_value(toy.play, &rise), 3);
  g_assert_cmpint(toy.play->clock.end, ==, 100);
}

static void the_shape_is_found_again_after_an_edit(void)
{
  g_auto(Toy) toy = toy_new(RUNNER, "51 press up\n61 release up", 20);
  watch_shape(toy.play, 1);
  static const char *const edits[][2] = {{"rise = 1;", "rise = 12;\n\n\n"}, {"y, 5)", "y, 50)"}};
  for (int i = 0; i < 2; i++) {
    g_autoptr(GString) text = g_string_new(RUNNER);
    g_string_replace(text, edits[i][0], edits[i][1], 1);
    Remarks remarks;
    const Rule *rule = edited_rule_new(toy.play->scene, GAME_FILE, text->str, &remarks, NULL);
    play_set_edit(toy.play, GAME_FILE, rule);
    edited_rule_unref(rule);
    play_rerun(toy.play);
    assert_place(toy.play, 60, 220, i == 0 ? 180 : 290);
  }
}

static void one_of_many_is_followed_while_others_come_and_go(void)
{
  g_auto(Toy) toy = toy_new("void draw(void) {\n"
                            "  for (int i = 0; i < 99; i++) {\n"
                            "    int age = ticks() - 7 * i;\n"
                            "    if (age >= 0 && age < 60) circle(age * 8, 50, 3);\n"
                            "  }\n"
                            "}",
                            "", 100);
  watch_shape(toy.play, 4);
  for (int ticks = -30; ticks < 30; ticks++)
    assert_place(toy.play, ticks, 240 + 8 * ticks, 50);
  g_assert_true(isnan(place_in(toy.play, 30).x) && isnan(place_in(toy.play, -31).x));
  for (int ticks = 30; ticks <= 180; ticks++)
    g_assert_true(isnan(place_in(toy.play, ticks).x));
}

static void a_broken_brick_is_not_taken_for_its_neighbour(void)
{
  g_auto(Toy) toy = toy_new("void draw(void) {\n"
                            "  for (int i = ticks() / 10; i < 30; i++) circle(0, 16 * i, 7);\n"
                            "}",
                            "", 0);
  watch_shape(toy.play, 2);
  assert_place(toy.play, 29, 0, 32);
  g_assert_true(isnan(place_in(toy.play, 30).x));
  play_seek(toy.play, 25);
  assert_place(toy.play, 0, 0, 32);
}

static void a_figure_is_followed_from_pose_to_pose_and_through_blinks(void)
{
  g_auto(Toy) toy = toy_new("Picture up = {\"R\"}; Picture down = {\"B\"};\n"
                            "void draw(void) {\n"
                            "  if (ticks() / 10 == 9) return;\n"
                            "  if (ticks() / 4 % 2) sprite(up, 3 * ticks(), 9);\n"
                            "  else sprite(down, 3 * ticks(), 9);\n"
                            "}",
                            "", 48);
  watch_shape(toy.play, 0);
  assert_place(toy.play, -42, 18, 9);
  assert_place(toy.play, 38, 258, 9);
  g_assert_true(isnan(place_in(toy.play, 45).x));
  assert_place(toy.play, 100, 444, 9);
  play_seek(toy.play, 53);
  assert_place(toy.play, 0, 159, 9);
}

static void a_fault_ahead_only_ends_the_path(void)
{
  g_auto(Toy) toy = toy_new("int left = 30, x; void tick(void) { x = 60 / --left; }\n"
                            "void draw(void) { circle(x, 0, 3); }",
                            "", 10);
  watch_shape(toy.play, 0);
  g_assert_cmpint(journey_of(toy.play).count, ==, 30);
  g_assert_cmpint(toy.play->clock.tick, ==, 10);
}

static void a_trail_is_traced_a_slice_at_a_time(void)
{
  g_auto(Toy) toy = toy_new(RUNNER, "", 60);
  toy.play->pace.slice = 1;
  watch_shape(toy.play, 1);
  g_assert_cmpint(journey_of(toy.play).count, <, 100);
  play_wait(toy.play);
  assert_place(toy.play, 180, 460, 300);
}

static void a_game_hears_keys_that_its_text_does_not_name(void)
{
  g_auto(Toy) toy = toy_new("int key = 'Q', count;\n"
                            "void tick(void) { if (ticks() > 3) count += held(key); }",
                            "", 0);
  Key q = key_of_character('q');
  g_assert_false(play_hears(toy.play, q));
  play_resume(toy.play);
  g_assert_true(play_hears(toy.play, q) && !play_hears(toy.play, KEY_SPACE));
  play_press(toy.play, q);
  play_seek(toy.play, 10);
  play_release(toy.play, q);
  g_assert_cmpuint(play_controls(toy.play).keys, ==, KEY_BIT(q));
  assert_near(run_value(play_first_shown(toy.play)->run, 20, "count"), 7);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_shape_that_the_camera_follows_still_leaves_a_trail);
  TEST(a_pair_of_variables_is_seen_through_the_same_camera);
  TEST(a_slider_in_the_past_redraws_the_path_of_the_recorded_keys);
  TEST(the_shape_is_found_again_after_an_edit);
  TEST(one_of_many_is_followed_while_others_come_and_go);
  TEST(a_broken_brick_is_not_taken_for_its_neighbour);
  TEST(a_figure_is_followed_from_pose_to_pose_and_through_blinks);
  TEST(a_fault_ahead_only_ends_the_path);
  TEST(a_trail_is_traced_a_slice_at_a_time);
  TEST(a_game_hears_keys_that_its_text_does_not_name);
  return g_test_run();
}
