#include "draw/stage.h"
#include "scenes/platformer/model.h"
#include "scenes/views.h"
#include "support/play.h"

#include <math.h>

enum {
  FLAG_TICK = 509,
  NEXT_ROUND_TICK = FLAG_TICK + FINISH_TICKS,
};

static Key mirrored(Key key)
{
  if (key == KEY_SPACE)
    return key;
  return key == KEY_LEFT ? KEY_RIGHT : KEY_LEFT;
}

/* The goal's solution, then its mirror image for the second round. */
static Run *play_two_rounds(void)
{
  const Step *step = course_step("platformer/level");
  const GArray *solution = step->goal->solution.events;
  g_autoptr(GArray) events = events_new();
  g_array_append_vals(events, solution->data, solution->len);
  events_add(events, event_key(FLAG_TICK + 1, EVENT_RELEASE, KEY_RIGHT));
  for (guint i = 0; i < solution->len; i++) {
    Event event = g_array_index(solution, Event, i);
    events_add(events,
               event_key(event.tick + NEXT_ROUND_TICK, event.kind, mirrored(event.subject)));
  }
  return step_run(step, VERSION_FIXED, &(Variation){.seed = 1, .events = events});
}

static void a_clean_run_takes_about_nine_seconds(void)
{
  g_autoptr(Run) run = play_two_rounds();
  g_assert_cmpfloat(value_at(run, 0, "coins_left"), ==, 8);
  g_assert_cmpint(first_tick(run, 900, "finished == 1"), ==, FLAG_TICK);
  assert_near(value_at(run, FLAG_TICK, "round.best"), 8.4833);
}

static void the_next_round_is_the_mirror_image(void)
{
  g_autoptr(Run) run = play_two_rounds();
  assert_meets(run, NEXT_ROUND_TICK, "finally player.x == 555 and coins_left == 8");
  assert_meets(run, NEXT_ROUND_TICK + FLAG_TICK, "finally round.finishes == 2");
}

static void the_clock_waits_for_the_first_step(void)
{
  g_autoptr(Run) run = play("platformer/level", (Take){.input = "101 press left"});
  g_assert_cmpfloat(value_at(run, 100, "round.time"), ==, 0);
  g_assert_cmpfloat(value_at(run, 160, "round.time"), ==, 1);
}

static void a_new_par_is_at_once_the_time_to_beat(void)
{
  g_autoptr(Run) run = play("platformer/level", (Take){.input = "5 set par 7"});
  State state;
  g_assert_true(run_seek(run, 5, &state, NULL));
  g_assert_cmpfloat(((const PlatformerState *)state.bytes)->round.to_beat, ==, 7);
}

static void the_flag_needs_every_coin(void)
{
  g_autoptr(Run) run = play("platformer/level", (Take){.set = "player.x=585 player.y=136"});
  assert_meets(run, 30, "always finished == 0");
}

static void a_mishap_keeps_the_coins_and_returns_to_the_small_flag(void)
{
  Take how = {.set = "player.x=585 player.y=346",
              .input = "5 put player.x 500\n5 put player.y 286\n"
                       "9 put player.x 435"};
  g_autoptr(Run) run = play("platformer/level", how);
  assert_meets(run, 9, "finally player.hurt == 1");
  assert_meets(run, 60, "finally player.x == 495 and coins_left == 7 and round.mishaps == 1");
}

static void only_the_centre_touches_spikes(void)
{
  g_autoptr(Run) brushing = play("platformer/spikes", (Take){.set = "player.x=149", .input = ""});
  g_autoptr(Run) inside = play("platformer/spikes", (Take){.set = "player.x=151", .input = ""});
  assert_meets(brushing, 10, "always player.hurt == 0");
  assert_meets(inside, 1, "player.hurt == 1");
}

/* A person's quick tap lasts about a tenth of a second. */
static void an_ordinary_tap_fits_in_the_tunnel_and_a_full_jump_does_not(void)
{
  Take tap = {.input = "1 press right\n30 press space\n37 release space\n60 release right"};
  g_autoptr(Run) tapping = play("platformer/spikes", tap);
  g_autoptr(Run) holding = play("platformer/spikes", (Take){0});
  assert_meets(tapping, 90, "finally player.x > 180 and round.mishaps == 0");
  assert_meets(holding, 60, "player.hurt == 1 and player.vy < 0");
}

static void falling_squashes_an_enemy_and_standing_does_not(void)
{
  g_autoptr(Run) falling = play("platformer/enemies", (Take){0});
  g_autoptr(Run) standing = play("platformer/enemies", (Take){.set = "player.x=200", .input = ""});
  assert_meets(falling, 400, "finally round.stomps == 1 and round.mishaps == 0");
  assert_meets(standing, 100, "finally round.stomps == 0 and round.mishaps == 1");
}

static void draw_everything(const Machine *machine, const State *state)
{
  g_autoptr(Canvas) canvas = canvas_new();
  AidSet scene_aids = ~(AidSet)0 << FIRST_SCENE_AID;
  Stage stage = {
    .view = view_of(machine->scene),
    .moment = {.machine = machine, .state = state, .exact = state, .aids = scene_aids}};
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});
  stage_draw(canvas, &stage, (Box){0, 0, 330, 240});
  g_assert_cmpuint(canvas_shapes(canvas)->len, >, 0);
}

static void wild_values_are_survived(void)
{
  static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300, -1};
  g_autoptr(Run) run = play_two_rounds();
  const Machine *machine = run_machine(run);
  const Scene *scene = machine->scene;

  for (int quantity = 0; quantity < scene->quantities->count; quantity++) {
    if (scene_quantity(scene, quantity)->field.storage != STORED_AS_DOUBLE)
      continue;
    for (size_t i = 0; i < G_N_ELEMENTS(wild); i++) {
      State state;
      g_assert_true(run_seek(run, 30, &state, NULL));
      state_put(&state, scene, (Setting){.quantity = quantity, .value = wild[i]});
      g_assert_true(machine_advance(machine, &state, &(Batch){.ticks = 100}, NULL));
      draw_everything(machine, &state);
    }
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_clean_run_takes_about_nine_seconds);
  TEST(the_next_round_is_the_mirror_image);
  TEST(the_clock_waits_for_the_first_step);
  TEST(a_new_par_is_at_once_the_time_to_beat);
  TEST(the_flag_needs_every_coin);
  TEST(a_mishap_keeps_the_coins_and_returns_to_the_small_flag);
  TEST(only_the_centre_touches_spikes);
  TEST(an_ordinary_tap_fits_in_the_tunnel_and_a_full_jump_does_not);
  TEST(falling_squashes_an_enemy_and_standing_does_not);
  TEST(wild_values_are_survived);
  return g_test_run();
}
