/* Aids for steering a paddle, and for the ball touching one. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

void court_draw_boxes(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  for (int side = 0; side < paddle_count(moment); side++) {
    const Paddle *paddle = court_paddle(&court->game, side);
    Point reach = court_reach(paddle, &court->game.ball);
    Box box = box_around((Point){paddle->x, paddle->y}, 2 * reach.x, 2 * reach.y);
    bool lit = court->paddles[side].touched && !moment->machine->rules[COURT_HIT];
    canvas_box(canvas, box, (Pen){.ink = INK_GOLD, .fade = lit ? 0.3 : 0.85});
    canvas_box(canvas, box, (Pen){.ink = INK_GOLD, .width = 1});
  }
}

static void note_steering(Canvas *canvas, const Moment *moment)
{
  const Paddle *paddle = &court_of(moment)->game.left;
  const Paddle *exact = &exact_court_of(moment)->game.left;
  double x = paddle->x + paddle->width / 2 + 20;

  canvas_box(canvas, (Box){0, paddle->target, x + 40, canvas_pixels(canvas, 2)},
             (Pen){.ink = INK_GOLD});
  canvas_text(canvas, (Point){x + 46, paddle->target},
              (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_LEFT, .label = true}, _("target: %s"),
              number_rounded(paddle->target, 0).text);
  mark_readout(canvas, 0, INK_TEXT, _("paddle's y = %s"), number_rounded(exact->y, 1).text);
  mark_readout(canvas, 1, INK_Y, _("this tick it moved %s"), number_rounded(exact->vy, 1).text);
  mark_arrow(canvas, (Point){x, paddle->y}, (Point){x, paddle->target}, (Pen){.ink = INK_Y});
}

static void note_touch(Canvas *canvas, const CourtState *court)
{
  const Paddle *paddle = &court->game.left;
  canvas_text(canvas, (Point){paddle->x + 30, paddle->y - paddle->height / 2 - 20},
              (Lettering){.ink = court->paddles[SIDE_LEFT].touched ? INK_GOLD : INK_MUTED,
                          .anchor = ANCHOR_LEFT,
                          .monospace = true,
                          .label = true},
              "touching = %s", court->paddles[SIDE_LEFT].touched ? "true" : "false");
}

void court_note_paddles(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  Ink ink = look_ink(moment->look);

  if (moment_shows(moment, COURT_AID_STEERING))
    note_steering(canvas, moment);
  if (moment_shows(moment, COURT_AID_BOXES) && !moment->machine->rules[COURT_HIT])
    note_touch(canvas, court);
  if (moment_shows(moment, COURT_AID_RATTLE))
    mark_readout(canvas, 0, ink, _("Bounces in a row: %d"), court->hit.most_flips);
  if (moment_shows(moment, COURT_AID_DEPTH))
    mark_readout(canvas, 0, ink, _("Sank in: left %s px, right %s px"),
                 number_rounded(court->paddles[SIDE_LEFT].depth, 0).text,
                 number_rounded(court->paddles[SIDE_RIGHT].depth, 0).text);
}
