#include "engine/event-text.h"
#include "scenes/grid/model.h"
#include "support/play.h"

/* Taps the keys "l", "r", "u", "d" and "s" (space) in turn, at ticks 2, 4, 6… */
static Run *play_taps(const char *step, Take how, const char *keys)
{
  static const char initials[] = "lruds";
  g_autoptr(GString) input = g_string_new(NULL);
  for (int i = 0; keys[i]; i++) {
    const char *key = key_name((Key)(strchr(initials, keys[i]) - initials));
    g_string_append_printf(input, "%d press %s\n%d release %s\n", 2 * i + 2, key, 2 * i + 3, key);
  }
  how.input = input->str;
  return play(step, how);
}

static GridState grid_at(Run *run, int tick)
{
  State state;
  g_assert_true(run_seek(run, tick, &state, NULL));
  return *(const GridState *)state.bytes;
}

static void a_held_key_moves_one_cell(void)
{
  g_autoptr(Run) run = play("grid/move", (Take){.input = "1 press right\n9 press right"});
  g_assert_cmpfloat(value_at(run, 100, "player.column"), ==, 5);
}

static void presses_within_one_tick_each_move_one_cell(void)
{
  const char *input = "1 press right\n1 release right\n1 press right\n1 press up\n1 press up";
  g_autoptr(Run) run = play("grid/eat", (Take){.input = input});
  assert_meets(run, 1, "finally player.column == 6 and player.row == 11 and moves == 3");
  assert_meets(run, 30, "finally score == 1 and moves == 3");
}

static void the_player_stays_on_rows_4_to_20(void)
{
  g_autoptr(Run) run = play_taps("grid/move", (Take){0}, "uuuuudddddddddddddddddddd");
  g_assert_cmpfloat(value_at(run, 10, "player.row"), ==, 4);
  g_assert_cmpfloat(value_at(run, 100, "player.row"), ==, 20);
}

static void the_screen_shows_one_player_wherever_it_is_put(void)
{
  g_autoptr(Run) run = play("grid/cells", (Take){0});
  GridState grid = grid_at(run, 30);
  g_assert_cmpint(grid.game.screen[6][12], ==, '@');
  g_assert_cmpint(grid.game.screen[6][4], ==, ' ');
  g_assert_cmpint(grid.game.screen[12][4], ==, ' ');
}

static void an_x_is_worth_one_point(void)
{
  g_autoptr(Run) run = play_taps("grid/eat", (Take){0}, "rr");
  g_assert_cmpfloat(value_at(run, 3, "score"), ==, 0);
  g_assert_cmpfloat(value_at(run, 100, "score"), ==, 1);
}

static void going_to_the_nearest_x_takes_30_moves(void)
{
  g_autoptr(Run) run = play_taps("grid/eat", (Take){0}, "rrllllddrrrrrrruuuuuuddrrruuuu");
  g_assert_cmpint(first_tick(run, 100, "found == 5 and moves == 30"), ==, 60);
}

static void standing_on_an_x_scores_every_tick_without_a_flag(void)
{
  g_autoptr(Run) buggy = play_taps("grid/flag", (Take){.buggy = true}, "rr");
  g_autoptr(Run) fixed = play_taps("grid/flag", (Take){0}, "rr");
  g_assert_cmpfloat(value_at(buggy, 33, "score"), ==, 30);
  g_assert_cmpfloat(value_at(buggy, 63, "score"), ==, 60);
  g_assert_cmpfloat(value_at(fixed, 33, "score"), ==, 1);
}

static void a_ghost_scores_again(void)
{
  g_autoptr(Run) buggy = play_taps("grid/ghost", (Take){.buggy = true}, "rrrl");
  g_autoptr(Run) fixed = play_taps("grid/ghost", (Take){0}, "rrrl");
  g_assert_cmpfloat(value_at(buggy, 6, "ghosts"), ==, 1);
  g_assert_cmpfloat(value_at(buggy, 100, "score"), ==, 2);
  g_assert_cmpfloat(highest(fixed, 100, "ghosts"), ==, 0);
  g_assert_cmpfloat(value_at(fixed, 100, "score"), ==, 1);
}

