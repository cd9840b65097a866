#include "wild.h"

#include "draw/plot.h"
#include "lesson/cases.h"
#include "play/track.h"
#include "play/words/glossary.h"
#include "play/words/tick-words.h"
#include "scribbler.h"

#include <float.h>
#include <string.h>

enum {
  WILD_TICKS = 90,
  LATEST_DELAY = 16,
};

/* A teacher's lesson can do any of these. */
enum {
  OTHER_RULES = 1 << 0,
  OTHER_FEATURES = 1 << 1,
  OTHER_AIDS = 1 << 2,
  OTHER_VALUES = 1 << 3,
  OTHER_INPUT = 1 << 4,
};

typedef enum {
  AWKWARD_DOUBLE,
  LIKELY_DOUBLE,
  RAW_DOUBLE,
  AWKWARD_INT,
  LIKELY_INT,
  RAW_INT,
  ONE_BYTE,
  VALUE_KINDS,
} ValueKind;

#define PICK(array, number) (array)[(number) % G_N_ELEMENTS(array)]

static void plan_value(const ScribblePlan *plan, Scribble *scribble)
{
  static const double doubles[] = {NAN, INFINITY, DBL_MAX, 1e300,  1e154,  1e19, 1e16, 3e9,
                                   2e9, 1e6,      1e-9,    1e-300, 1e-320, 0,    1,    PI};
  static const int ints[] = {G_MAXINT, G_MININT, G_MAXINT - 1, -G_MAXINT, 1 << 30, -(1 << 30),
                             65536,    1000,     -1000,        -1,        0};
  ValueKind kind = plan->kind % VALUE_KINDS;
  int likely = plan->pick - 32;
  double real = kind == LIKELY_DOUBLE ? likely * (plan->raw[0] / 32.0)
                                      : PICK(doubles, plan->pick / 2) * (plan->pick % 2 ? -1 : 1);
  int whole = kind == LIKELY_INT ? likely % (1 + plan->raw[0]) : PICK(ints, plan->pick);

  const void *const values[VALUE_KINDS] = {
    [AWKWARD_DOUBLE] = &real, [LIKELY_DOUBLE] = &real, [RAW_DOUBLE] = plan->raw,
    [AWKWARD_INT] = &whole,   [LIKELY_INT] = &whole,   [RAW_INT] = plan->raw,
    [ONE_BYTE] = &plan->pick,
  };
  scribble->size = kind < AWKWARD_INT ? sizeof(double) : kind < ONE_BYTE ? sizeof(int) : 1;
  memcpy(scribble->value, values[kind], scribble->size);
}

/* Maps take up most of a game, so half of the scribbles aim at a quantity, or just beside one. */
static size_t plan_offset(const ScribblePlan *plan, const Scene *scene, size_t size)
{
  size_t offset = plan->place / 2;
  if (plan->place % 2) {
    const Quantity *quantity = scene_quantity(scene, plan->place / 8 % scene->quantities->count);
    offset = quantity->field.offset + (plan->place & 6 ? 0 : size);
  }
  return offset % scene->layout.game_size / size * size;
}

static Scribble plan_scribble(const ScribblePlan *plan, const Machine *machine, int calm_ticks)
{
  static const int durations[] = {1, 1, 2, 10, MAX_TICKS, MAX_TICKS};
  static const int copies[] = {1, 1, 1, 1, 2, 4, 16, MAX_SCENE_STATE};
  int features = machine->scene->features->count;
  Scribble scribble = {.feature = plan->feature % features, .copies = PICK(copies, plan->spread)};
  while (!machine->rules[scribble.feature])
    scribble.feature = (scribble.feature + 1) % features;

  /* Serves and studies call rules at tick 0. */
  scribble.first_tick = plan->delay % 4 == 0 ? 0 : calm_ticks + plan->delay / 4 % LATEST_DELAY;
  scribble.last_tick = scribble.first_tick + PICK(durations, plan->duration) - 1;
  scribble.instead_of_rule = plan->spread >= 192;
  plan_value(plan, &scribble);
  scribble.offset = plan_offset(plan, machine->scene, scribble.size);
  return scribble;
}

static void change_rules(Machine *machine, int changes, Random *random)
{
  for (int i = 0; i < machine->scene->features->count; i++) {
    const Feature *feature = scene_feature(machine->scene, i);
    const Rule *other = &feature->rules[random_below(random, feature->rule_count)];
    if (changes & OTHER_FEATURES && random_chance(random, 0.25))
      machine->rules[i] = machine->rules[i] ? NULL : other;
    else if (changes & OTHER_RULES && machine->rules[i])
      machine->rules[i] = other;
  }
}

/* Any that need no study, and one that may. */
static AidSet random_aids(const Scene *scene, Random *random)
{
  AidSet aids = (AidSet)1 << random_below(random, scene->aids->count);
  for (int aid = 0; aid < scene->aids->count; aid++)
    if (!scene->aids->rows[aid].study && random_chance(random, 0.3))
      aids |= (AidSet)1 << aid;
  return aids;
}

