/* Aids for position, velocity and bounces. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

void court_note_axes(Canvas *canvas)
{
  double inset = canvas_pixels(canvas, 6);
  mark_arrow(canvas, (Point){inset, inset}, (Point){COURT_WIDTH - 4, inset}, (Pen){.ink = INK_X});
  mark_arrow(canvas, (Point){inset, inset}, (Point){inset, COURT_HEIGHT - 4}, (Pen){.ink = INK_Y});

  Lettering across = {.ink = INK_X, .anchor = ANCHOR_TOP, .size = 0.85};
  Lettering down = {.ink = INK_Y, .anchor = ANCHOR_LEFT, .size = 0.85};
  for (int x = 100; x < COURT_WIDTH; x += 100)
    canvas_text(canvas, (Point){x, 1.5 * inset}, across, "%d", x);
  for (int y = 100; y < COURT_HEIGHT; y += 100)
    canvas_text(canvas, (Point){2 * inset, y}, down, "%d", y);

  across.bold = down.bold = true;
  across.size = down.size = 1.2;
  canvas_text(canvas, (Point){COURT_WIDTH - 12, 2 * inset}, across, "x");
  canvas_text(canvas, (Point){2.5 * inset, COURT_HEIGHT - 16}, down, "y");
  canvas_text(canvas, (Point){2 * inset, 3.2 * inset},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .size = 0.85}, "(0, 0)");
}

/* The ball glides between ticks, but its numbers are those that the rules computed. */
static void note_position(Canvas *canvas, const Moment *moment)
{
  const Ball *ball = &court_of(moment)->game.ball;
  const Ball *exact = &exact_court_of(moment)->game.ball;
  double hair = canvas_pixels(canvas, 1);
  double gap = canvas_line_height(canvas);

  canvas_box(canvas, (Box){ball->x, 0, hair, ball->y}, (Pen){.ink = INK_X, .fade = 0.6});
  canvas_box(canvas, (Box){0, ball->y, ball->x, hair}, (Pen){.ink = INK_Y, .fade = 0.6});
  Lettering lettering = {.ink = INK_X, .anchor = ANCHOR_LEFT, .label = true};
  Point place = {ball->x + ball->radius + gap / 2, ball->y - 1.7 * gap};
  canvas_text(canvas, place, lettering, "x = %s", number_rounded(exact->x, 1).text);
  lettering.ink = INK_Y;
  place.y += gap;
  canvas_text(canvas, place, lettering, "y = %s", number_rounded(exact->y, 1).text);
}

static void note_component(Canvas *canvas, Point from, Point along, Ink ink, const char *name,
                           const char *value)
{
  Point tip = point_add(from, along);
  g_autofree char *text = g_strdup_printf("%s = %s", name, value);
  mark_arrow(canvas, from, tip, (Pen){.ink = ink});
  if (along.x != 0 || along.y != 0)
    mark_label_beyond(canvas, from, tip, ink, text);
}

static void note_components(Canvas *canvas, const Moment *moment)
{
  const Ball *ball = &court_of(moment)->game.ball;
  double scale = moment->machine->scene->body.arrow_scale;
  /* When they come from an angle, they are what a question at tick 0 asks the learner for. */
  bool hidden = moment->machine->rules[COURT_DIRECTION] && moment->state->tick == 0;
  Words vx = number_rounded(ball->vx, 2);
  Words vy = number_rounded(ball->vy, 2);
  note_component(canvas, ball_centre(ball), (Point){ball->vx * scale, 0}, INK_X, "vx",
                 hidden ? "?" : vx.text);
  note_component(canvas, ball_centre(ball), (Point){0, ball->vy * scale}, INK_Y, "vy",
                 hidden ? "?" : vy.text);
}

void court_note_motion(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  const Ball *ball = &court->game.ball;
  Ink ink = look_ink(moment->look);

  if (moment_shows(moment, COURT_AID_TICK))
    mark_readout(canvas, 0, INK_TEXT, _("tick %d"), moment->state->tick);
  if (moment_shows(moment, COURT_AID_CONTACT) && court->walls.bounces > 0)
    mark_readout(canvas, 0, ink, _("Last bounce: %s px inside the wall"),
                 number_rounded(court->walls.contact.sunk, 1).text);
  if (moment_shows(moment, COURT_AID_FLIPS))
    mark_readout(canvas, 0, ink, _("Bounces in a row: %d"), court->walls.flips);
  if (moment_shows(moment, COURT_AID_SLOPE) && ball->vx != 0)
    mark_readout(canvas, 0, INK_TEXT, _("Slope: %s px up or down for each px across"),
                 number_rounded(fabs(ball->vy / ball->vx), 2).text);
  if (moment_shows(moment, COURT_AID_POSITION))
    note_position(canvas, moment);
  if (moment_shows(moment, COURT_AID_COMPONENTS))
    note_components(canvas, moment);
}
