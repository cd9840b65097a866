/* A piece that no lesson describes: a puck that slides along a line, and that a key can push.
 * The tests in this folder are linked with the play alone. */
#pragma once

#include "i18n/i18n.h"
#include "play/clock.h"
#include "play/runs.h"

typedef struct {
  struct Rink {
    Input input;
    Random random;
    double lesson[1];
    double tick_rate;
    double x, y, speed;
  } game;
} Toy;

enum {
  TOY_TICK_RATE,
  TOY_X,
  TOY_Y,
  TOY_SPEED
};
enum {
  TOY_MOVE,
  TOY_WALL
};

static void move(void *game)
{
  struct Rink *rink = game;
  rink->x += rink->speed;
  rink->y += rink->input.held.down;
}

static void no_wall(G_GNUC_UNUSED void *game)
{
}

static void wall(void *game)
{
  struct Rink *rink = game;
  rink->x = fmin(rink->x, 100);
}

static const Rule moves[] = {{.name = "move", .code = &(const RuleCode){.run = move}}};
static const Rule walls[] = {
  [VERSION_BUGGY] = {.name = "none", .code = &(const RuleCode){.run = no_wall}},
  [VERSION_FIXED] = {.name = "wall", .code = &(const RuleCode){.run = wall}},
};

static const Feature features[] = {
  [TOY_MOVE] = {.name = "move", .title = "Move", .rules = moves, .rule_count = G_N_ELEMENTS(moves)},
  [TOY_WALL] = {.name = "wall", .title = "Wall", .rules = walls, .rule_count = G_N_ELEMENTS(walls)},
};

static const Quantity quantities[] = {
  [TOY_TICK_RATE] = TICK_RATE_QUANTITY(Toy, 60),
  [TOY_X] = {.name = "x", .label = "Across", .kind = VARIABLE, .field = FIELD(Toy, game.x)},
  [TOY_Y] = {.name = "y", .label = "Down", .kind = VARIABLE, .field = FIELD(Toy, game.y)},
  [TOY_SPEED] = {.name = "speed",
                 .label = "Speed",
                 .meaning = "How fast.",
                 .kind = PARAMETER,
                 .field = FIELD(Toy, game.speed),
                 .initial = 2,
                 .range = {0, 10, 1},
                 .limits = {0, 10}},
};

static void toy_tick(Tick *tick, G_GNUC_UNUSED void *state)
{
  tick_run(tick, TOY_MOVE);
  tick_run(tick, TOY_WALL);
}

static Controls toy_controls(G_GNUC_UNUSED const Machine *machine)
{
  return (Controls){.keys = KEY_BIT(KEY_DOWN)};
}

static const Scene toy = {
  .name = "toy",
  .width = 200,
  .height = 100,
  .layout = LAYOUT(Toy),
  .quantities = &(const QuantityTable)TABLE(quantities),
  .features = &(const FeatureTable)TABLE(features),
  .aids = &(const AidTable){0},
  .body = {.x = "x", .y = "y", .cell = {1, 1}},
  .tick = toy_tick,
  .controls = toy_controls,
};

static const Slider speed_slider = {.quantity = TOY_SPEED, .range = {0, 10, 1}};

/* Paused at tick 0, showing the rule that lacks its wall. */
static inline Play *toy_play(void)
{
  static GArray *sliders;
  static GArray *nothing;
  if (!sliders) {
    sliders = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Slider)), &speed_slider, 1);
    nothing = events_new();
  }
  Piece piece = {.machine = {.scene = &toy, .rules = {moves, &walls[VERSION_FIXED]}},
                 .bug_feature = TOY_WALL,
                 .bug_rules = {&walls[VERSION_BUGGY], &walls[VERSION_FIXED]},
                 .demo = nothing,
                 .ticks = 100,
                 .sliders = sliders,
                 .menus = nothing,
                 .plots = nothing};
  Play *play = play_new();
  play_load(play, piece, MODE_BUGGY);
  play_begin_run(play, NULL);
  play_pause(play);
  return play;
}

static inline double now(const Play *play, int quantity)
{
  return state_get(&play_first_shown(play)->now, &toy, quantity);
}

static inline void run_for(Play *play, int ticks)
{
  play_resume(play);
  for (int i = 0; i < ticks; i++)
    play_pass_time(play, 1.0001 / 60);
}

#define TEST(fact) g_test_add_func("/" #fact, fact)
