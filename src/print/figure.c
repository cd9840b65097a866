#include "print/figure.h"

#include "engine/body.h"
#include "i18n/i18n.h"

enum {
  /* In the canvas's pixels. */
  USUAL_WIDTH = 360,
  LARGE_WIDTH = 480,
  CAPTION_HEIGHT = 20,
  TEXT_SIZE = 14,
};

static const double POINTS_PER_PIXEL = 0.61;

void figure_clear(Figure *figure)
{
  g_clear_pointer(&figure->track, track_free);
}

bool figure_take(Figure *figure, const Step *step, Version version, const Variation *variation,
                 int tick, GError **error)
{
  figure->step = step;
  figure->track = track_new(step_piece_of(step, version), version, variation);
  return track_go(figure->track, MAX(tick, 0), error) && track_study(figure->track, error);
}

static const Scene *scene_of(const Figure *figure)
{
  return figure->step->machine.scene;
}

static Box window_of(const Figure *figure)
{
  double width = figure->large ? LARGE_WIDTH : USUAL_WIDTH;
  return (Box){0, 0, width, round(width * scene_of(figure)->height / scene_of(figure)->width)};
}

static void draw_marks(Canvas *canvas, const Figure *figure)
{
  const Goal *goal = figure->step->goal;
  if (figure->target && goal && goal->target.size.x > 0) {
    Area area = goal->target;
    canvas_box(canvas, (Box){area.corner.x, area.corner.y, area.size.x, area.size.y},
               (Pen){.ink = INK_GOLD, .width = 2});
  }
  if (figure->ring > 0)
    canvas_circle(canvas, body_place(scene_of(figure), &figure->track->now), figure->ring,
                  (Pen){.ink = INK_GOOD, .width = 2, .dashed = true});
}

static void draw_frame(Canvas *canvas, const Figure *figure)
{
  Box window = window_of(figure);
  Box whole = {-1, -1, window.width + 2, window.height + CAPTION_HEIGHT + 2};
  canvas_use_camera(canvas, (Camera){.window = whole, .scale = 1});
  canvas_box(canvas, window, (Pen){.ink = INK_WALL, .width = 1});
  canvas_text(canvas, (Point){window.width, window.height + CAPTION_HEIGHT / 2.0},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_RIGHT, .height = 12}, _("tick %d"),
              figure->track->now.tick);
}

typedef struct {
  const Figure *figure;
  double scale;
} Scaled;

static void paint(cairo_t *cr, const void *data)
{
  const Scaled *scaled = data;
  const Figure *figure = scaled->figure;
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.theme = THEME_PAPER, .device_scale = 4, .text_size = TEXT_SIZE});
  State blend;
  Stage stage = track_stage(figure->track, 1, &blend);
  stage_draw(canvas, &stage, window_of(figure));
  draw_marks(canvas, figure);
  draw_frame(canvas, figure);
  cairo_scale(cr, scaled->scale, scaled->scale);
  canvas_paint(canvas, cr);
}

void figure_place(const Figure *figure, Paper *paper)
{
  bool compact = paper_is_compact(paper);
  if (!figure->track || (compact && !figure->large && figure->ring == 0))
    return;
  Box window = window_of(figure);
  Point size = {window.width, window.height + CAPTION_HEIGHT};
  Scaled scaled = {figure, compact ? paper_width(paper) / size.x : POINTS_PER_PIXEL};
  paper_picture(paper, point_scaled(size, scaled.scale), paint, &scaled);
  if (compact)
    paper_pass_picture(paper);
}
