/* The moment of a press against the moment of leaving or reaching the ground. */
#include "i18n/i18n.h"
#include "scenes/platformer/view/notes.h"

/* A strip has a box for each tick. Its ticks count the distance from the ground: those up to 0 are
 * on it, and those after are in the air. */
enum {
  GROUND_TICKS = 6,
  AIR_TICKS = 20,
  TICK_WIDTH = 21,
  STRIP_LEFT = (PLATFORMER_WIDTH - (GROUND_TICKS + AIR_TICKS) * TICK_WIDTH) / 2,
  STRIP_TOP = 92,
  STRIP_HEIGHT = 24,
};

typedef struct {
  bool landing; /* time runs from the air to the ground, and not the other way */
  double margin;
  Press press;
} Strip;

static Box tick_box(const Strip *strip, double tick)
{
  double place = strip->landing ? AIR_TICKS - tick : GROUND_TICKS - 1 + tick;
  return (Box){STRIP_LEFT + place * TICK_WIDTH + 1, STRIP_TOP, TICK_WIDTH - 2, STRIP_HEIGHT};
}

static double tick_x(const Strip *strip, double tick)
{
  Box box = tick_box(strip, tick);
  return box.x + box.width / 2;
}

static void draw_ticks(Canvas *canvas, const Strip *strip)
{
  for (int tick = 1 - GROUND_TICKS; tick <= AIR_TICKS; tick++) {
    Box box = tick_box(strip, tick);
    canvas_box(canvas, box, (Pen){.ink = tick <= 0 ? INK_GOOD : INK_WALL});
    if (tick > 0 && tick <= strip->margin)
      canvas_box(canvas, (Box){box.x - 1, box.y - 8, TICK_WIDTH, 5}, (Pen){.ink = INK_GOLD});
  }

  double above = STRIP_TOP - 10;
  double margin = clamp(strip->margin, 0, AIR_TICKS);
  canvas_text(canvas, (Point){tick_x(strip, -2.5), above},
              (Lettering){.ink = INK_GOOD, .anchor = ANCHOR_BOTTOM}, "%s", _("ground"));
  canvas_text(canvas, (Point){tick_x(strip, 19), above},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_BOTTOM}, "%s", _("air"));
  canvas_text(canvas, (Point){tick_x(strip, fmax(margin / 2 + 0.5, 4)), above},
              (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_BOTTOM}, _("margin: %s"),
              number_rounded(strip->margin, 0).text);
}

static char *verdict_text(const Strip *strip)
{
  Press press = strip->press;
  if (strip->landing)
    return g_strdup_printf(
      press.jumped ? _("✓ %d ticks early: jumps") : _("✗ %d ticks early: lost"), press.ticks);
  return g_strdup_printf(press.jumped ? _("✓ %d ticks late: jumps") : _("✗ %d ticks late: lost"),
                         press.ticks);
}

static void draw_press(Canvas *canvas, const Strip *strip)
{
  const Press *press = &strip->press;
  Ink ink = press->jumped ? INK_GOOD : INK_BAD;
  int tick = MIN(press->ticks, AIR_TICKS);
  Point tip = {tick_x(strip, tick), STRIP_TOP + STRIP_HEIGHT + 2};
  Point tail = {tip.x, tip.y + 20};
  g_autofree char *verdict = verdict_text(strip);

  canvas_box(canvas, tick_box(strip, tick), (Pen){.ink = INK_TEXT});
  mark_arrow(canvas, tail, tip, (Pen){.ink = ink, .width = 3});
  canvas_text(canvas, tail,
              (Lettering){.ink = ink, .anchor = ANCHOR_TOP, .bold = true, .label = true}, "%s",
              verdict);

  canvas_box(canvas, player_box(press->place), (Pen){.ink = ink, .width = 1.5, .dashed = true});
  canvas_text(canvas, (Point){press->place.x - 14, press->place.y - 30},
              (Lettering){.ink = ink, .anchor = ANCHOR_RIGHT, .label = true}, "%s",
              _("pressed here"));
}

static void draw_strip(Canvas *canvas, Strip strip)
{
  draw_ticks(canvas, &strip);
  if (strip.press.ticks > 0)
    draw_press(canvas, &strip);
}

/* Where the strip has got to, while the player is falling off a ledge. */
static void draw_now(Canvas *canvas, const JumpMeasures *jumps)
{
  if (jumps->since_ground > 0 && jumps->since_ground <= AIR_TICKS)
    canvas_box(canvas, tick_box(&(Strip){0}, jumps->since_ground), (Pen){.ink = INK_MUTED});
}

static void draw_clock(Canvas *canvas, double y, const char *name, double ticks, Ink ink)
{
  Lettering lettering = {.ink = ink, .anchor = ANCHOR_LEFT, .monospace = true};
  canvas_text(canvas, (Point){30, y}, lettering, "%s", name);
  canvas_box(canvas, (Box){30, y + 16, 540, 12}, (Pen){.ink = INK_GRID});
  canvas_box(canvas, (Box){30, y + 16, clamp(ticks * 9, 0, 540), 12}, (Pen){.ink = ink});
  lettering.anchor = ANCHOR_RIGHT;
  canvas_text(canvas, (Point){570, y}, lettering, "%s",
              ticks >= LONG_AGO ? "LONG_AGO" : number_rounded(ticks, 0).text);
}

void platformer_note_timing(Canvas *canvas, const Moment *moment)
{
  const PlatformerState *state = platformer_of(moment);
  const Platformer *game = &state->game;

  if (moment_shows(moment, PLATFORMER_AID_CLOCKS)) {
    draw_clock(canvas, 105, "since_ground", game->player.since_ground, INK_Y);
    draw_clock(canvas, 160, "since_press", game->player.since_press, INK_X);
  }
  if (moment_shows(moment, PLATFORMER_AID_COYOTE)) {
    draw_strip(canvas, (Strip){.margin = game->coyote, .press = state->jumps.late});
    draw_now(canvas, &state->jumps);
  }
  if (moment_shows(moment, PLATFORMER_AID_BUFFER))
    draw_strip(canvas,
               (Strip){.landing = true, .margin = game->buffer, .press = state->jumps.early});
}
