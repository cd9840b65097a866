/* The arcs of the latest jumps. */
#include "i18n/i18n.h"
#include "scenes/platformer/view/notes.h"

static void draw_dots(Canvas *canvas, const Arc *arc, Ink ink)
{
  for (int i = 0; i < ARC_DOTS && i <= arc->ticks / TICKS_PER_DOT; i++)
    canvas_box(canvas, square_around(arc->dots[i], 4), (Pen){.ink = ink, .fade = 0.3});
}

static void draw_height(Canvas *canvas, const Arc *arc, bool with_ticks)
{
  double height = arc->dots[0].y - arc->peak.y;
  Point above = {arc->peak.x, arc->peak.y - 8};
  Lettering lettering = {.ink = INK_Y, .anchor = ANCHOR_BOTTOM, .label = true};

  canvas_box(canvas, (Box){arc->peak.x - 1, arc->peak.y, 2, height}, (Pen){.ink = INK_Y});
  if (with_ticks)
    canvas_text(canvas, above, lettering, _("%s px in %d ticks"), number_rounded(height, 1).text,
                arc->ticks);
  else
    canvas_text(canvas, above, lettering, "%s px", number_rounded(height, 1).text);
}

static void draw_air_jump(Canvas *canvas, Point place, Ink ink)
{
  canvas_box(canvas, player_box(place), (Pen){.ink = ink, .width = 1.5, .dashed = true});
  canvas_text(canvas, (Point){place.x + 18, place.y + 12},
              (Lettering){.ink = ink, .anchor = ANCHOR_LEFT, .label = true}, "✗ %s",
              _("in mid-air"));
}

void platformer_note_arcs(Canvas *canvas, const Moment *moment)
{
  const FlightMeasures *flights = &platformer_of(moment)->flights;
  bool shows_arcs = moment_shows(moment, PLATFORMER_AID_ARC);
  bool shows_air = moment_shows(moment, PLATFORMER_AID_AIR);
  Ink ink = look_ink(moment->look);
  if (!shows_arcs && !shows_air)
    return;

  /* The oldest comes first, so that the one still growing moves no other shape along. */
  for (int i = ARC_COUNT - 1; i >= 0; i--) {
    const Arc *arc = &flights->arcs[i];
    if (arc->ticks <= 0)
      continue;
    draw_dots(canvas, arc, ink);
    if (shows_arcs && !(i == 0 && flights->flying))
      draw_height(canvas, arc, i == 0);
    if (shows_air && arc->from_air)
      draw_air_jump(canvas, arc->dots[0], ink);
  }
}
