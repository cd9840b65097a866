/* The wall, the ball, the paddle and the score. */
#include "i18n/i18n.h"
#include "scenes/bricks/view/notes.h"
#include "scenes/splashes.h"

enum {
  EDGE_THICKNESS = 6,
  FADE_TICKS = 16,
  MOST_LIFE_DOTS = 5,
  SCORE_Y = 17,
  PROMPT_Y = 275,
};

static void draw_edges(Canvas *canvas, const Moment *moment)
{
  Edges edge = bricks_of(moment)->game.edge;
  bool has_floor = !moment->machine->rules[BRICKS_PADDLE];
  double top = edge.top - EDGE_THICKNESS;
  double bottom = has_floor ? edge.bottom + EDGE_THICKNESS : BRICKS_HEIGHT;
  double width = edge.right - edge.left;
  Pen pen = {.ink = INK_WALL};

  canvas_box(canvas, (Box){edge.left - EDGE_THICKNESS, top, EDGE_THICKNESS, bottom - top}, pen);
  canvas_box(canvas, (Box){edge.right, top, EDGE_THICKNESS, bottom - top}, pen);
  canvas_box(canvas, (Box){edge.left, top, width, EDGE_THICKNESS}, pen);
  if (has_floor)
    canvas_box(canvas, (Box){edge.left, edge.bottom, width, EDGE_THICKNESS}, pen);
}

static void mark_brick(Canvas *canvas, const Moment *moment, const Brick *brick)
{
  Point centre = {(brick->left + brick->right) / 2, (brick->top + brick->bottom) / 2};
  if (brick->bomb) {
    Pen pen = {.ink = INK_BACKGROUND, .width = 2};
    canvas_circle(canvas, centre, 6, (Pen){.ink = INK_BACKGROUND});
    mark_arrow(canvas, centre, point_add(centre, (Point){-21, 0}), pen);
    mark_arrow(canvas, centre, point_add(centre, (Point){21, 0}), pen);
  } else if (moment_shows(moment, BRICKS_AID_LIST)) {
    canvas_text(canvas, centre, (Lettering){.ink = INK_BACKGROUND, .height = 20, .bold = true},
                "%c", brick_letter(brick->column));
  }
}

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  const Bricks *game = &bricks_of(moment)->game;
  draw_edges(canvas, moment);
  if (moment_shows(moment, BRICKS_AID_BEFORE))
    bricks_note_before(canvas, moment);
  canvas_next_layer(canvas);
  for (int i = 0; i < game->brick_count; i++) {
    const Brick *brick = &game->bricks[i];
    canvas_box(canvas, brick_face(brick),
               (Pen){.ink = brick->bomb ? INK_GOLD : row_ink(brick->row)});
  }
  canvas_next_layer(canvas);
  for (int i = 0; i < game->brick_count; i++)
    mark_brick(canvas, moment, &game->bricks[i]);
  canvas_next_layer(canvas);
  if (moment_shows(moment, BRICKS_AID_LIST))
    bricks_note_list(canvas, moment);
}

void bricks_draw_set(Canvas *canvas, const BricksState *state, BrickSet bricks, Pen pen)
{
  for (int row = 0; row < WALL_ROWS; row++) {
    for (int column = 0; column < WALL_COLUMNS; column++) {
      Brick brick = bricks_planned(&state->built, row, column);
      if (bricks_include(bricks, row, column))
        canvas_box(canvas, brick_face(&brick), pen);
    }
  }
}

