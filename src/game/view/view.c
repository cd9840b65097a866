#include "game/view/view.h"

#include "engine/body.h"
#include "game/game.h"
#include "game/view/frame-painting.h"
#include "game/view/outlines.h"
#include "i18n/i18n.h"

/* Whoever runs the game tells of its faults, so here they are passed over. */
static void draw_frame(Canvas *canvas, const Moment *moment)
{
  Frame *frame = canvas_frame(canvas);
  if (!frame)
    return;
  game_draw(moment->machine, moment->exact, moment->aids, frame, NULL);
  guint shown = frame_affordable(frame);
  if (shown < frame->drawn->len)
    canvas_text(
      canvas, (Point){GAME_WIDTH / 2.0, GAME_HEIGHT},
      (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_BOTTOM, .label = true, .bubble = true},
      _("Too much to paint in time: only the first %u of %u things are shown"), shown,
      frame->drawn->len);
}

static Point scroll(const Moment *moment)
{
  g_autoptr(Frame) frame = frame_new();
  game_draw(moment->machine, moment->exact, 0, frame, NULL);
  return frame_camera_at(frame, body_place(moment->machine->scene, moment->exact));
}

const View game_view = {.ground = draw_frame, .scroll = scroll};

void game_draw_still(Canvas *canvas, const Machine *machine, const State *state, Box window)
{
  canvas_use_camera(canvas, camera_fitting((Box){0, 0, GAME_WIDTH, GAME_HEIGHT}, window));
  draw_frame(canvas, &(Moment){.machine = machine, .state = state, .exact = state});
}

void game_paint_still(const Machine *machine, const State *state, Box box, cairo_t *cr)
{
  /* A recording or a PDF does not say how many dots it will have. */
  cairo_surface_t *target = cairo_get_target(cr);
  double device_scale = 4;
  if (cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_get_device_scale(target, &device_scale, NULL);

  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.device_scale = device_scale, .text_size = 12});
  game_draw_still(canvas, machine, state, box);
  canvas_paint(canvas, cr);
}
