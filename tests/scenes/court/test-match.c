#include "scenes/court/model.h"
#include "support/play.h"

static void the_ball_waits_for_a_click_or_space_then_leaves_at_2_3(void)
{
  const char *serves[] = {"50 press space", "50 press click"};
  for (guint i = 0; i < G_N_ELEMENTS(serves); i++) {
    g_autoptr(Run) run = play("match/score", (Take){.input = serves[i]});
    assert_near(value_at(run, 0, "tick.rate"), 100);
    assert_meets(run, 49, "always ball.x == 275 and ball.y == 200");
    assert_meets(run, 59, "finally ball.x == 295 and ball.y == 230");
  }
}

/* A player who parks the paddle in a corner, and serves every ten seconds. */
static Run *lose_on_purpose(const char *step)
{
  g_autoptr(GString) input = g_string_new("1 pointer 20 0\n");
  for (int tick = 1; tick < 8000; tick += 1000)
    g_string_append_printf(input, "%d press space\n%d release space\n", tick, tick + 1);
  return play(step, (Take){.input = input->str, .set = "left.height=2 waiting=1"});
}

static void each_point_pauses_and_five_end_the_match(void)
{
  g_autoptr(Run) run = lose_on_purpose("match/score");
  for (int point = 1; point <= 5; point++) {
    assert_meets(run, point * 1000, "finally waiting == 1 and ball.x == 275 and left.score == 0");
    g_assert_cmpfloat(value_at(run, point * 1000, "right.score"), ==, point);
  }
  assert_meets(run, 5001, "finally right.score == 0 and waiting == 0");
}

static void a_serve_by_vx_and_vy_is_measured_as_it_leaves(void)
{
  g_autoptr(Run) run = lose_on_purpose("match/score");
  for (int point = 1; point <= 4; point++) {
    assert_near(value_at(run, point * 1000, "serve.slant"), atan2(2, 3));
    assert_meets(run, point * 1000, "always serve.wrong_side == 0");
  }
}

static void every_return_adds_a_tenth_and_a_point_resets_it(void)
{
  g_autoptr(Run) run = play("match/faster", (Take){0});
  assert_near(value_at(run, first_tick(run, 999, "rally == 1"), "ball.vx"), -2.1);
  int second = first_tick(run, 999, "rally == 2");
  assert_near(value_at(run, second, "ball.vx"), 2.2);
  assert_near(fabs(value_at(run, second, "ball.vy")), 3);

  g_autoptr(Run) lost = lose_on_purpose("match/faster");
  assert_meets(lost, 1000, "ball.vx == -2.1");
  assert_meets(lost, 1000, "finally right.score == 1 and ball.vx == -2");
}

static void the_published_guard_sinks_into_the_right_paddle_only(void)
{
  g_autoptr(Run) buggy = play("match/guard", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("match/guard", (Take){0});
  assert_near(highest(buggy, 400, "ball.x"), 532);
  assert_near(lowest(buggy, 400, "ball.x"), 30);
  assert_near(highest(fixed, 400, "ball.x"), 520);
  assert_near(lowest(fixed, 400, "ball.x"), 30);
}

static void the_follower_waits_for_the_net_then_steps_3(void)
{
  g_autoptr(Run) run = play("match/follower", (Take){0});
  int crossed = first_tick(run, 300, "ball.x > 275");
  assert_meets(run, crossed, "always right.y == 200");
  assert_near(value_at(run, crossed + 1, "right.speed"), 3);
  assert_meets(run, 3000, "always right.speed <= 3");
}

static void else_if_overshoots_and_shakes(void)
{
  g_autoptr(Run) buggy = play("match/jitter", (Take){.buggy = true});
  g_autoptr(Run) fixed = play("match/jitter", (Take){0});
  assert_near(value_at(buggy, 2, "right.y"), 203);
  assert_near(value_at(buggy, 3, "right.y"), 200);
  assert_meets(buggy, 100, "right.reversals >= 50");
  assert_meets(fixed, 100, "always right.reversals == 0 and right.speed <= 1");
}

static void two_players_share_the_keyboard(void)
{
  const char *input = "5 press w\n5 press down\n15 release w\n15 release down";
  g_autoptr(Run) two =
    play("match/play", (Take){.input = input, .choose = "opponent=second-player"});
  assert_meets(two, 50, "finally left.y == 155 and right.y == 245");

  g_autoptr(Run) one = play("match/play", (Take){.input = "5 press down\n15 release down"});
  assert_meets(one, 50, "finally left.y == 245");
}

static void the_autopilot_stops_when_someone_plays(void)
{
  g_autoptr(Run) run = play("match/play", (Take){.input = "1 set autopilot.on 1\n150 press s"});
  assert_meets(run, 149, "finally autopilot.on == 1 and waiting == 0");
  assert_meets(run, 150, "finally autopilot.on == 0");
}

/* Looks five times a second, acts on what it saw the time before, and misjudges far or fast balls.
 * Returns whether it won. */
static bool casual_player_wins(const char *opponent, guint32 seed)
{
  g_autoptr(Run) run = play("match/play", (Take){.input = "", .choose = opponent, .seed = seed});
  State state;
  g_assert_true(run_seek(run, 0, &state, NULL));
  const Court *game = &((const CourtState *)state.bytes)->game;
  Random random = {seed};
  double wanted = 200;

  while (game->left.score < 5 && game->right.score < 5) {
    g_assert_cmpint(state.tick, <, 100000);
    Event events[] = {event_pointer(state.tick + 1, (Point){20, wanted}),
                      event_key(state.tick + 1, EVENT_PRESS, KEY_SPACE),
                      event_key(state.tick + 2, EVENT_RELEASE, KEY_SPACE)};
    double error = 12 + game->ball.x * (0.08 + 0.03 * fabs(game->ball.vy));
    wanted = game->heading_right ? 200 : game->arrival + random_between(&random, -error, error);
    Batch batch = {.ticks = 20, .events = events, .event_count = G_N_ELEMENTS(events)};
    g_assert_true(machine_advance(run_machine(run), &state, &batch, NULL));
  }
  return game->left.score == 5;
}

static int casual_wins_of_20(const char *opponent)
{
  int wins = 0;
  for (guint32 seed = 1; seed <= 20; seed++)
    wins += casual_player_wins(opponent, seed);
  return wins;
}

static void a_casual_player_wins_some_matches_and_loses_others(void)
{
  int wins = casual_wins_of_20("opponent=human");
  g_assert_cmpint(casual_wins_of_20("opponent=perfect"), <, wins);
  g_assert_cmpint(wins, >=, 6);
  g_assert_cmpint(wins, <=, 16);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_casual_player_wins_some_matches_and_loses_others);
  TEST(the_ball_waits_for_a_click_or_space_then_leaves_at_2_3);
  TEST(each_point_pauses_and_five_end_the_match);
  TEST(a_serve_by_vx_and_vy_is_measured_as_it_leaves);
  TEST(every_return_adds_a_tenth_and_a_point_resets_it);
  TEST(the_published_guard_sinks_into_the_right_paddle_only);
  TEST(the_follower_waits_for_the_net_then_steps_3);
  TEST(else_if_overshoots_and_shakes);
  TEST(two_players_share_the_keyboard);
  TEST(the_autopilot_stops_when_someone_plays);
  return g_test_run();
}
