/* The walker itself, its coins and sparks, and the notes about what it is doing. */
#include "i18n/i18n.h"
#include "scenes/splashes.h"
#include "scenes/walker/view/panel.h"

enum {
  RING_RADIUS = 65,
};

static Point centre_of(Circle circle)
{
  return (Point){circle.x, circle.y};
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  const Walker *game = &walker_of(moment)->game;
  Box field = {0, 0, clamp(game->width, 0, WALKER_WIDTH), clamp(game->height, 0, WALKER_HEIGHT)};
  mark_grid(canvas, field, 50);
  if (moment_shows(moment, WALKER_AID_KEYBOARD))
    walker_draw_panel(canvas, moment);
}

/* It looks the way that the fingers point, even when a bug keeps it from going there. */
static void draw_player(Canvas *canvas, const Moment *moment)
{
  const WalkerState *state = walker_of(moment);
  Circle player = state->game.player;
  Point gaze = {walker_key_is_down(state, RIGHT) - walker_key_is_down(state, LEFT),
                walker_key_is_down(state, DOWN) - walker_key_is_down(state, UP)};
  Point face = point_add(centre_of(player), point_scaled(gaze, player.radius * 0.28));
  bool hurt = state->hurt_ticks > 0;

  canvas_circle(canvas, centre_of(player), player.radius,
                (Pen){.ink = hurt ? INK_BAD : look_ink(moment->look)});
  for (int side = -1; side <= 1; side += 2) {
    Point eye = point_add(face, point_scaled((Point){side * 0.3, -0.12}, player.radius));
    if (hurt)
      mark_cross(canvas, eye, player.radius * 0.25, (Pen){.ink = INK_BACKGROUND, .width = 2});
    else
      canvas_circle(canvas, eye, player.radius * 0.14, (Pen){.ink = INK_BACKGROUND});
  }
}

static void draw_spark(Canvas *canvas, const Spark *spark, double radius)
{
  Point corners[8];
  for (int i = 0; i < 8; i++)
    corners[i] =
      point_toward((Point){spark->x, spark->y}, i * PI / 4, radius * (i % 2 ? 0.7 : 1.8));
  canvas_path(canvas, corners, 8, (Pen){.ink = INK_BAD});
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const Walker *game = &walker_of(moment)->game;
  if (moment->machine->rules[WALKER_COLLECT]) {
    canvas_circle(canvas, centre_of(game->coin), game->coin.radius, (Pen){.ink = INK_GOLD});
    canvas_circle(canvas, centre_of(game->coin), game->coin.radius * 0.6,
                  (Pen){.ink = INK_BACKGROUND, .fade = 0.5, .width = 1.5});
  }
  draw_player(canvas, moment);
  for (int i = 0; i < MAX_SPARKS; i++)
    if (game->sparks[i].alive)
      draw_spark(canvas, &game->sparks[i], game->spark_radius);
}

static void note_leg(Canvas *canvas, Point from, Point to, Lettering lettering, double length)
{
  mark_arrow(canvas, from, to, (Pen){.ink = lettering.ink});
  if (length != 0)
    canvas_text(canvas, point_add(point_between(from, to), (Point){5, 3}), lettering, "%s",
                number_rounded(fabs(length), 2).text);
}

/* The last tick's move, magnified so that one step reaches the ring. */
static void note_stride(Canvas *canvas, const Moment *moment)
{
  const WalkerState *state = walker_of(moment);
  Point step = state->stride.step;
  Point centre = {80, 165};
  Point tip = point_add(centre, point_scaled(step, RING_RADIUS / state->game.speed));
  Point corner = {tip.x, centre.y};

  canvas_circle(canvas, centre, RING_RADIUS, (Pen){.ink = INK_MUTED, .width = 1});
  mark_readout(canvas, 0, look_ink(moment->look), _("%s px a tick"),
               number_rounded(state->stride.length, 2).text);
  note_leg(canvas, centre, corner, (Lettering){.ink = INK_X, .anchor = ANCHOR_TOP}, step.x);
  note_leg(canvas, corner, tip, (Lettering){.ink = INK_Y, .anchor = ANCHOR_LEFT}, step.y);
  mark_arrow(canvas, centre, tip, (Pen){.ink = INK_TEXT, .width = 3});
}

