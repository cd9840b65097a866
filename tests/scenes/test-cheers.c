/* The games' sounds and splashes, the eased serve, and the chapters' hues. */
#include "draw/tint.h"
#include "tutor/learner.h"

typedef guint EffectSet;

static EffectSet effects_of(Run *run, int ticks)
{
  const Scene *scene = run_machine(run)->scene;
  EffectSet heard = 0;
  State state;
  for (int tick = 1; tick <= ticks; tick++) {
    Sound sounds[MAX_SOUNDS_IN_A_TICK];
    g_assert_true(run_seek(run, tick, &state, NULL));
    for (int i = scene->sounds(scene, &state, sounds); i-- > 0;)
      heard |= 1U << sounds[i].effect;
  }
  return heard;
}

static void assert_solution_is_heard(const char *name, EffectSet wanted)
{
  const Step *step = course_step(name);
  g_autoptr(Run) run = step_run(step, VERSION_FIXED, &step->goal->solution);
  g_assert_cmphex(effects_of(run, step->goal->ticks) & wanted, ==, wanted);
}

static void winning_play_is_heard_in_each_game(void)
{
  const EffectSet point = 1U << EFFECT_COIN;
  const EffectSet win = 1U << EFFECT_WIN;
  assert_solution_is_heard("match/play", 1U << EFFECT_HIT | point | win);
  assert_solution_is_heard("gravity/jump", 1U << EFFECT_JUMP | point | win);
  assert_solution_is_heard("grid/miner", point | win);
  assert_solution_is_heard("frame-rate/coins", point);
  assert_solution_is_heard("bricks/streak", point);
  assert_solution_is_heard("platformer/level", 1U << EFFECT_JUMP | point | win);
  assert_solution_is_heard("snake/game", point | win);
  g_autoptr(Run) coins = play("keys/play", (Take){0});
  g_assert_true(effects_of(coins, 300) & point);
}

static void a_teaching_step_is_silent(void)
{
  g_autoptr(Run) run = play("paddle/hit", (Take){0});
  g_assert_cmpfloat(highest(run, 110, "rally"), >, 0);
  g_assert_cmpuint(effects_of(run, 110), ==, 0);
}

static guint gold_boxes(const Track *track, bool still)
{
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14, .still = still});
  State blend;
  Stage stage = track_stage(track, 1, &blend);
  stage_draw(canvas, &stage, (Box){0, 0, 550, 400});
  Colour gold = palette_colour(THEME_NIGHT, INK_GOLD);
  guint count = 0;
  for (guint i = 0; i < canvas_shapes(canvas)->len; i++) {
    const Shape *shape = &g_array_index(canvas_shapes(canvas), Shape, i);
    count +=
      shape_is_plain_box(shape) && shape->colour.red == gold.red && shape->colour.blue == gold.blue;
  }
  return count;
}

static void a_splash_rewinds_and_has_no_sparks_with_reduced_motion(void)
{
  g_autoptr(Track) track = track_new(step_piece(course_step("snake/game")), VERSION_FIXED, NULL);
  int eaten = first_tick(track->run, 200, "apples == 1");
  const int ticks[] = {eaten + 3, eaten - 1, eaten + 37, eaten + 3};
  for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++) {
    g_assert_true(track_go(track, ticks[i], NULL));
    g_assert_cmpint(gold_boxes(track, false) > 0, ==, ticks[i] == eaten + 3);
    g_assert_cmpuint(gold_boxes(track, true), ==, 0);
  }
}

static void a_serve_hangs_for_a_moment_and_the_run_is_the_same(void)
{
  static const char *const games[] = {"tunnelling/play", "spin/play"};
  for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(Run) plain = play(games[i], (Take){.set = "lively=0"});
    int served = first_tick(plain, 900, "right.score + left.score == 1");
    g_autoptr(Tutor) tutor = learner_at(games[i]);
    play_seek(tutor->play, served - 2);
    play_resume(tutor->play);
    while (tutor->play->clock.tick < served)
      frames(tutor, 1);
    frames(tutor, 24);
    g_assert_cmpint(tutor->play->clock.tick, ==, served);
    play_to(tutor, served + 40);
    g_assert_cmpfloat(now(tutor, "ball.x"), ==, value_at(plain, served + 40, "ball.x"));
  }
}

static void every_hue_keeps_contrast_and_meaning(void)
{
  for (int hue = 1; hue <= 360; hue++) {
    double behind = colour_luminance(tinted_colour(THEME_NIGHT, INK_BACKGROUND, hue));
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
      Colour colour = tinted_colour(THEME_NIGHT, ink, hue);
      double contrast = (colour_luminance(colour) + 0.05) / (behind + 0.05);
      if (ink >= INK_WALL)
        g_assert_cmpfloat(contrast, >=, ink == INK_WALL ? 3 : 4.5);
      if (ink > INK_WALL)
        g_assert_cmpfloat(colour.blue, ==, palette_colour(THEME_NIGHT, ink).blue);
      g_assert_cmpfloat(tinted_colour(THEME_CONTRAST, ink, hue).red, ==,
                        palette_colour(THEME_CONTRAST, ink).red);
    }
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(winning_play_is_heard_in_each_game);
  TEST(a_teaching_step_is_silent);
  TEST(a_splash_rewinds_and_has_no_sparks_with_reduced_motion);
  TEST(a_serve_hangs_for_a_moment_and_the_run_is_the_same);
  TEST(every_hue_keeps_contrast_and_meaning);
  return g_test_run();
}
