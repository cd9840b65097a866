/* The game of hoops. */
#include "i18n/i18n.h"
#include "scenes/drop/view/notes.h"

enum {
  VERDICT_TICKS = 20,
};

/* Seen from the side: two rims, and the opening between them. */
static void draw_hoop(Canvas *canvas, Hoop hoop, Ink ink)
{
  double top = hoop.y - hoop.size / 2;
  canvas_box(canvas, (Box){hoop.x - 5, top, 10, hoop.size}, (Pen){.ink = ink, .fade = 0.75});
  canvas_box(canvas, (Box){hoop.x - 10, top - 8, 20, 8}, (Pen){.ink = ink});
  canvas_box(canvas, (Box){hoop.x - 10, top + hoop.size, 20, 8}, (Pen){.ink = ink});
}

/* The last hoop stays where it met the ball for a moment, to show by how much it was missed. */
static void draw_verdict(Canvas *canvas, const DropState *drop)
{
  Hoop hoop = drop->past.hoop;
  bool scored = drop->game.streak > 0;
  Ink ink = scored ? INK_GOOD : INK_BAD;
  hoop.x = drop->game.ball.x;
  draw_hoop(canvas, hoop, ink);
  canvas_text(canvas, (Point){hoop.x + 32, hoop.y},
              (Lettering){.ink = ink, .size = 1.8, .bold = true}, "%s", scored ? "✓" : "✗");
}

void drop_draw_hoops(Canvas *canvas, const Moment *moment)
{
  const DropState *drop = drop_of(moment);
  canvas_text(canvas, under_floor(canvas, 0),
              (Lettering){.ink = INK_GOLD, .bold = true, .label = true}, _("Hoops in a row: %d"),
              drop->game.streak);
  canvas_text(canvas, under_floor(canvas, 1), (Lettering){.ink = INK_MUTED, .label = true},
              _("Best: %d"), drop->best_streak);
  draw_hoop(canvas, drop->game.hoop, INK_GOLD);
  if (drop->past.tick > 0 && moment->state->tick - drop->past.tick < VERDICT_TICKS)
    draw_verdict(canvas, drop);
}
