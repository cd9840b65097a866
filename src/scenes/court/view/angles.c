/* Aids for speed and angle. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

static const Point MIDDLE = {COURT_WIDTH / 2.0, COURT_HEIGHT / 2.0};

static void note_angle(Canvas *canvas, Point centre, double angle, double radius)
{
  Pen pen = {.ink = INK_ANGLE, .width = 2};
  double shown = fmod(angle, 2 * PI);
  canvas_line(canvas, centre, point_toward(centre, 0, radius * 1.4),
              (Pen){.ink = INK_ANGLE, .fade = 0.4, .dashed = true});
  canvas_arc(canvas, centre, radius, 0, shown, pen);

  /* A narrow wedge has no room for its label, which then goes outside it. */
  double toward = fabs(shown) < PI / 3 ? -copysign(0.5, shown) : shown / 2;
  g_autofree char *text = g_strdup_printf("%s°", in_degrees(angle).text);
  mark_label_beyond(canvas, centre, point_toward(centre, toward, radius), INK_ANGLE, text);
}

/* Drawn from where the ball started, with sides as long as 20 ticks of travel. */
static void note_triangle(Canvas *canvas, const Ball *ball)
{
  Point from = MIDDLE;
  Point corner = {from.x, from.y + 20 * ball->vy};
  Point tip = {from.x + 20 * ball->vx, corner.y};
  Point middle = point_scaled(point_add(point_add(from, corner), tip), 1.0 / 3);

  canvas_path(canvas, (Point[]){from, corner, tip}, 3, (Pen){.ink = INK_ANGLE, .fade = 0.9});
  mark_arrow(canvas, from, corner, (Pen){.ink = INK_Y, .width = 3});
  mark_arrow(canvas, corner, tip, (Pen){.ink = INK_X, .width = 3});
  mark_arrow(canvas, from, tip, (Pen){.ink = INK_TEXT, .width = 3});
  canvas_line(canvas, from, point_toward(from, 0, 50), (Pen){.ink = INK_ANGLE, .dashed = true});
  canvas_arc(canvas, from, 30, 0, ball->angle, (Pen){.ink = INK_ANGLE, .width = 2});
  mark_readout(canvas, 0, INK_ANGLE, _("angle = %s°"), in_degrees(ball->angle).text);

  g_autofree char *vx = g_strdup_printf("vx = %s", number_rounded(ball->vx, 2).text);
  g_autofree char *vy = g_strdup_printf("vy = %s", number_rounded(ball->vy, 2).text);
  g_autofree char *speed = g_strdup_printf(_("speed = %s"), number_rounded(ball->speed, 2).text);
  Point level = point_between(corner, tip);
  Point upright = point_between(from, corner);
  Point slanted = point_between(from, tip);
  mark_label_beyond(canvas, (Point){level.x, middle.y}, level, INK_X, vx);
  mark_label_beyond(canvas, (Point){middle.x, upright.y}, upright, INK_Y, vy);
  mark_label_beyond(canvas, (Point){slanted.x - ball->vx, slanted.y + ball->vy}, slanted, INK_TEXT,
                    speed);
}

static void note_mirror(Canvas *canvas, const Contact *contact)
{
  Point came_from = point_toward(contact->place, contact->angle_in, -70);
  Point went_to = point_toward(contact->place, contact->angle_out, 70);
  mark_arrow(canvas, came_from, contact->place, (Pen){.ink = INK_MUTED});
  mark_arrow(canvas, contact->place, went_to, (Pen){.ink = INK_ANGLE});
  mark_readout(canvas, 0, INK_ANGLE, _("Last bounce: in at %s°, out at %s°"),
               in_degrees(contact->angle_in).text, in_degrees(contact->angle_out).text);
}

static void note_wanted(Canvas *canvas, Point from, double angle, double length)
{
  Point tip = point_toward(from, angle, length);
  g_autofree char *text = g_strdup_printf(_("wanted: %s°"), in_degrees(angle).text);
  mark_arrow(canvas, from, tip, (Pen){.ink = INK_GOLD, .dashed = true});
  mark_label_beyond(canvas, from, tip, INK_GOLD, text);
}

static void note_belief(Canvas *canvas, const CourtState *court)
{
  const Court *game = &court->game;
  bool wrong = court->angles.belief_wrong;
  Ink ink = wrong ? INK_BAD : INK_GOOD;
  double side = game->heading_right ? 1 : -1;
  Point middle = MIDDLE;
  /* With paddles in play, the middle of the court is busy. */
  if (game->wall.right > COURT_WIDTH)
    middle.y = COURT_HEIGHT - 48;

  mark_arrow(canvas, (Point){middle.x - 60 * side, middle.y},
             (Point){middle.x + 60 * side, middle.y}, (Pen){.ink = ink, .width = 8});
  canvas_text(canvas, (Point){middle.x, middle.y + 16},
              (Lettering){.ink = ink, .anchor = ANCHOR_TOP, .bold = true, .label = true}, "%s %s",
              wrong ? "✗" : "✓",
              game->heading_right ? _("It believes: going right") : _("It believes: going left"));
}

void court_note_angles(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);
  const Court *game = &court->game;
  const Ball *ball = &game->ball;

  if (moment_shows(moment, COURT_AID_TRIANGLE))
    note_triangle(canvas, ball);
  if (moment_shows(moment, COURT_AID_BELIEF))
    note_belief(canvas, court);
  if (moment_shows(moment, COURT_AID_MIRROR) && court->walls.bounces > 0)
    note_mirror(canvas, &court->walls.contact);
  if (moment_shows(moment, COURT_AID_AIM)) {
    note_wanted(canvas, MIDDLE, DEGREES(game->degrees), 150);
    mark_readout(canvas, 0, look_ink(moment->look), _("angle = %s radians, which is %s°"),
                 number_rounded(ball->angle, 2).text, in_degrees(ball->angle).text);
  }
  if (moment_shows(moment, COURT_AID_TARGET)) {
    note_wanted(canvas, ball_centre(ball), game->target.angle, 70);
    mark_readout(canvas, 0, look_ink(moment->look), _("Turned so far: %s°"),
                 in_degrees(court->angles.turned).text);
  }
  if (moment_shows(moment, COURT_AID_SERVES))
    mark_readout(canvas, 0, look_ink(moment->look), _("This serve has lasted %d s"),
                 (int)clamp(court->serves.ticks / game->tick_rate, 0, 1e6));
  if (moment_shows(moment, COURT_AID_ANGLE))
    note_angle(canvas, ball_centre(ball), ball->angle, 26);
}

void court_note_serves(Canvas *canvas, const Moment *moment)
{
  const Findings *findings = moment->findings;
  if (!findings)
    return;

  for (int i = SERVES_FIRST_ANGLE; i < findings->count; i++) {
    double angle = findings->values[i];
    bool slow = court_serve_is_slow(&court_of(moment)->game, angle);
    canvas_line(canvas, point_toward(MIDDLE, angle, 70),
                point_toward(MIDDLE, angle, slow ? 112 : 95),
                (Pen){.ink = slow ? INK_BAD : INK_MUTED, .fade = 0.3, .width = 1.5});
  }
  double slow_share = findings->values[SERVES_SLOW_SHARE];
  canvas_text(canvas, (Point){MIDDLE.x, MIDDLE.y + 125},
              (Lettering){.ink = slow_share > 0 ? INK_BAD : INK_MUTED, .anchor = ANCHOR_TOP},
              _("Of %d serves, %.0f take over %d s"), SERVES_TRIED, slow_share * SERVES_TRIED,
              SLOW_SERVE_SECONDS);
}
