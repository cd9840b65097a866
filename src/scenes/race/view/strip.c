/* A computer's latest frames as blocks along a line of time. */
#include "scenes/race/view/parts.h"

enum {
  STRIP_LEFT = 16,
  STRIP_WIDTH = RACE_WIDTH - 2 * STRIP_LEFT,
  STRIP_HEIGHT = 38,
  MOST_DOTS = 8,
};

static double strip_x(int ticks)
{
  return STRIP_LEFT + (double)ticks * STRIP_WIDTH / STRIP_TICKS;
}

static void draw_updates(Canvas *canvas, Box block, int count)
{
  for (int i = 0; i < count; i++) {
    double x = block.x + block.width * (i + 0.5) / count;
    canvas_box(canvas, (Box){x - 5, block.y + block.height / 2 - 5, 10, 10},
               (Pen){.ink = INK_GOLD});
  }
}

void race_draw_strip(Canvas *canvas, const Moment *moment, const Computer *computer, double floor_y)
{
  int now = moment->state->tick > 0 ? (moment->state->tick - 1) % STRIP_TICKS + 1 : 0;
  double top = floor_y - STRIP_HEIGHT - 4;
  canvas_box(canvas, (Box){strip_x(now) - 1, top - 4, 2, STRIP_HEIGHT + 8}, (Pen){.ink = INK_TEXT});

  bool with_updates = moment_shows(moment, RACE_AID_SAVINGS);
  int begun = 0;
  for (int ended = 1; ended <= STRIP_TICKS; ended++) {
    StripMark mark = computer->strip[ended - 1];
    if (!mark.drawn)
      continue;
    Box block = {strip_x(begun) + 2, top, strip_x(ended) - strip_x(begun) - 4, STRIP_HEIGHT};
    /* Blocks ahead of the line are left from its last sweep. */
    canvas_box(canvas, block, (Pen){.ink = INK_Y, .fade = ended > now ? 0.88 : 0.55});
    if (with_updates)
      draw_updates(canvas, block, MIN(mark.updates, MOST_DOTS));
    begun = ended;
  }
}
