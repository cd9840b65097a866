/* Each starter is played with the keys alone: well, not at all, and at random. */
#include "game/alone.h"
#include "i18n/i18n.h"
#include "support/play.h"
#include "workshop/starters.h"

enum {
  MINUTE = 3600,
};

typedef struct {
  GameAlone *alone;
  Game *game;
  State *state;
  KeySet held;
} Player;

static void player_clear(Player *player)
{
  game_unref(player->game);
  game_alone_free(player->alone);
  g_free(player->state);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, player_clear)

static void advance(Player *player, const Batch *batch)
{
  g_autoptr(GError) error = NULL;
  machine_advance(&player->alone->machine, player->state, batch, &error);
  g_assert_no_error(error);
}

/* Before its start. */
static Player player_of(const char *id, guint32 seed)
{
  g_autoptr(GPtrArray) starters = starters_built_in();
  g_autoptr(GError) error = NULL;
  Remarks remarks;
  Player player = {.alone =
                     game_alone_new(starters_find(starters, id)->source, id, &remarks, &error),
                   .state = g_new(State, 1)};
  g_assert_no_error(error);
  g_assert_cmpstr(remarks.warning_count ? remarks.warnings[0].text : "", ==, "");
  player.game = game_of(&player.alone->machine, NULL);
  state_init(player.state, player.alone->machine.scene, seed);
  return player;
}

/* One tick with just these keys down. A tick that is logged is drawn too. */
static void hold(Player *player, KeySet keys, bool draws)
{
  Event events[KEY_COUNT];
  TickLog log = {0};
  Batch batch = {.ticks = 1, .events = events, .log = draws ? &log : NULL};
  for (Key key = 0; key < KEY_COUNT; key++)
    if ((keys ^ player->held) & KEY_BIT(key))
      events[batch.event_count++] =
        event_key(player->state->tick + 1, keys & KEY_BIT(key) ? EVENT_PRESS : EVENT_RELEASE, key);
  player->held = keys;
  advance(player, &batch);
}

static double get(const Player *player, const char *format, ...) G_GNUC_PRINTF(2, 3);

static double get(const Player *player, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  Global global;
  if (!program_find_global(game_program(player->game), name, &global))
    return NAN;
  return value_as_double(global_value(&global, player->state), global.kind);
}

static KeySet towards(double gap, double near, Key less, Key more)
{
  return gap < -near ? KEY_BIT(less) : gap > near ? KEY_BIT(more) : 0;
}

static KeySet tapping(const Player *player, KeySet keys)
{
  return player->state->tick % 2 ? keys : 0;
}

/* It hits with the paddle's end, for a steep bounce. */
static KeySet play_pong(const Player *p)
{
  double aim = get(p, "y") + 2 * get(p, "vy") + (get(p, "vy") > 0 ? -24 : 24);
  return towards(aim - get(p, "my_y"), 3, KEY_UP, KEY_DOWN);
}

static KeySet play_breakout(const Player *p)
{
  double aim = get(p, "x") + 25 * sin(p->state->tick / 200.0);
  return towards(aim - get(p, "paddle_x"), 4, KEY_LEFT, KEY_RIGHT) | tapping(p, KEY_BIT(KEY_SPACE));
}

static double tile(const Player *p, double right, double down)
{
  return get(p, "level[%d][%d]", (int)(get(p, "y") + down) / 40, (int)(get(p, "x") + right) / 40);
}

/* It runs, waits for a bee to be far off, and jumps at a wall, at spikes or at an edge. */
static KeySet play_platformer(const Player *p)
{
  for (int bee = 0; bee < 3; bee++)
    if (fabs(get(p, "bee_x[%d]", bee) - get(p, "x") - 35) < 10 &&
        (get(p, "ticks_in_air") > 0 || fabs(get(p, "bee_y") - get(p, "y")) < 150))
      return 0;
  bool is_in_the_way = tile(p, 24, 0) == '#' || tile(p, 30, 0) == '^' || tile(p, 4, 20) != '#';
  bool jumps = get(p, "ticks_in_air") == 0 ? is_in_the_way && !(p->held & KEY_BIT(KEY_SPACE))
                                           : get(p, "vy") < 0;
  return KEY_BIT(KEY_RIGHT) | (jumps ? KEY_BIT(KEY_SPACE) : 0);
}

/* It goes along every row in turn, and back up the first column. */
static KeySet play_snake(const Player *p)
{
  int column = (int)get(p, "body[0].column");
  int row = (int)get(p, "body[0].row");
  Key key = row % 2 ? (column == 19 ? KEY_DOWN : KEY_RIGHT) : (column == 1 ? KEY_DOWN : KEY_LEFT);
  if (column == 0)
    key = row == 1 ? KEY_RIGHT : KEY_UP;
  else if (row == 10)
    key = KEY_LEFT;
  return tapping(p, KEY_BIT(key));
}

/* Whether a gem is within so many steps of this cell, going round rock. */
static bool leads_to_gem(const Player *p, int row, int column, int steps, int tried[11][20])
{
  double thing = get(p, "mine[%d][%d]", row, column);
  if (isnan(thing) || thing == '#' || steps <= tried[row][column])
    return false;
  tried[row][column] = steps;
  return thing == '*' || leads_to_gem(p, row - 1, column, steps - 1, tried) ||
         leads_to_gem(p, row + 1, column, steps - 1, tried) ||
         leads_to_gem(p, row, column - 1, steps - 1, tried) ||
         leads_to_gem(p, row, column + 1, steps - 1, tried);
}

