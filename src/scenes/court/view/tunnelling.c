/* Aids for a ball that jumps: its last leap at a paddle, the legs of a move, and trial shots. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

static void note_leap(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  Leg leap = court->path.leap;
  Pen line = look_line(moment->look);
  bool through = court->path.leap_tunnelled;

  canvas_circle(canvas, leap.from, court->game.ball.radius, line);
  canvas_circle(canvas, leap.to, court->game.ball.radius, line);
  mark_arrow(canvas, leap.from, leap.to, (Pen){.ink = line.ink, .width = 1.5});
  canvas_text(
    canvas, (Point){45, leap.to.y - court->game.left.height / 2 - 20},
    (Lettering){.ink = through ? INK_BAD : INK_GOOD, .anchor = ANCHOR_LEFT, .label = true},
    through ? _("✗ from x = %s to %s: not noticed") : _("✓ from x = %s to %s: noticed"),
    number_rounded(leap.from.x, 0).text, number_rounded(leap.to.x, 0).text);
}

static void note_legs(Canvas *canvas, const CourtState *court)
{
  const PathMeasures *path = &court->path;
  for (int leg = 0; leg < path->leg_count; leg++) {
    canvas_line(canvas, path->stops[leg], path->stops[leg + 1],
                (Pen){.ink = INK_ANGLE, .width = 2});
    canvas_circle(canvas, path->stops[leg], court->game.ball.radius,
                  (Pen){.ink = INK_ANGLE, .width = 1.5});
  }
  mark_readout(canvas, 0, INK_ANGLE, _("Tests in this tick: %d"), path->leg_count);
}

/* One bar for each shot. Those that go through hang below the line. */
static void note_shots(Canvas *canvas, const Findings *findings)
{
  const double pitch = 3;
  Point start = {(COURT_WIDTH - SHOTS_TRIED * pitch) / 2, COURT_HEIGHT - 75};
  for (int i = 0; i < SHOTS_TRIED; i++) {
    bool through = findings->values[SHOTS_FIRST_RESULT + i] > 0;
    canvas_box(canvas, (Box){start.x + i * pitch, start.y - (through ? 0 : 10), pitch - 1, 10},
               (Pen){.ink = through ? INK_BAD : INK_GOOD});
  }
  double share = findings->values[SHOTS_THROUGH_SHARE];
  canvas_text(
    canvas, (Point){COURT_WIDTH / 2.0, start.y + 16},
    (Lettering){.ink = share > 0 ? INK_BAD : INK_GOOD, .anchor = ANCHOR_TOP, .label = true},
    _("Of %d shots, %s go through"), SHOTS_TRIED, number_rounded(share * SHOTS_TRIED, 0).text);
}

void court_note_tunnelling(Canvas *canvas, const Moment *moment)
{
  if (shows_findings(moment, COURT_AID_SHOTS))
    note_shots(canvas, moment->findings);
  if (moment_shows(moment, COURT_AID_LEAP) && court_of(moment)->path.leaps > 0)
    note_leap(canvas, moment);
  if (moment_shows(moment, COURT_AID_LEGS))
    note_legs(canvas, court_of(moment));
}
