/* How the player's box meets the tiles: what is tested, what pushes, and what counts as ground. */
#include "i18n/i18n.h"
#include "scenes/platformer/view/notes.h"

/* The close-up: where it is, and how many times larger. */
static const Box CLOSE_UP = {60, 105, 480, 205};
static const double ZOOM = 100;

/* Tiles are tested where the velocity took the box, before any push. */
static void draw_tested_tiles(Canvas *canvas, const PlatformerState *state)
{
  Point centre = player_centre(&state->game.player);
  Point tested = point_add(centre, point_scaled(state->moves.push, -1));

  for (int i = 0; i < 4; i++) {
    Point corner = box_corner(tested, i);
    Box tile = square_around((Point){tile_middle(corner.x), tile_middle(corner.y)}, TILE);
    canvas_box(canvas, tile, (Pen){.ink = INK_GOLD, .width = 1.5});
    canvas_box(canvas, square_around(corner, 5), (Pen){.ink = INK_GOLD});
  }
  for (int i = 0; i < 4; i++) {
    Point corner = box_corner(centre, i);
    if (tile_at(&state->game, corner.x, corner.y) == '#')
      mark_cross(canvas, corner, 8, (Pen){.ink = INK_BAD, .width = 3});
  }
}

static void draw_ground_lamp(Canvas *canvas, const Player *player)
{
  Ink ink = player->on_ground ? INK_GOOD : INK_MUTED;
  canvas_text(canvas, (Point){592, 68},
              (Lettering){.ink = ink, .anchor = ANCHOR_RIGHT, .monospace = true, .label = true},
              "on_ground = %s", player->on_ground ? "true " : "false");
  if (player->on_ground) {
    Point sole = {player->x, player->y + PLAYER_HEIGHT / 2.0 + 3};
    canvas_box(canvas, box_around(sole, PLAYER_WIDTH + 12, 8), (Pen){.ink = INK_GOOD});
  }
}

static void draw_push(Canvas *canvas, Point centre, Point push)
{
  Point above = {centre.x, centre.y - 62};
  Lettering lettering = {.ink = INK_Y, .anchor = ANCHOR_BOTTOM, .label = true};

  if (push.y != 0) {
    double way = copysign(1, push.y);
    mark_arrow(canvas, (Point){centre.x, centre.y + way * 16},
               (Point){centre.x, centre.y + way * 54}, (Pen){.ink = INK_Y, .width = 3});
    canvas_text(canvas, above, lettering,
                push.y < 0 ? _("pushed up %s px") : _("pushed down %s px"),
                number_rounded(fabs(push.y), 1).text);
  }
  if (push.x != 0) {
    double way = copysign(1, push.x);
    mark_arrow(canvas, (Point){centre.x + way * 12, centre.y},
               (Point){centre.x + way * 50, centre.y}, (Pen){.ink = INK_X, .width = 3});
    above.y -= 1.3 * canvas_line_height(canvas);
    lettering.ink = INK_X;
    canvas_text(canvas, above, lettering, _("pushed sideways %s px"),
                number_rounded(fabs(push.x), 1).text);
  }
}

static void draw_seam_push(Canvas *canvas, const Seam *seam, Point joint, Point foot, Look look)
{
  double ahead = seam->leftward ? -1 : 1;
  Lettering lettering = {.ink = INK_X, .anchor = ANCHOR_TOP, .label = true};
  Point middle = point_between(joint, foot);

  canvas_box(canvas, box_between(joint, foot), (Pen){.ink = INK_TEXT, .width = 1.5});
  canvas_text(canvas, (Point){middle.x, foot.y + 8}, lettering, "↔ %s px",
              number_rounded(seam->across, 2).text);
  lettering.ink = INK_Y;
  lettering.anchor = seam->leftward ? ANCHOR_RIGHT : ANCHOR_LEFT;
  canvas_text(canvas, (Point){foot.x + ahead * 12, middle.y}, lettering, "↕ %s px",
              number_rounded(seam->down, 2).text);

  Point tip = seam->pushed_back ? (Point){joint.x, foot.y} : (Point){foot.x, joint.y};
  mark_arrow(canvas, foot, tip, (Pen){.ink = INK_TEXT, .width = 4});
  lettering = (Lettering){.ink = look_ink(look), .bold = true, .label = true};
  canvas_text(canvas, (Point){joint.x - ahead * 120, middle.y}, lettering, "%s",
              seam->pushed_back ? _("pushed back") : _("pushed up"));
}

/* The box's front corner before any push, at the joint between two tiles of the floor. */
static void draw_seam(Canvas *canvas, const Seam *seam, Look look)
{
  if (!(seam->across > 0))
    return;

  double ahead = seam->leftward ? -1 : 1;
  double bottom = CLOSE_UP.y + CLOSE_UP.height;
  Point joint = {CLOSE_UP.x + CLOSE_UP.width / 2, CLOSE_UP.y + 60};
  Point foot = {joint.x + ahead * fmin(seam->across * ZOOM, CLOSE_UP.width / 2),
                joint.y + clamp(seam->down * ZOOM, 0, bottom - joint.y)};
  Point back = {joint.x - ahead * CLOSE_UP.width / 2, CLOSE_UP.y};

  canvas_box(canvas, CLOSE_UP, (Pen){.ink = INK_OUTSIDE});
  canvas_box(canvas, (Box){CLOSE_UP.x, joint.y, CLOSE_UP.width, bottom - joint.y},
             (Pen){.ink = INK_WALL});
  canvas_box(canvas, box_between(back, foot), (Pen){.ink = look_ink(look), .fade = 0.3});
  canvas_box(canvas, (Box){joint.x - 1, joint.y, 2, bottom - joint.y}, (Pen){.ink = INK_OUTSIDE});
  canvas_text(canvas, (Point){joint.x - ahead * 120, CLOSE_UP.y + 30},
              (Lettering){.ink = INK_BACKGROUND, .bold = true}, "%s", _("player"));
  canvas_text(canvas, (Point){joint.x + ahead * 145, bottom - 18},
              (Lettering){.ink = INK_BACKGROUND, .bold = true}, "%s", _("new tile"));
  canvas_text(canvas, (Point){joint.x - ahead * 200, bottom - 18},
              (Lettering){.ink = INK_BACKGROUND}, "×%s", number_rounded(ZOOM, 0).text);
  draw_seam_push(canvas, seam, joint, foot, look);
}

void platformer_note_contact(Canvas *canvas, const Moment *moment)
{
  const PlatformerState *state = platformer_of(moment);
  const Player *player = &state->game.player;
  Point centre = player_centre(player);

  if (moment_shows(moment, PLATFORMER_AID_SEAM))
    draw_seam(canvas, &state->moves.seam, moment->look);
  canvas_next_layer(canvas);
  if (moment_shows(moment, PLATFORMER_AID_GROUND))
    draw_ground_lamp(canvas, player);
  /* Before the first tick, nothing has been tested. */
  if (moment_shows(moment, PLATFORMER_AID_TILES) && moment->exact->tick > 0)
    draw_tested_tiles(canvas, state);
  if (moment_shows(moment, PLATFORMER_AID_PUSH))
    draw_push(canvas, centre, state->moves.push);
  if (moment_shows(moment, PLATFORMER_AID_CENTRE)) {
    canvas_box(canvas, square_around((Point){tile_middle(centre.x), tile_middle(centre.y)}, TILE),
               (Pen){.ink = INK_GOLD, .width = 1.5});
    canvas_box(canvas, square_around(centre, 6), (Pen){.ink = INK_BAD});
  }
}
