/* The player, the enemies, and the keys that move the player. */
#include "i18n/i18n.h"
#include "scenes/platformer/view/notes.h"
#include "scenes/splashes.h"

static void draw_eyes(Canvas *canvas, Point between, double height)
{
  for (int side = -1; side <= 1; side += 2)
    canvas_box(canvas, box_around((Point){between.x + side * 3.5, between.y}, 3, height),
               (Pen){.ink = INK_BACKGROUND});
}

static void draw_enemy(Canvas *canvas, const Enemy *enemy, bool with_feelers)
{
  /* A place that the room does not use. */
  if (enemy->vx == 0 && !enemy->alive)
    return;

  Box box = square_around((Point){enemy->x, enemy->y}, ENEMY_SIZE);
  if (!enemy->alive) {
    canvas_box(canvas, (Box){box.x - 3, box.y + ENEMY_SIZE - 4, ENEMY_SIZE + 6, 4},
               (Pen){.ink = INK_ANGLE, .fade = 0.4});
    return;
  }

  canvas_round_box(canvas, box, 8, (Pen){.ink = INK_ANGLE});
  draw_eyes(canvas, (Point){enemy->x + copysign(3, enemy->vx), enemy->y - 2}, 4);
  for (int below = 0; with_feelers && below <= 1; below++) {
    Point feeler = {enemy->x + copysign(12, enemy->vx), enemy->y + below * TILE};
    canvas_box(canvas, square_around(feeler, 6), (Pen){.ink = INK_GOLD});
  }
}

static void draw_burst(Canvas *canvas, Point centre, double progress, Ink ink)
{
  for (int i = 0; i < 8; i++) {
    Point piece = point_toward(centre, i * PI / 4, 14 + 34 * sqrt(progress));
    canvas_box(canvas, square_around(piece, 6), (Pen){.ink = ink, .fade = progress});
  }
}

static void draw_player(Canvas *canvas, const Moment *moment)
{
  const PlatformerState *state = platformer_of(moment);
  const Player *player = &state->game.player;
  Point centre = player_centre(player);
  Ink ink = look_ink(moment->look);

  if (player->hurt && !state->game.finished) {
    mark_cross(canvas, centre, 14, (Pen){.ink = ink, .width = 3});
    draw_burst(canvas, centre, 1 - state->round.wait / (double)HURT_TICKS, ink);
    return;
  }
  canvas_box(canvas, player_box(centre), (Pen){.ink = ink});
  Point gaze = {clamp(player->vx, -3, 3), clamp(player->vy / 3, -3, 3) - 5};
  draw_eyes(canvas, point_add(centre, gaze), 7);
  if (state->game.finished)
    draw_burst(canvas, centre, state->round.wait > 0 ? 1 - state->round.wait % 45 / 45.0 : 1,
               INK_GOLD);
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const Platformer *game = &platformer_of(moment)->game;
  for (int i = 0; i < ENEMY_COUNT; i++)
    draw_enemy(canvas, &game->enemies[i], moment_shows(moment, PLATFORMER_AID_FEELERS));
  draw_player(canvas, moment);
}

static void draw_key(Canvas *canvas, Box box, const char *name, bool held)
{
  canvas_box(canvas, box, (Pen){.ink = held ? INK_TEXT : INK_GRID});
  canvas_text(canvas, (Point){box.x + box.width / 2, box.y + box.height / 2},
              (Lettering){.ink = held ? INK_BACKGROUND : INK_MUTED, .bold = held}, "%s", name);
}

static void draw_keys(Canvas *canvas, const Moment *moment)
{
  Keys held = platformer_of(moment)->game.input.held;
  draw_key(canvas, (Box){510, 8, 38, 34}, "←", held.left);
  draw_key(canvas, (Box){554, 8, 38, 34}, "→", held.right);
  if (moment->machine->rules[PLATFORMER_JUMP])
    draw_key(canvas, (Box){390, 8, 114, 34}, _("space"), held.space);
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  if (moment_shows(moment, PLATFORMER_AID_KEYS))
    draw_keys(canvas, moment);
  platformer_note_race(canvas, moment);
  canvas_next_layer(canvas);
  platformer_note_arcs(canvas, moment);
  canvas_next_layer(canvas);
  platformer_note_timing(canvas, moment);
  canvas_next_layer(canvas);
  platformer_note_contact(canvas, moment);
  splashes_draw(canvas, moment, &platformer_of(moment)->cheers);
}

const View platformer_view = {
  .ground = platformer_draw_map,
  .figures = draw_figures,
  .notes = draw_notes,
};
