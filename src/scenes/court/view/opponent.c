/* Aids for what the opponent knows and wants, and for how often it misses. */
#include "i18n/i18n.h"
#include "scenes/court/view/notes.h"

static Words in_percent(double share)
{
  return number_rounded(share * 100, 1);
}

/* The ball's line, folded at the walls. Its dots stay at the same x, so they do not shimmer. */
static void note_prediction(Canvas *canvas, const Court *game)
{
  const Ball *ball = &game->ball;
  double face = face_of(game->right, ball->radius);
  double top = game->wall.top + ball->radius;
  double room = game->wall.bottom - ball->radius - top;
  Pen pen = {.ink = INK_Y};

  canvas_circle(canvas, (Point){face, round(game->arrival)}, ball->radius + 2,
                (Pen){.ink = INK_Y, .width = 2});
  for (int back = 10; back < COURT_WIDTH && face - back > ball->x; back += 10) {
    double unfolded = ball->y + (face - back - ball->x) / ball->vx * ball->vy;
    double y = top + room - fabs(room - fmod(fabs(unfolded - top), 2 * room));
    canvas_box(canvas, square_around((Point){face - back, round(y)}, 2), pen);
  }
}

static bool opponent_is(const Moment *moment, const char *name)
{
  return machine_uses(moment->machine, COURT_OPPONENT, name);
}

static const char *intent_name(const Moment *moment)
{
  const Court *game = &court_of(moment)->game;
  if (game->heading_right && game->mind.will_miss)
    return _("target: will miss");
  if (!opponent_is(moment, "tuned"))
    return _("target");
  if (!game->heading_right || game->ball.x < COURT_WIDTH / 2.0)
    return _("target: drifting");
  return game->mind.locked ? _("target: locked on") : _("target: guessing");
}

static void note_reaction_line(Canvas *canvas, const Court *game, double distance)
{
  double x = game->right.x - distance;
  canvas_box(canvas, (Box){x, game->wall.top, distance + 20, game->wall.bottom - game->wall.top},
             (Pen){.ink = INK_GOLD, .fade = 0.93});
  canvas_text(canvas, (Point){x, game->wall.bottom - 14},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .size = 0.85, .label = true},
              "%s", _("reacts here"));
}

static Point target_in_view(const Court *game)
{
  return (Point){game->right.x, round(clamp(game->right.target, 5, COURT_HEIGHT - 5))};
}

static void note_intent(Canvas *canvas, const Moment *moment)
{
  const Court *game = &court_of(moment)->game;
  if (opponent_is(moment, "late"))
    note_reaction_line(canvas, game, game->late.distance);
  if (opponent_is(moment, "human"))
    note_reaction_line(canvas, game, game->human.distance);

  Point target = target_in_view(game);
  bool off_screen = fabs(target.y - game->right.target) > 6;
  const char *way = target.y < COURT_HEIGHT / 2.0 ? " ↑" : " ↓";
  canvas_text(canvas, (Point){target.x - 24, target.y},
              (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_RIGHT, .label = true}, "%s%s",
              intent_name(moment), off_screen ? way : "");
}

static void draw_bar(Canvas *canvas, double y, const char *name, double share, bool playing)
{
  const double left = 190;
  const double full = 240;
  Lettering lettering = {
    .ink = playing ? INK_TEXT : INK_MUTED, .anchor = ANCHOR_RIGHT, .bold = playing};
  canvas_text(canvas, (Point){left - 10, y}, lettering, "%s%s", playing ? "▸ " : "", name);
  canvas_box(canvas, (Box){left, y - 11, full, 22}, (Pen){.ink = INK_GRID});
  canvas_box(canvas, (Box){left, y - 11, full * share, 22}, (Pen){.ink = INK_ANGLE});
  lettering.anchor = ANCHOR_LEFT;
  canvas_text(canvas, (Point){left + full + 10, y}, lettering, "%s%%", in_percent(share).text);
}

void court_draw_tournament(Canvas *canvas, const Moment *moment)
{
  canvas_text(canvas, (Point){COURT_WIDTH / 2.0, 55}, (Lettering){.ink = INK_TEXT, .bold = true},
              _("Missed, out of %d returns"), RETURNS_TRIED);
  for (int kind = 0; moment->findings && kind < moment->findings->count; kind++) {
    const Rule *rule = kind < TOURNAMENT_KINDS ? court_tournament_kind(kind) : NULL;
    bool playing = !rule || rule == moment->machine->rules[COURT_OPPONENT];
    draw_bar(canvas, 100 + 36 * kind, rule ? _(rule->title) : _("Your opponent"),
             moment->findings->values[kind], playing);
  }
}

void court_draw_opponent_labels(Canvas *canvas, const Moment *moment)
{
  if (moment_shows(moment, COURT_AID_MISSES) && moment->findings)
    mark_readout(canvas, 0, INK_ANGLE, _("Misses %s%% of %d returns"),
                 in_percent(moment->findings->values[0]).text, RETURNS_TRIED);
  if (moment_shows(moment, COURT_AID_INTENT))
    note_intent(canvas, moment);
}

void court_note_opponent(Canvas *canvas, const Moment *moment)
{
  const CourtState *court = court_of(moment);

  if (moment_shows(moment, COURT_AID_SHAKES))
    mark_readout(canvas, 0, look_ink(moment->look), _("Changes of direction: %d"),
                 court->paddles[SIDE_RIGHT].reversals);
  if (moment_shows(moment, COURT_AID_INTENT))
    mark_cross(canvas, target_in_view(&court->game), 9, (Pen){.ink = INK_GOLD, .width = 2.5});
  if (moment_shows(moment, COURT_AID_PREDICTION) && court->game.ball.vx > 0)
    note_prediction(canvas, &court->game);
}
