#include "scenes/splashes.h"

#include "engine/body.h"

typedef struct {
  Ink ink;
  int sparks;
  double seconds;
  double reach; /* of the sparks, on the stage */
} Splash;

static const Splash splashes[CHEER_COUNT] = {
  [CHEER_BUMP] = {.ink = INK_MUTED, .sparks = 5, .seconds = 0.2, .reach = 16},
  [CHEER_HIT] = {.ink = INK_TEXT, .sparks = 8, .seconds = 0.3, .reach = 30},
  [CHEER_POINT] = {.ink = INK_GOLD, .sparks = 10, .seconds = 0.6, .reach = 42},
  [CHEER_HURT] = {.ink = INK_BAD, .sparks = 10, .seconds = 0.5, .reach = 42},
  [CHEER_LOSS] = {.ink = INK_BAD, .sparks = 18, .seconds = 0.9, .reach = 90},
  [CHEER_WIN] = {.ink = INK_GOLD, .sparks = 48, .seconds = 3},
};

enum {
  MARGIN = 22,
};

/* From 0 when it happens to 1 when its splash is over. */
static double age_of(const Moment *moment, const Cheers *cheers, CheerKind kind)
{
  int tick = cheers->latest[kind].tick;
  double ticks = splashes[kind].seconds * state_tick_rate(moment->state, moment->machine->scene);
  return tick > 0 && ticks > 0 ? fmin((moment->state->tick - tick) / ticks, 1) : 1;
}

/* Multiples of an irrational number scatter evenly from 0 to 1, with no dice. */
static double scattered(int index, double irrational)
{
  return fmod(index * irrational, 1);
}

static void draw_sparks(Canvas *canvas, const Splash *splash, Point centre, double age)
{
  double flown = splash->reach * (1 - (1 - age) * (1 - age));
  double side = 1 + 4 * (1 - age);
  for (int i = 0; i < splash->sparks; i++) {
    Point spark = point_toward(centre, 2 * PI * i / splash->sparks,
                               6 + flown * (0.6 + 0.4 * scattered(i, 0.618)));
    canvas_box(canvas, (Box){spark.x - side / 2, spark.y - side / 2, side, side},
               (Pen){.ink = splash->ink});
  }
}

static void draw_confetti(Canvas *canvas, const Scene *scene, double age)
{
  static const Ink inks[] = {INK_GOLD, INK_X, INK_Y, INK_ANGLE};
  for (int i = 0; i < splashes[CHEER_WIN].sparks; i++) {
    double fallen = 1.7 * age - 0.7 * scattered(i, 0.414);
    double flutter = sin(i + 25 * age);
    if (fallen > 0 && fallen < 1)
      canvas_box(canvas,
                 (Box){scattered(i, 0.618) * (scene->width - 2 * MARGIN) + MARGIN + 9 * flutter,
                       fallen * (scene->height - 8), 7, 2 + 6 * fabs(flutter)},
                 (Pen){.ink = inks[i % G_N_ELEMENTS(inks)]});
  }
}

static void draw_splash(Canvas *canvas, const Scene *scene, const Cheers *cheers, CheerKind kind,
                        double age)
{
  Cheer cheer = cheers->latest[kind];
  const Splash *splash = &splashes[kind];
  Point place = body_to_stage(scene, (Point){cheer.x, cheer.y});
  place = (Point){clamp(place.x, 0, scene->width), clamp(place.y, 0, scene->height)};
  bool still = canvas_is_still(canvas);

  if (still && kind == CHEER_WIN)
    canvas_box(canvas, (Box){3, 3, scene->width - 6, scene->height - 6},
               (Pen){.ink = splash->ink, .width = 4});
  else if (still)
    canvas_circle(canvas, place, splash->reach / 2, (Pen){.ink = splash->ink, .width = 2});
  else if (kind == CHEER_WIN)
    draw_confetti(canvas, scene, age);
  else
    draw_sparks(canvas, splash, place, age);

  if (kind == CHEER_POINT)
    canvas_text(canvas,
                (Point){clamp(place.x, MARGIN, scene->width - MARGIN),
                        fmax(place.y - MARGIN * (still ? 1.5 : 1 + age), MARGIN)},
                (Lettering){.ink = splash->ink, .size = 1.3, .bold = true}, "+%d", cheers->points);
}

void splashes_draw(Canvas *canvas, const Moment *moment, const Cheers *cheers)
{
  canvas_next_layer(canvas);
  for (CheerKind kind = 0; kind < CHEER_COUNT; kind++) {
    double age = age_of(moment, cheers, kind);
    if (age < 1)
      draw_splash(canvas, moment->machine->scene, cheers, kind, age);
  }
}

double splash_hop(const Canvas *canvas, const Moment *moment, const Cheers *cheers)
{
  double age = age_of(moment, cheers, CHEER_WIN);
  return canvas_is_still(canvas) ? 0 : fabs(sin(6 * PI * age)) * (1 - age);
}