static void an_x_scores_once_whatever_the_keys(void)
{
  double found = 0;
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("grid/ghost", seed, 600);
    assert_meets(run, 600, "always score == found and ghosts == 0");
    found += value_at(run, 600, "found");
  }
  g_assert_cmpfloat(found, >, 10);
}

static void rock_blocks_and_a_trap_costs_five(void)
{
  g_autoptr(Run) run = play_taps("grid/walls", (Take){0}, "rrrdd");
  g_assert_cmpfloat(highest(run, 100, "player.column"), ==, 5);
  g_assert_cmpfloat(value_at(run, 8, "score"), ==, 1);
  g_assert_cmpfloat(value_at(run, 100, "score"), ==, -4);
}

static void the_room_gives_7_without_a_trap_and_12_with_one(void)
{
  g_autoptr(Run) run = play_taps("grid/kinds", (Take){0}, "rluurrrrrrrrddlll");
  g_assert_cmpfloat(value_at(run, 28, "score"), ==, 7);
  g_assert_cmpfloat(value_at(run, 34, "score"), ==, 12);
}

static void the_lamp_shows_only_what_is_near(void)
{
  g_autoptr(Run) run = play("grid/lamp", (Take){0});
  GridState grid = grid_at(run, 0);
  g_assert_cmpint(grid.game.screen[6][8], ==, grid.game.map[6][8]);
  g_assert_cmpint(grid.game.screen[6][9], ==, UNLIT);
}

static void digging_costs_one_and_tunnels_are_free(void)
{
  g_autoptr(Run) run = play_taps("grid/miner", (Take){0}, "rrllrr");
  g_assert_cmpfloat(value_at(run, 0, "digs"), ==, 40);
  g_assert_cmpfloat(value_at(run, 4, "digs"), ==, 38);
  g_assert_cmpfloat(value_at(run, 100, "digs"), ==, 38);
}

static void the_last_dig_ends_the_game_and_space_starts_another(void)
{
  g_autoptr(Run) run = play_taps("grid/miner", (Take){.set = "digs=2 score=20"}, "rrrs");
  g_assert_cmpfloat(value_at(run, 7, "player.column"), ==, 9);
  g_assert_cmpfloat(value_at(run, 8, "mine.best"), ==, value_at(run, 7, "score"));
  assert_meets(run, 8, "finally score == 0 and digs == 2 and player.column == 7 and gems == 3");
}

static int flood(Grid *game, int row, int column)
{
  if (row < TOP_ROW || row > BOTTOM_ROW || column < LEFT_COLUMN || column > RIGHT_COLUMN ||
      game->map[row][column] == '#')
    return 0;
  int gems = game->map[row][column] == '*';
  game->map[row][column] = '#';
  return gems + flood(game, row - 1, column) + flood(game, row + 1, column) +
         flood(game, row, column - 1) + flood(game, row, column + 1);
}

static void all_three_gems_can_be_reached_at_any_depth(void)
{
  for (int seed = 0; seed < 2000; seed++) {
    GridState grid = {.game = {.player = {4, 7}, .random = {seed}},
                      .level = LEVEL_MINE,
                      .mine.depth = 1 + seed % 10};
    grid_build_level(&grid);
    g_assert_cmpint(flood(&grid.game, 4, 7), ==, 3);
  }
}

