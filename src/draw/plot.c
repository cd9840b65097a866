#include "draw/plot.h"

#include "draw/stage.h"
#include "i18n/i18n.h"

#include <math.h>

enum {
  MOST_POINTS = 384,
  PIECE = MAX_SHAPE_POINTS - 1,
};

/* The part of the plane that is shown, and where. */
typedef struct {
  int first, last;
  double low, high;
  Box inside;
} Axes;

static int page_start(const Plot *plot)
{
  return MAX(plot->cursor - 1, 0) / plot->span * plot->span;
}

static double value_at(const Plot *plot, const PlotLine *line, int tick)
{
  const Samples *samples = tick > plot->cursor ? &line->ahead : &line->behind;
  if (tick < samples->first_tick || tick >= samples->first_tick + samples->count)
    return NAN;
  return samples_at(samples, tick, plot->column) * unit_scale(plot->quantity->unit);
}

/* The next round number out from 0. Few are round, so the axis seldom has to change. */
static double round_outward(double value, Unit unit)
{
  double size = fabs(value);
  if (size < 1e-9)
    return 0;
  if ((unit == UNIT_RADIANS || unit == UNIT_DEGREES) && size > 10 && size < 1000)
    return copysign(90 * ceil(size / 90), value);
  static const double rounds[] = {1, 2, 4, 6, 10};
  double power = pow(10, floor(log10(size)));
  size_t i = 0;
  while (i + 1 < G_N_ELEMENTS(rounds) && rounds[i] * power < size - 1e-9)
    i++;
  return copysign(rounds[i] * power, value);
}

static void find_range(const Plot *plot, Axes *axes)
{
  for (int i = 0; i < plot->line_count; i++) {
    int from = MIN(axes->first, plot->lines[i].behind.first_tick);
    for (int tick = MAX(from, plot->cursor - plot->span); tick <= axes->last; tick++) {
      double value = value_at(plot, &plot->lines[i], tick);
      if (isfinite(value)) {
        axes->low = MIN(axes->low, value);
        axes->high = MAX(axes->high, value);
      }
    }
  }
  axes->low = round_outward(axes->low, plot->quantity->unit);
  axes->high = round_outward(axes->high, plot->quantity->unit);
  if (axes->high == axes->low)
    axes->high = 1;
}

static Point place_of(const Plot *plot, const Axes *axes, int tick, double value)
{
  Box box = axes->inside;
  return (Point){box.x + box.width * (tick - axes->first) / plot->span,
                 box.y + box.height * (axes->high - value) / (axes->high - axes->low)};
}

static void draw_axes(Canvas *canvas, const Plot *plot, const Axes *axes)
{
  Box box = axes->inside;
  Pen axis = {.ink = INK_MUTED, .fade = 0.3};
  double zero = place_of(plot, axes, axes->first, 0).y;
  canvas_box(canvas, (Box){box.x, box.y, 1, box.height}, axis);
  canvas_box(canvas, (Box){box.x, zero, box.width, 1}, axis);

  Lettering small = {.ink = INK_MUTED, .size = 0.8, .anchor = ANCHOR_RIGHT};
  double line = canvas_line_height(canvas) * 0.7;
  canvas_text(canvas, (Point){box.x - 4, box.y}, small, "%s", number_rounded(axes->high, 3).text);
  canvas_text(canvas, (Point){box.x - 4, box.y + box.height}, small, "%s",
              number_rounded(axes->low, 3).text);
  if (zero > box.y + line && zero < box.y + box.height - line)
    canvas_text(canvas, (Point){box.x - 4, zero}, small, "0");

  double under = box.y + box.height + line;
  canvas_text(canvas, (Point){box.x + box.width, under}, small, "%d", axes->first + plot->span);
  small.anchor = ANCHOR_LEFT;
  canvas_text(canvas, (Point){box.x, under}, small, "%d", axes->first);
  small.anchor = ANCHOR_CENTRE;
  canvas_text(canvas, (Point){box.x + box.width / 2, under}, small, "%s", _("tick"));
}

/* Pieces start at fixed ticks, so that only the newest changes from one frame to the next. */
static void draw_line(Canvas *canvas, const Plot *plot, const Axes *axes, const PlotLine *line)
{
  Pen pen = look_line(line->look);
  pen.ink = line->look == LOOK_PLAIN ? INK_FIXED : pen.ink;
  pen.width = 1.75;
  int stride = plot->span / MOST_POINTS + 1;
  for (int first = axes->first; first < axes->last; first += PIECE * stride) {
    Point points[MAX_SHAPE_POINTS];
    int count = 0;
    for (int tick = first; count < MAX_SHAPE_POINTS && tick <= axes->last; tick += stride)
      points[count++] = place_of(plot, axes, tick, value_at(plot, line, tick));
    canvas_path(canvas, points, count, pen);
  }
  canvas_next_layer(canvas);
}

static void draw_legend(Canvas *canvas, const Plot *plot, Box window)
{
  double middle = window.y + canvas_line_height(canvas) / 2;
  canvas_text(canvas, (Point){window.x + 4, middle},
              (Lettering){.ink = INK_MUTED, .size = 0.8, .anchor = ANCHOR_LEFT}, "%s",
              unit_name(plot->quantity->unit));
  for (int i = 0; plot->line_count > 1 && i < plot->line_count; i++) {
    Look look = plot->lines[i].look;
    Point end = {window.x + window.width - 4 - 44 * (plot->line_count - 1 - i), middle};
    canvas_line(canvas, (Point){end.x - 20, middle}, end, look_line(look));
    canvas_text(canvas, (Point){end.x - 20, middle},
                (Lettering){.ink = look_ink(look), .size = 0.8, .anchor = ANCHOR_RIGHT}, "%s",
                look_sign(look).text);
  }
}

Box plot_draw(Canvas *canvas, const Plot *plot, Box window)
{
  canvas_use_camera(canvas, (Camera){.window = window, .scale = 1});
  double line = canvas_line_height(canvas);
  Axes axes = {.first = page_start(plot),
               .inside = {window.x + round(1.7 * line), window.y + round(1.3 * line),
                          window.width - round(1.7 * line) - 6, window.height - round(2.4 * line)}};
  axes.last = MIN(axes.first + plot->span, plot->last_tick);
  find_range(plot, &axes);

  draw_legend(canvas, plot, window);
  draw_axes(canvas, plot, &axes);
  canvas_next_layer(canvas);
  for (int i = plot->line_count - 1; i >= 0; i--)
    draw_line(canvas, plot, &axes, &plot->lines[i]);
  double x = place_of(plot, &axes, plot->cursor, 0).x;
  canvas_box(canvas, (Box){x, axes.inside.y, 1, axes.inside.height},
             (Pen){.ink = INK_TEXT, .fade = 0.4});
  return axes.inside;
}

int plot_tick_at(const Plot *plot, Box inside, double x)
{
  int first = page_start(plot);
  return first +
         (int)clamp(round((x - inside.x) / inside.width * plot->span), first > 0, plot->span);
}