/* At the start, or as a slider moves in the middle of the run. */
static void change_values(const Machine *machine, Variation *variation, int ticks, Random *random)
{
  for (int i = 0; i < machine->scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(machine->scene, i);
    Range range = quantity->range;
    if (range.step == 0 || !random_chance(random, 0.2) || !machine_can_set(machine, i, NULL))
      continue;
    double span = range.high - range.low;
    double beyond_the_ends = round(random_between(random, -0.3, 1.3) * span / range.step);
    Setting setting = {i, clamp(range.low + beyond_the_ends * range.step, range.low, range.high)};
    if (random_chance(random, 0.7))
      g_array_append_val(variation->settings, setting);
    else
      events_add(variation->events,
                 event_value(1 + random_below(random, ticks), EVENT_SET, i, setting.value));
  }
}

static void describe(const Track *track, Random *random)
{
  const Machine *machine = &track->piece.machine;
  g_free(body_in_brief(machine->scene, &track->now));
  for (int feature = 0; feature < machine->scene->features->count; feature++) {
    g_free(changes_in_words(machine->scene, &track->log.features[feature], ", "));
    if (!machine->rules[feature] || !random_chance(random, 0.2))
      continue;
    const char *source = machine->rules[feature]->code->source;
    size_t place = (size_t)random_below(random, (int)strlen(source));
    g_free(glossary_explain(&track->piece, &track->now, source, place));
  }
}

static void draw_plots(Canvas *canvas, const Track *track, Box window)
{
  for (int column = FIRST_PLOT_COLUMN; column < track->column_count; column++) {
    Plot plot = {.quantity = scene_quantity(track->piece.machine.scene, track->columns[column]),
                 .column = column,
                 .lines = {{.behind = track_behind(track), .ahead = track_ahead(track)}},
                 .line_count = 1,
                 .cursor = track->now.tick,
                 .last_tick = track->now.tick,
                 .span = track->ticks_plotted};
    plot_draw(canvas, &plot, window);
  }
}

static void paint(const Canvas *canvas, Box window)
{
  cairo_surface_t *surface =
    cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)window.width, (int)window.height);
  cairo_t *cr = cairo_create(surface);
  canvas_paint(canvas, cr);
  g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                  cairo_status_to_string(CAIRO_STATUS_SUCCESS));
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void draw(const Track *track, Random *random)
{
  /* One canvas serves throughout, because loading its fonts takes longer than all the rest. */
  static Canvas *canvas;
  if (!canvas)
    canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = 1, .text_size = 14});

  Box window = {0, 0, 220, 160};
  State blend;
  Stage stage = track_stage(track, random_chance(random, 0.5) ? 1 : 0.5, &blend);
  stage.draggable = random_chance(random, 0.3);
  stage_draw(canvas, &stage, window);
  draw_plots(canvas, track, window);
  if (random_chance(random, 0.25))
    paint(canvas, window);
}

static void show(Track *track, int tick, bool with_slow_study, Random *random)
{
  const Study *study = scene_study(track->piece.machine.scene, track->piece.aids);
  g_assert_true(track_go(track, tick, NULL));
  if (study && (study->live || with_slow_study))
    g_assert_true(track_study(track, NULL));
  if (random_chance(random, 0.1))
    g_assert_true(track_look_ahead(track, NULL));
  draw(track, random);
  describe(track, random);
}

static bool has_any_rule(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (machine->rules[feature])
      return true;
  return false;
}

bool play_wildly(const Step *written, const WildPlan *plan, int scribble_count,
                 bool with_slow_study)
{
  const Scene *scene = written->machine.scene;
  Random random = {plan->seed};
  int ticks = plan->calm_ticks + WILD_TICKS;
  Variation variation = variation_new();
  variation.seed = plan->seed;

  Step step = *written;
  step.machine = step_machine(written, plan->version % VERSION_COUNT, &variation);
  change_rules(&step.machine, plan->changes, &random);
  if (plan->changes & OTHER_AIDS)
    step.aids = random_aids(scene, &random);
  RandomInput everything = {.keys = KEY_BIT(KEY_ENTER) - 1, .pointer = true, .blur = true};
  variation.events = plan->changes & OTHER_INPUT ? random_events(scene, everything, ticks, &random)
                                                 : g_array_copy(step.demo);
  if (plan->changes & OTHER_VALUES)
    change_values(&step.machine, &variation, ticks, &random);

  Scribble scribbles[MAX_SCRIBBLES];
  int count = has_any_rule(&step.machine) ? scribble_count : 0;
  for (int i = 0; i < count; i++)
    scribbles[i] = plan_scribble(&plan->scribbles[i], &step.machine, plan->calm_ticks);
  Machine scribbling = scribbling_machine(&step.machine, scribbles, count);
  memcpy(variation.rules, scribbling.rules, sizeof variation.rules);

  g_autoptr(Track) track = track_new(step_piece(&step), VERSION_FIXED, &variation);
  show(track, plan->calm_ticks + plan->shown_tick % (2 * LATEST_DELAY), with_slow_study, &random);
  show(track, ticks, false, &random);

  State tame;
  step_start(&step, &variation, &tame);
  Batch batch = {.ticks = 1 + ticks,
                 .events = (const Event *)variation.events->data,
                 .event_count = (int)variation.events->len};
  g_assert_true(machine_advance(&step.machine, &tame, &batch, NULL));
  variation_clear(&variation);
  return memcmp(tame.bytes, track->now.bytes, scene->layout.game_size) != 0;
}
