/* A scene is a kind of game: its state, its quantities, its features and their rules.
 * The rest of Rebote knows only this about one. To add one, see docs/contributors/scenes.md. */
#pragma once

#include "engine/event.h"
#include "engine/quantity.h"
#include "engine/sound.h"

enum {
  MAX_FEATURES = 24,
  MAX_QUANTITIES = 256,
  MAX_FINDINGS = 256,
};

typedef struct Batch Batch;
typedef struct GameScene GameScene;
typedef struct Machine Machine;
typedef struct State State;
typedef struct Tick Tick;

/* Which of the learner's input a game listens to. */
typedef struct {
  KeySet keys;
  bool pointer;
} Controls;

/* One C file. The build makes one of these for each file under a scene's rules/. */
typedef struct RuleCode {
  const char *file; /* "walls/edge.c" */
  const char *source;
  void (*run)(void *game);
  /* A rule that is not built in has these in place of `run`. It may set the tick's error. */
  void (*interpret)(Tick *tick, int feature);
  Controls (*controls)(const struct RuleCode *code);
  /* These three are only for an edited rule, or one from a file. */
  guint serial;     /* no other edited rule has it */
  const char *path; /* that its errors start with, or NULL */
  int is_halted;    /* atomic; see edited_rule_halt() */
} RuleCode;

/* One way to do a feature. */
typedef struct {
  const char *name;
  const char *title;       /* marked with N_() */
  const char *explanation; /* marked with N_() */
  const RuleCode *code;
  /* For an edited rule, the name of the rule whose text it began as; else NULL. */
  const char *stands_in_for;
} Rule;

/* One place in the tick. Its rules all define the same function: its name, with _ for -. */
typedef struct {
  const char *name;
  const char *title; /* marked with N_() */
  const Rule *rules;
  int rule_count;
} Feature;

/* What a study found, in an order that the scene's view knows. */
typedef struct {
  int count;
  double values[MAX_FINDINGS];
} Findings;

/* An experiment on copies of the state, such as a thousand returns against each opponent. */
typedef struct {
  bool (*carry_out)(const Machine *machine, const State *state, Findings *findings, GError **error);
  /* A live study is redone at every tick. Others are redone when a slider moves, in a thread. */
  bool live;
  /* A name, label and unit for each of its first values, by which conditions can test them. */
  const Quantity *figures;
  int figure_count;
} Study;

/* Something invisible that a step can ask to have drawn. */
typedef struct {
  const char *name;
  const char *meaning; /* marked with N_() */
  const Study *study;  /* when drawing it needs one; a step has at most one study */
} Aid;

/* Every scene has these, drawn from its Body. Its own aids are numbered from FIRST_SCENE_AID. */
enum {
  AID_TRAIL,
  AID_PATH,
  AID_VELOCITY,
  AID_LENS,
  FIRST_SCENE_AID,
};

#define COMMON_AIDS                                                                                \
  [AID_TRAIL] = {.name = "trail", .meaning = N_("A dot for each of the latest ticks.")},           \
  [AID_PATH] = {.name = "path", .meaning = N_("A long line through where it has been.")},          \
  [AID_VELOCITY] = {.name = "velocity", .meaning = N_("The velocity, as an arrow.")},              \
  [AID_LENS] = {.name = "lens", .meaning = N_("A magnified view that follows it.")}

/* The thing to keep an eye on, as quantity names. Trails, look-ahead and dragging follow it. */
typedef struct {
  const char *x, *y;
  const char *vx, *vy;       /* optional */
  const char *speed, *angle; /* optional: dragging sets these where vx and vy follow them */
  Point origin;              /* it is drawn at origin + (x, y) · cell */
  Point cell;                /* (1, 1) unless it moves on a grid */
  double radius;             /* on the stage */
  double arrow_scale;        /* the arrow's length on the stage for a velocity of 1 */
} Body;

/* Where the engine finds its own parts of a scene's state. */
typedef struct {
  size_t size, game_size;
  size_t input, random, lesson, tick_rate;
} Layout;

/* For a struct whose first member, `game`, is what rules get, and whose others are measures. */
#define LAYOUT(Type)                                                                               \
  {                                                                                                \
    .size = sizeof(Type), .game_size = sizeof(((Type *)0)->game),                                  \
    .input = offsetof(Type, game.input), .random = offsetof(Type, game.random),                    \
    .lesson = offsetof(Type, game.lesson), .tick_rate = offsetof(Type, game.tick_rate),            \
  }