static void draw_fading(Canvas *canvas, const Moment *moment, BrickSet bricks, int tick, Ink ink)
{
  double age = ((double)moment->state->tick - tick) / FADE_TICKS;
  if (age >= 0 && age < 1)
    bricks_draw_set(canvas, bricks_of(moment), bricks, (Pen){.ink = ink, .fade = 0.4 + 0.6 * age});
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const BricksState *state = bricks_of(moment);
  const Bricks *game = &state->game;
  const Paddle *paddle = &game->paddle;
  Point ball = {game->ball.x, game->ball.y};

  if (state->blast.count > 0 && moment->state->tick - FADE_TICKS < state->blast.tick) {
    BrickSet gone = state->blast.before & ~bricks_among(game->bricks, game->brick_count);
    draw_fading(canvas, moment, gone, state->blast.tick, INK_GOLD);
  }
  if (!moment_shows(moment, BRICKS_AID_HIT))
    draw_fading(canvas, moment, state->impact.bricks, state->impact.tick, INK_TEXT);
  canvas_next_layer(canvas);

  if (moment->machine->rules[BRICKS_PADDLE])
    canvas_box(
      canvas,
      (Box){paddle->x - paddle->width / 2, paddle->top, paddle->width, BRICKS_PADDLE_THICKNESS},
      (Pen){.ink = INK_TEXT});
  canvas_circle(canvas, ball, game->ball.radius, (Pen){.ink = look_ink(moment->look)});
  if (moment_shows(moment, BRICKS_AID_BOX))
    canvas_box(canvas, square_around(ball, 2 * game->ball.radius),
               (Pen){.ink = INK_GOLD, .width = 1.5});
}

static void note_lives(Canvas *canvas, int lives)
{
  Point first = {BRICKS_WIDTH - 30, SCORE_Y};
  int dots = lives > MOST_LIFE_DOTS ? 1 : MAX(BRICKS_LIVES, lives);
  for (int life = 0; life < dots; life++)
    canvas_circle(canvas, point_add(first, (Point){-19.0 * life, 0}), 6,
                  (Pen){.ink = INK_TEXT, .width = life < lives ? 0 : 1});
  if (lives > MOST_LIFE_DOTS)
    canvas_text(canvas, point_add(first, (Point){-12, 0}),
                (Lettering){.ink = INK_TEXT, .anchor = ANCHOR_RIGHT, .height = 18}, "%d ×", lives);
}

static void note_score(Canvas *canvas, const Bricks *game)
{
  canvas_text(canvas, (Point){BRICKS_WIDTH / 2.0, SCORE_Y},
              (Lettering){.ink = INK_TEXT, .height = 22, .bold = true}, "%d", game->score);
  note_lives(canvas, game->lives);
  if (game->streak > 1)
    canvas_text(canvas, (Point){BRICKS_WIDTH / 2.0 + 50, SCORE_Y},
                (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_LEFT, .height = 18, .bold = true},
                _("streak: %d"), game->streak);
}

static void note_serve(Canvas *canvas, const Moment *moment)
{
  const BricksState *state = bricks_of(moment);
  Point above = {BRICKS_WIDTH / 2.0, PROMPT_Y - 1.4 * canvas_line_height(canvas)};
  Lettering heading = {.ink = INK_GOLD, .size = 1.3, .bold = true, .label = true};
  bool over = state->game.lives <= 0;

  if (over)
    canvas_text(canvas, above, heading, _("Game over. Best score: %d"), state->best_score);
  else if (moment->machine->rules[BRICKS_SCORE])
    canvas_text(canvas, above, heading, _("Wall %d"), state->game.level);
  canvas_text(canvas, (Point){above.x, PROMPT_Y}, (Lettering){.ink = INK_TEXT, .label = true}, "%s",
              over ? _("Click or space: new game") : _("Click or space: launch the ball"));
}

static void draw_notes(Canvas *canvas, const Moment *moment)
{
  if (moment_shows(moment, BRICKS_AID_HIT))
    bricks_note_hit(canvas, moment);
  if (moment->machine->rules[BRICKS_SCORE])
    note_score(canvas, &bricks_of(moment)->game);
  if (bricks_of(moment)->serving)
    note_serve(canvas, moment);
  splashes_draw(canvas, moment, &bricks_of(moment)->cheers);
}

const View bricks_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = draw_notes,
};
