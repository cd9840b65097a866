/* A rule may write the velocity as vx and vy or as speed and angle, whichever pair leads. */
#include "scenes/court/velocity.h"
#include "support/play.h"

typedef void Code(void *game);

static Ball *ball_of(void *game)
{
  return &((Court *)game)->ball;
}

/* The ball after so many ticks of the step, with this code for one feature. */
static Ball ball_after(const char *name, CourtFeature feature, Code *code, int ticks)
{
  Variation variation = {.seed = 1};
  Rule rule = {.name = "own", .code = &(RuleCode){.run = code}};
  variation.rules[feature] = code ? &rule : NULL;
  g_autoptr(Run) run = step_run(course_step(name), VERSION_FIXED, &variation);
  State state;
  g_assert_true(run_seek(run, ticks, &state, NULL));
  return *ball_of(state.bytes);
}

static void assert_plays_as_shipped(const char *name, CourtFeature feature, Code *code, int ticks)
{
  Ball own = ball_after(name, feature, code, ticks);
  Ball shipped = ball_after(name, feature, NULL, ticks);
  assert_near(own.x, shipped.x);
  assert_near(own.y, shipped.y);
  assert_near(own.angle, shipped.angle);
  assert_near(own.vx, shipped.vx);
}

static void flip_vx_when_approaching(void *game)
{
  if (ball_of(game)->vx * ((Court *)game)->paddle.facing < 0)
    ball_of(game)->vx *= -1;
}

static void mirror_angle_when_approaching(void *game)
{
  if (sin(ball_of(game)->angle) * ((Court *)game)->paddle.facing < 0)
    ball_of(game)->angle = 2 * PI - ball_of(game)->angle;
}

static void a_hit_may_write_the_pair_that_follows(void)
{
  assert_plays_as_shipped("paddle/sticky", COURT_HIT, flip_vx_when_approaching, 40);
  assert_plays_as_shipped("match/guard", COURT_HIT, mirror_angle_when_approaching, 400);
}

static void head_right_by_parts(void *game)
{
  ball_of(game)->vx = 0.25;
  ball_of(game)->vy = 0;
}

static void head_right_by_angle(void *game)
{
  ball_of(game)->speed = 0.25;
  ball_of(game)->angle = PI / 2;
}

static void every_feature_that_runs_each_tick_may_write_either_pair(void)
{
  const CourtFeature features[] = {
    COURT_STEER, COURT_AUTOPILOT, COURT_PADDLE, COURT_OPPONENT, COURT_REFEREE,
    COURT_MOVE,  COURT_TOUCH,     COURT_WALLS,  COURT_SCORE,    COURT_AIM,
    COURT_TURN,  COURT_CURVE,     COURT_CAP,    COURT_HEADING,  COURT_PREDICT,
  };
  for (guint i = 0; i < G_N_ELEMENTS(features); i++) {
    Ball by_parts = ball_after("paddle/score", features[i], head_right_by_parts, 3);
    Ball by_angle = ball_after("match/guard", features[i], head_right_by_angle, 3);
    assert_near(by_parts.speed, 0.25);
    assert_near(by_parts.angle, PI / 2);
    assert_near(by_angle.vx, 0.25);
  }
}

static void a_serve_and_what_follows_a_hit_may_too(void)
{
  assert_near(ball_after("angles/serve", COURT_SERVE, head_right_by_parts, 0).speed, 0.25);
  assert_near(ball_after("match/faster", COURT_SERVE, head_right_by_angle, 0).vx, 0.25);
  for (CourtFeature feature = COURT_DEFLECT; feature <= COURT_FASTER; feature++) {
    double gain = feature == COURT_FASTER ? 0 : 0.1;
    assert_near(ball_after("deflection/mirror", feature, head_right_by_parts, 40).speed, 0.25);
    assert_near(ball_after("match/guard", feature, head_right_by_angle, 46).vx, 0.25 + gain);
  }
}

static void double_both_parts(void *game)
{
  ball_of(game)->vx *= 2;
  ball_of(game)->vy *= 2;
}

static void a_rule_reads_the_parts_of_the_angle_that_the_rule_before_it_wrote(void)
{
  Ball faster = ball_after("deflection/aim", COURT_FASTER, double_both_parts, 25);
  assert_near(faster.angle, DEGREES(112.5));
  assert_near(faster.speed, 16);
}

static void flip_vx_and_speed_up(void *game)
{
  flip_vx_when_approaching(game);
  ball_of(game)->speed = 7;
}

static void a_rule_may_take_the_direction_from_one_pair_and_the_speed_from_the_other(void)
{
  Ball angle_leads = ball_after("paddle/sticky", COURT_HIT, flip_vx_and_speed_up, 20);
  assert_near(angle_leads.angle, DEGREES(135));
  assert_near(angle_leads.speed, 7);
  assert_near(ball_after("match/guard", COURT_HIT, flip_vx_and_speed_up, 50).vx, -7 - 0.1);
}

static void bounce_when_strictly_inside(void *game)
{
  Ball *ball = ball_of(game);
  Walls wall = ((Court *)game)->wall;
  if (ball->y - ball->radius < wall.top || ball->y + ball->radius > wall.bottom)
    ball->vy *= -1;
}

static void just_touching_a_wall_is_a_hit_under_a_rule_that_tests_strictly(void)
{
  assert_plays_as_shipped("bounce/edge", COURT_WALLS, bounce_when_strictly_inside, 45);
  assert_plays_as_shipped("tunnelling/legs", COURT_WALLS, bounce_when_strictly_inside, 1);
  assert_plays_as_shipped("match/follower", COURT_WALLS, bounce_when_strictly_inside, 400);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_hit_may_write_the_pair_that_follows);
  TEST(every_feature_that_runs_each_tick_may_write_either_pair);
  TEST(a_serve_and_what_follows_a_hit_may_too);
  TEST(a_rule_reads_the_parts_of_the_angle_that_the_rule_before_it_wrote);
  TEST(a_rule_may_take_the_direction_from_one_pair_and_the_speed_from_the_other);
  TEST(just_touching_a_wall_is_a_hit_under_a_rule_that_tests_strictly);
  return g_test_run();
}
