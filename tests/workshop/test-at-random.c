/* Whatever the learner does, the game on show is the one that the text and the input make. */
#include "play/asking.h"
#include "play/following.h"
#include "play/steering.h"
#include "workshop/keeping.h"
#include "workshop/shop.h"

static const char game[] = "const double speed = 2;\n"
                           "const int step = 1;\n"
                           "double x = speed, twice = 2 * speed;\n"
                           "int seen[900], count;\n"
                           "void start(void) { count = step; }\n"
                           "void tick(void)\n"
                           "{\n"
                           "  x += speed + random_below(3);\n"
                           "  seen[count++] = step;\n"
                           "  if (pressed(SPACE)) restart();\n"
                           "}\n"
                           "void draw(void) { circle(x, seen[count], 5); }\n";

static void edit_at_random(Workshop *workshop, GRand *dice)
{
  static const char *const swaps[][2] = {
    {"seen[900]", "seen[40]"},          {"x += speed +", "x += speed + +* "},
    {"const int step", "int step"},     {"count = step;", "count = step / count;"},
    {"circle(x,", "circle(x / count,"}, {"void tick", "double more[7];\nvoid tick"},
    {"speed = 2;", "speed = 3;"},
  };
  const char *const *swap = swaps[g_rand_int_range(dice, 0, G_N_ELEMENTS(swaps))];
  g_autoptr(GString) text = g_string_new(workshop_text(workshop));
  bool first_is_longer = strstr(swap[0], swap[1]) != NULL;
  if (!g_string_replace(text, swap[!first_is_longer], swap[first_is_longer], 1))
    g_string_replace(text, swap[first_is_longer], swap[!first_is_longer], 1);
  workshop_type(workshop, text->str);
}

static void command_at_random(Workshop *workshop, GRand *dice)
{
  Play *play = workshop->play;
  switch (g_rand_int_range(dice, 0, 13)) {
  case 0:
  case 1:
    edit_at_random(workshop, dice);
    break;
  case 2:
    slide(workshop, (guint)g_rand_int_range(dice, 0, (int)play->piece.sliders->len),
          g_rand_int_range(dice, 1, 3));
    break;
  case 3:
    play_seek(play, g_rand_int_range(dice, 0, 200));
    break;
  case 4:
    play_resume(play);
    play_pass_time(play, 0.1);
    break;
  case 5:
    play_press(play, KEY_SPACE);
    play_release(play, KEY_SPACE);
    break;
  case 6:
    play_restart(play);
    break;
  case 7:
    workshop_compare(workshop, g_rand_boolean(dice));
    break;
  case 8:
    play_step_in(play, GAME_FILE);
    break;
  case 9:
    play_step_back(play, STRIDE_INTO);
    play_step_on(play, STRIDE_OVER);
    break;
  case 10:
    play_ask_where_they_part(play);
    break;
  case 11:
    workshop_plot(workshop, "count", g_rand_boolean(dice));
    break;
  default:
    g_main_context_iteration(NULL, FALSE);
  }
}

/* A replay is computed afresh, in a scene of its own. */
static void assert_same_as_its_replay(Workshop *workshop)
{
  g_autofree char *path = scratch_path("run.rebote");
  save_replay(workshop, path);
  const Track *track = play_first_shown(workshop->play);
  g_auto(Replay) replay = {0};
  g_assert_true(replay_read_of_game(&replay, path, NULL));
  g_autoptr(Run) run = game_alone_run(replay.game);
  State fresh;
  State shown;
  bool runs = run_seek(run, workshop->play->clock.tick, &fresh, NULL);
  g_assert_cmpint(run_seek(track->run, workshop->play->clock.tick, &shown, NULL), ==, runs);
  if (runs)
    g_assert_cmpmem(game_memory(&shown), game_state(&shown)->memory_size, game_memory(&fresh),
                    game_state(&fresh)->memory_size);
}

static void the_run_on_show_is_always_the_one_that_would_be_computed_afresh(void)
{
  for (guint32 seed = 1; seed <= 16; seed++) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(Workshop) workshop = shop_with(game);
    g_random_set_seed(seed);
    workshop->play->pace.slice = seed % 2;
    for (int round = 1; round <= 120; round++) {
      command_at_random(workshop, dice);
      if (round % 10 == 0)
        assert_same_as_its_replay(workshop);
    }
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_run_on_show_is_always_the_one_that_would_be_computed_afresh);
  return g_test_run();
}