static void note_reach(Canvas *canvas, const Walker *game)
{
  Point player = centre_of(game->player);
  Point coin = centre_of(game->coin);
  canvas_circle(canvas, coin, game->coin.radius + game->player.radius,
                (Pen){.ink = INK_GOLD, .width = 1, .dashed = true});
  canvas_text(canvas, (Point){coin.x, coin.y - game->coin.radius - game->player.radius - 6},
              (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_BOTTOM, .label = true}, "distance = %s",
              number_rounded(point_distance(player, coin), 0).text);
}

static void note_list_faults(Canvas *canvas, const WalkerState *state)
{
  Point place = {WALKER_WIDTH / 2.0, PANEL_TOP - 8};
  Lettering lettering = {.ink = INK_BAD, .anchor = ANCHOR_BOTTOM, .bold = true, .label = true};
  if (state->list.stuck > 0)
    canvas_text(canvas, place, lettering, "%s", _("In the list, but no finger is on it"));
  else if (state->list.missing > 0)
    canvas_text(canvas, place, lettering, "%s", _("Held down, but not in the list"));
}

static void note_score(Canvas *canvas, const Moment *moment)
{
  const WalkerState *state = walker_of(moment);
  canvas_text(canvas, (Point){WALKER_WIDTH / 2.0, 22},
              (Lettering){.ink = INK_GOLD, .height = 22, .bold = true}, _("Coins: %d"),
              state->game.score);
  if (!moment->machine->rules[WALKER_SPARKS])
    return;
  for (int life = 0; life < MAX(WALKER_LIVES, MIN(state->game.lives, 8)); life++)
    canvas_circle(canvas, (Point){WALKER_WIDTH - 22 - 22 * life, 22}, 7,
                  (Pen){.ink = INK_TEXT, .width = life < state->game.lives ? 0 : 1});
  if (state->game.lives <= 0) {
    mark_readout(canvas, 3, INK_GOLD, _("Your best: %d coins"), state->best_score);
    mark_readout(canvas, 4, INK_TEXT, "%s", _("Press space for another go"));
  }
}

/* It is small on purpose: one of the bugs makes it flash thirty times a second. */
static void note_pause(Canvas *canvas, Circle player)
{
  for (int bar = 0; bar < 2; bar++)
    canvas_box(canvas, (Box){player.x - 8 + 10 * bar, player.y - player.radius - 26, 6, 19},
               (Pen){.ink = INK_ANGLE});
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  const WalkerState *state = walker_of(moment);
  Ink ink = look_ink(moment->look);

  if (moment->machine->rules[WALKER_COLLECT])
    note_score(canvas, moment);
  if (moment_shows(moment, WALKER_AID_PRESSES))
    mark_readout(
      canvas, 0, ink, _("Press events: %d    x = %s"), state->press_events,
      number_rounded(((const WalkerState *)moment->exact->bytes)->game.player.x, 0).text);
  else if (moment_shows(moment, WALKER_AID_TOGGLES))
    mark_readout(canvas, 0, ink, _("Presses of P: %d    Switches: %d"), state->pause.presses,
                 state->pause.toggles);
  else if (moment_shows(moment, WALKER_AID_STRIDE))
    note_stride(canvas, moment);
  else if (moment_shows(moment, WALKER_AID_REACH))
    note_reach(canvas, &state->game);
  canvas_next_layer(canvas);

  if (moment_shows(moment, WALKER_AID_LIST) && !state->game.has_focus)
    mark_readout(canvas, 1, INK_TEXT, "%s", _("The keyboard went to another window"));
  if (moment_shows(moment, WALKER_AID_LIST))
    note_list_faults(canvas, state);
  if (state->game.paused)
    note_pause(canvas, state->game.player);
  splashes_draw(canvas, moment, &walker_of(moment)->cheers);
}

const View walker_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
};
