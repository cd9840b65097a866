/* Aids for falling and bouncing. */
#include "scenes/drop/view/notes.h"

#include "i18n/i18n.h"

void drop_note_ruler(Canvas *canvas)
{
  Lettering lettering = {.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .size = 0.85};
  for (int y = 100; y < DROP_HEIGHT; y += 100)
    canvas_text(canvas, (Point){8, y - canvas_line_height(canvas) / 2}, lettering, "y = %d", y);
}

static void note_speed(Canvas *canvas, const Moment *moment)
{
  const Ball *ball = &drop_of(moment)->game.ball;
  if (ball->y < -ball->radius || ball->y > DROP_HEIGHT + ball->radius)
    return;

  Point tail = {ball->x - ball->radius - 12, ball->y};
  Point tip = {tail.x, tail.y + ball->vy * moment->machine->scene->body.arrow_scale};
  mark_arrow(canvas, tail, tip, (Pen){.ink = INK_Y});
  canvas_text(canvas, (Point){tail.x - 14, tail.y},
              (Lettering){.ink = INK_Y, .anchor = ANCHOR_RIGHT, .label = true}, "vy = %s",
              number_rounded(ball->vy, 1).text);
}

/* A staircase with one bar for each tick, from where the ball was to where it went. */
static void note_moves(Canvas *canvas, const Moment *moment)
{
  const DropState *drop = drop_of(moment);
  int count = MIN(moment->state->tick, MOVES_KEPT);
  for (int i = 0; i < count; i++) {
    double from = drop->flight.ys[i];
    double to = drop->flight.ys[i + 1];
    canvas_box(canvas, (Box){305 + 10 * i, fmin(from, to), 8, fabs(to - from)},
               (Pen){.ink = INK_Y, .fade = i == count - 1 ? 0 : 0.45});
  }
  if (count > 0)
    canvas_text(canvas, (Point){DROP_WIDTH - 14, 24},
                (Lettering){.ink = INK_TEXT, .anchor = ANCHOR_RIGHT, .label = true},
                _("Tick %d: moved %s px"), moment->state->tick,
                number_rounded(drop->flight.moved, 1).text);
}

static void note_depth(Canvas *canvas, const Moment *moment)
{
  const DropState *drop = drop_of(moment);
  if (drop->flight.height > 0.05)
    return;
  canvas_text(canvas, (Point){drop->game.ball.x + 36, drop->game.floor.top - 26},
              (Lettering){.ink = look_ink(moment->look), .anchor = ANCHOR_LEFT, .label = true},
              _("Sunk: %s px"), number_rounded(drop->flight.sunk, 0).text);
}

/* The caption stays high up, clear of the sign that points at the lost ball. */
static void note_leap(Canvas *canvas, const Moment *moment)
{
  const Ball *ball = &drop_of(moment)->game.ball;
  Leap leap = drop_of(moment)->leap;
  if (leap.tick == 0)
    return;

  canvas_circle(canvas, (Point){ball->x, leap.from}, ball->radius, look_line(moment->look));
  canvas_circle(canvas, (Point){ball->x, leap.to}, ball->radius, look_line(moment->look));
  canvas_text(canvas, (Point){ball->x, 130},
              (Lettering){.ink = look_ink(moment->look), .label = true},
              _("Tick %d: from y = %s to %s"), leap.tick, number_rounded(leap.from, 0).text,
              number_rounded(leap.to, 0).text);
}

static void note_start(Canvas *canvas, const Moment *moment)
{
  double y = drop_of(moment)->flight.ys[0];
  canvas_box(canvas, (Box){0, y, DROP_WIDTH, canvas_pixels(canvas, 1)}, (Pen){.ink = INK_MUTED});
  canvas_text(canvas, (Point){8, y + 0.7 * canvas_line_height(canvas)},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .label = true},
              _("start: y = %s"), number_rounded(y, 0).text);
}

static void note_peaks(Canvas *canvas, const Moment *moment)
{
  const DropState *drop = drop_of(moment);
  Ink ink = look_ink(moment->look);
  double radius = drop->game.ball.radius;
  for (int i = 0; i < MIN(drop->peaks.count, PEAKS_KEPT); i++) {
    Point peak = {335 + 60 * i, drop->peaks.ys[i]};
    canvas_box(canvas,
               (Box){peak.x - 1, peak.y + radius, 2, drop->game.floor.top - peak.y - radius},
               (Pen){.ink = ink, .fade = 0.7});
    canvas_circle(canvas, peak, radius, look_line(moment->look));
    canvas_text(canvas, (Point){peak.x, fmax(peak.y + radius, 0) + 8},
                (Lettering){.ink = ink, .anchor = ANCHOR_TOP, .size = 0.85, .label = true}, "%s",
                number_rounded(peak.y, 0).text);
  }
}

static void note_rebound(Canvas *canvas, const Moment *moment)
{
  const DropState *drop = drop_of(moment);
  Lettering lettering = {.ink = look_ink(moment->look), .label = true};
  if (drop->bounce.count == 0)
    return;

  canvas_text(canvas, under_floor(canvas, 0), lettering, _("Bounces: %d"), drop->bounce.count);
  if (drop->flight.still > 1)
    canvas_text(canvas, under_floor(canvas, 1), lettering, "%s", _("At rest"));
  else
    canvas_text(canvas, under_floor(canvas, 1), lettering, _("Arrived at %s, left at %s"),
                number_rounded(drop->bounce.impact, 1).text,
                number_rounded(drop->bounce.rebound, 1).text);
}

void drop_note_aids(Canvas *canvas, const Moment *moment)
{
  static void (*const notes[DROP_AID_COUNT])(Canvas *, const Moment *) = {
    [DROP_AID_SPEED] = note_speed,     [DROP_AID_MOVES] = note_moves, [DROP_AID_DEPTH] = note_depth,
    [DROP_AID_LEAP] = note_leap,       [DROP_AID_START] = note_start, [DROP_AID_PEAKS] = note_peaks,
    [DROP_AID_REBOUND] = note_rebound,
  };
  for (int aid = 0; aid < DROP_AID_COUNT; aid++) {
    if (notes[aid] && moment_shows(moment, aid)) {
      notes[aid](canvas, moment);
      canvas_next_layer(canvas);
    }
  }
}