/* It peeks at the map, and takes the shortest way. */
static KeySet play_miner(const Player *p)
{
  static const struct {
    Key key;
    int down, across;
  } ways[] = {{KEY_UP, -1, 0}, {KEY_DOWN, 1, 0}, {KEY_LEFT, 0, -1}, {KEY_RIGHT, 0, 1}};
  for (int steps = (int)get(p, "steps_to_gem"); !p->held; steps++)
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
      if (leads_to_gem(p, (int)get(p, "my_row") + ways[i].down,
                       (int)get(p, "my_column") + ways[i].across, steps, (int[11][20]){{0}}))
        return KEY_BIT(ways[i].key);
  return 0;
}

static KeySet play_empty(G_GNUC_UNUSED const Player *p)
{
  return KEY_BIT(KEY_RIGHT);
}

static KeySet stay_up(G_GNUC_UNUSED const Player *p)
{
  return KEY_BIT(KEY_UP);
}

static KeySet serve_from_a_corner(const Player *p)
{
  return KEY_BIT(KEY_LEFT) | tapping(p, KEY_BIT(KEY_SPACE));
}

static KeySet run_into_spikes(const Player *p)
{
  return KEY_BIT(KEY_RIGHT) | (get(p, "x") < 480 ? play_platformer(p) : 0);
}

static KeySet wander(const Player *p)
{
  return tapping(p,
                 KEY_BIT(KEY_LEFT + g_str_hash(number_rounded(p->state->tick * G_PI, 6).text) % 4));
}

typedef struct {
  const char *id;
  KeySet (*keys)(const Player *player);
  const char *name;
  double reaches;
} Match;

static Player played_out(const Match *match, guint32 seed)
{
  Player player = player_of(match->id, seed);
  advance(&player, &(Batch){.ticks = 1});
  while (get(&player, "%s", match->name) != match->reaches && player.state->tick < 5 * MINUTE)
    hold(&player, match->keys(&player), false);
  g_test_message("%s: %s is %g at tick %d", match->id, match->name, get(&player, "%s", match->name),
                 player.state->tick);
  g_assert_cmpfloat(get(&player, "%s", match->name), ==, match->reaches);
  return player;
}

static void good_play_wins(void)
{
  static const Match matches[] = {
    {"empty", play_empty, "x", 640},
    {"pong", play_pong, "my_score", 5},
    {"breakout", play_breakout, "bricks_left", 0},
    {"platformer", play_platformer, "won", 1},
    {"snake", play_snake, "score", 10},
    {"miner", play_miner, "depth", 3},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(matches); i++) {
    g_auto(Player) player = played_out(&matches[i], 1);
    hold(&player, 0, true);
  }
}

static void bad_play_loses_and_a_key_starts_again(void)
{
  static const Match matches[] = {
    {"pong", stay_up, "rival_score", 5},
    {"breakout", serve_from_a_corner, "lives", 0},
    {"platformer", run_into_spikes, "lives", 0},
    {"snake", stay_up, "crashed", 1},
    {"miner", wander, "digs", 0},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(matches); i++) {
    g_auto(Player) player = played_out(&matches[i], 1);
    for (int tick = 0; tick < 60; tick++)
      hold(&player, KEY_BIT(KEY_DOWN), true);
    g_assert_cmpfloat(get(&player, "%s", matches[i].name), ==, matches[i].reaches);
    hold(&player, KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_ENTER), true);
    g_assert_cmpfloat(get(&player, "%s", matches[i].name), !=, matches[i].reaches);
  }
}

/* The ends of a range come up as often as all the rest. */
static Setting any_setting(GRand *dice, const Slider *slider)
{
  Range range = slider->range;
  double share = fmin(fmax(g_rand_double_range(dice, -0.5, 1.5), 0), 1);
  return (Setting){slider->quantity,
                   range.low + round(share * (range.high - range.low) / range.step) * range.step};
}

static void mash_keys_and_sliders(const char *id, guint32 seed)
{
  g_auto(Player) player = player_of(id, seed);
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  const Scene *scene = player.alone->machine.scene;
  g_autoptr(GArray) sliders = game_scene_sliders(scene);
  for (guint i = 0; i < sliders->len; i++)
    state_put(player.state, scene, any_setting(dice, &g_array_index(sliders, Slider, i)));
  advance(&player, &(Batch){.ticks = 1});

  for (int tick = 1; tick < MINUTE; tick++) {
    KeySet keys = g_rand_int(dice) & (ARROW_KEYS | KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_ENTER));
    hold(&player, g_rand_int_range(dice, 0, 12) ? player.held : keys, tick % 20 == 0);
    if (tick % 200 == 0)
      state_put(
        player.state, scene,
        any_setting(dice, &g_array_index(sliders, Slider, g_rand_int(dice) % sliders->len)));
  }
}

static void no_keys_and_no_sliders_make_a_fault(void)
{
  g_autoptr(GPtrArray) starters = starters_built_in();
  for (guint32 seed = 1; seed <= 20; seed++) {
    language_choose(seed % LANGUAGE_COUNT);
    for (guint i = 0; i < starters->len; i++)
      mash_keys_and_sliders(((const Starter *)starters->pdata[i])->id, seed);
  }
  language_choose(LANGUAGE_ENGLISH);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(good_play_wins);
  TEST(bad_play_loses_and_a_key_starts_again);
  TEST(no_keys_and_no_sliders_make_a_fault);
  return g_test_run();
}