static void the_detector_leads_to_gems_that_give_digs_and_open_the_next_mine(void)
{
  g_autoptr(Run) fresh = play("grid/miner", (Take){0});
  Grid game = grid_at(fresh, 0).game;
  g_autoptr(GString) input = g_string_new(NULL);
  int tick = 0;
  int nearest = 99;
  for (int row = TOP_ROW; row <= BOTTOM_ROW; row++) {
    for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
      if (game.map[row][column] != '*')
        continue;
      nearest = MIN(nearest, abs(row - 4) + abs(column - 7));
      /* By way of the top row, which never has rock. */
      tick++;
      g_string_append_printf(input, "%d put player.row 4\n", tick++);
      g_string_append_printf(input, "%d put player.column %d\n", tick++, column);
      g_string_append_printf(input, "%d put player.row %d\n", tick, row);
    }
  }
  g_string_append(input, "20 press space");

  g_autoptr(Run) run = play("grid/miner", (Take){.input = input->str});
  g_assert_cmpfloat(value_at(run, 0, "gem_distance"), ==, nearest);
  g_assert_cmpfloat(value_at(run, 3, "digs") - value_at(run, 2, "digs"), ==, 6 - 1);
  assert_meets(run, 19, "finally gems == 0 and mine.depth == 1");
  assert_meets(run, 20, "finally gems == 3 and mine.depth == 2");
  g_assert_cmpfloat(value_at(run, 20, "score"), ==, value_at(run, 19, "score"));
}

static void the_miner_stays_in_the_mine_whatever_the_sliders(void)
{
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(Run) run = play_at_random("grid/play", seed, 400);
    assert_meets(run, 400, "always player.row >= 4 and player.row <= 20 and digs >= 0");
    assert_meets(run, 400, "always player.column >= 1 and player.column <= 14 and ghosts == 0");
    Grid game = grid_at(run, 400).game;
    g_assert_cmpint(game.map[game.player.row][game.player.column], ==, ' ');
  }
}

static void a_player_put_far_away_lands_on_the_border(void)
{
  g_autoptr(Run) run = play("grid/move", (Take){.wild = "player.row=-999 player.column=1000000"});
  assert_meets(run, 1, "finally player.row == 4 and player.column == 14");
}

static void changing_the_starting_map_builds_it_at_once(void)
{
  g_autoptr(Run) run = play("grid/eat", (Take){.input = "5 set level 0\n9 set clutter 100%"});
  g_assert_cmpfloat(value_at(run, 4, "things"), ==, 5);
  g_assert_cmpfloat(value_at(run, 5, "things"), ==, 0);
  g_assert_cmpfloat(value_at(run, 9, "things"), ==, 17 * 14 - 1);
}

static void wild_numbers_from_an_edited_rule_are_put_back_in_range(void)
{
  GridState state = {0};
  state.game.player = state.game.previous = (Cell){G_MAXINT, G_MININT};
  state.game.score = G_MAXINT;
  course_step("grid/play")->lesson->scene->repair(&state);
  g_assert_cmpint(state.game.player.row, ==, ROWS - 1);
  g_assert_cmpint(state.game.previous.column, ==, 0);
  g_assert_cmpint(state.game.score, <, G_MAXINT / 2);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_held_key_moves_one_cell);
  TEST(presses_within_one_tick_each_move_one_cell);
  TEST(the_player_stays_on_rows_4_to_20);
  TEST(the_screen_shows_one_player_wherever_it_is_put);
  TEST(an_x_is_worth_one_point);
  TEST(going_to_the_nearest_x_takes_30_moves);
  TEST(standing_on_an_x_scores_every_tick_without_a_flag);
  TEST(a_ghost_scores_again);
  TEST(an_x_scores_once_whatever_the_keys);
  TEST(rock_blocks_and_a_trap_costs_five);
  TEST(the_room_gives_7_without_a_trap_and_12_with_one);
  TEST(the_lamp_shows_only_what_is_near);
  TEST(digging_costs_one_and_tunnels_are_free);
  TEST(the_last_dig_ends_the_game_and_space_starts_another);
  TEST(all_three_gems_can_be_reached_at_any_depth);
  TEST(the_detector_leads_to_gems_that_give_digs_and_open_the_next_mine);
  TEST(the_miner_stays_in_the_mine_whatever_the_sliders);
  TEST(a_player_put_far_away_lands_on_the_border);
  TEST(changing_the_starting_map_builds_it_at_once);
  TEST(wild_numbers_from_an_edited_rule_are_put_back_in_range);
  return g_test_run();
}