/* What a clock can keep up with, in ticks a second. */
#define SLOWEST_TICK_RATE 0.1
#define FASTEST_TICK_RATE 2000
#define USUAL_TICK_RATE 60

#define TICK_RATE_QUANTITY(Type, ticks_a_second)                                                   \
  {                                                                                                \
    .name = "tick.rate", .label = N_("Ticks"),                                                     \
    .meaning = N_("How many times a second the game's loop runs."), .kind = PARAMETER,             \
    .unit = UNIT_PER_SECOND, .field = FIELD(Type, game.tick_rate), .initial = (ticks_a_second),    \
    .range = {1, 120, 1}, .limits = {SLOWEST_TICK_RATE, FASTEST_TICK_RATE},                        \
  }

typedef struct {
  const Quantity *rows;
  int count;
} QuantityTable;

typedef struct {
  const Feature *rows; /* in the order of the tick */
  int count;
} FeatureTable;

typedef struct {
  const Aid *rows;
  int count;
} AidTable;

/* What a name in the rules means, when it is no quantity: a map, a list, a helper function. */
typedef struct {
  /* "list_has" or "LEFT"; a path with no indices, "game.bricks.x"; or any such field, ".x" */
  const char *name;
  const char *meaning; /* marked with N_() */
} Term;

typedef struct {
  const Term *rows;
  int count;
} TermTable;

#define TABLE(array)                                                                               \
  {                                                                                                \
    .rows = (array), .count = G_N_ELEMENTS(array)                                                  \
  }

typedef struct Scene {
  const char *name;
  const char *type_name; /* of what rules get: "Court" */
  double width, height;
  Layout layout;
  const QuantityTable *quantities;
  const FeatureTable *features;
  const AidTable *aids;
  const TermTable *terms; /* may be NULL */
  Body body;
  GameScene *game; /* if it plays game files: see game/scene.h */

  /* The whole tick: calls the features with tick_run(), then takes the measures. */
  void (*tick)(Tick *tick, void *state);

  /* The rest are optional. */

  /* Builds what no quantity holds, such as a map, once the starting values are in. */
  void (*start)(Tick *tick, void *state);
  /* Brings followers up to date: after start, and after a slider or a drag changes a value. */
  void (*settle)(Tick *tick, void *state);
  /* Hears each key, pointer and focus event just before its tick, once game.input has it. */
  void (*hear)(Tick *tick, void *state, const Event *event);
  /* What to set instead, when under these rules the quantity only follows others; else NULL. */
  const char *(*leader)(const Machine *machine, const char *quantity);
  /* The share of its usual speed at which the clock should leave this state, so that a person can
   * keep up. No run depends on it. */
  double (*haste)(const Machine *machine, const State *state);
  /* What these rules listen to. Without it, nothing. */
  Controls (*controls)(const Machine *machine);
  /* Puts counts and indices back in range after a rule that we did not write has had the state. */
  void (*repair)(void *state);
  /* Counts its hits, points and wins, for the Cheers at that place in its state: see cheers.h. */
  struct Tally (*tally)(const Machine *machine, const void *state);
  size_t cheers_offset;
  /* The sounds of the tick that led to this state. Returns how many. */
  int (*sounds)(const struct Scene *scene, const State *now, Sound sounds[MAX_SOUNDS_IN_A_TICK]);
  /* In place of the search of its table, for a scene that adds quantities when asked for them. */
  int (*find_quantity)(const struct Scene *scene, const char *name, GError **error);
} Scene;

static inline bool scene_is_game(const Scene *scene)
{
  return scene->game != NULL;
}

/* Each gives an index, or -1 and an error that suggests the nearest name. */
int scene_find_quantity(const Scene *scene, const char *name, GError **error);
int scene_find_feature(const Scene *scene, const char *name, GError **error);
const Rule *feature_find_rule(const Feature *feature, const char *name, GError **error);

const Quantity *scene_quantity(const Scene *scene, int index);
const Feature *scene_feature(const Scene *scene, int index);

/* A set of aids, one bit each. */
typedef guint64 AidSet;

static inline bool aids_include(AidSet aids, int aid)
{
  return (aids >> aid) & 1;
}

/* The study that these aids need, or NULL. */
const Study *scene_study(const Scene *scene, AidSet aids);
