/* The board, the snake and its food. */
#include "scenes/snake/view/notes.h"

enum {
  WALL = 4,
  BODY_RADIUS = 10,
  HEAD_SIDE = 24,
};

static void draw_ground(Canvas *canvas, const Moment *moment)
{
  const Machine *machine = moment->machine;
  Box board = {SNAKE_BOARD_LEFT, SNAKE_BOARD_TOP, BOARD_WIDTH, BOARD_HEIGHT};
  if (machine->rules[SNAKE_EDGES] && !machine_uses(machine, SNAKE_EDGES, "wrap"))
    canvas_box(canvas, box_grown(board, WALL), (Pen){.ink = INK_WALL});
  canvas_box(canvas, board, (Pen){.ink = INK_OUTSIDE});
  mark_grid(canvas, board, SNAKE_CELL_SIDE);
}

static bool follows(Cell from, Cell to, Point way)
{
  return to.x == from.x + way.x && to.y == from.y + way.y;
}

/* The last segment of the straight stretch that begins at `first`. */
static int stretch_end(const Snake *game, int first)
{
  static const Point ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  int last = first;
  for (size_t i = 0; i < G_N_ELEMENTS(ways) && last == first; i++)
    while (last + 1 < game->length && follows(game->body[last], game->body[last + 1], ways[i]))
      last++;
  return last;
}

/* One box for each straight stretch, so that even a snake that fills the board is cheap. */
static void draw_body(Canvas *canvas, const Snake *game, Ink ink)
{
  for (int first = 0, last; first < game->length; first = MAX(last, first + 1)) {
    last = stretch_end(game, first);
    Point from = first == 0 ? head_centre(game) : cell_centre(game->body[first]);
    Point to = last == 0 ? from : cell_centre(game->body[last]);
    canvas_box(canvas, box_grown(box_between(from, to), BODY_RADIUS), (Pen){.ink = ink});
  }
}

static void draw_head(Canvas *canvas, const Snake *game, Ink ink)
{
  Point centre = head_centre(game);
  canvas_round_box(canvas, square_around(centre, HEAD_SIDE + 3), 8, (Pen){.ink = INK_OUTSIDE});
  canvas_round_box(canvas, square_around(centre, HEAD_SIDE), 7,
                   (Pen){.ink = game->dead ? INK_BAD : ink});

  Cell way = game->last_move;
  for (int side = -1; side <= 1; side += 2) {
    Point eye = {centre.x + 4 * way.x + side * 5.5 * way.y,
                 centre.y + 4 * way.y + side * 5.5 * way.x};
    if (game->dead)
      mark_cross(canvas, eye, 4.5, (Pen){.ink = INK_OUTSIDE, .width = 2});
    else
      canvas_circle(canvas, eye, 2.8, (Pen){.ink = INK_OUTSIDE});
  }
}

static void draw_food(Canvas *canvas, const Snake *game)
{
  Point centre = cell_centre(game->food);
  canvas_circle(canvas, centre, 12, (Pen){.ink = INK_OUTSIDE});
  if (game->bonus > 0) {
    canvas_circle(canvas, centre, 13, (Pen){.ink = INK_GOLD});
    canvas_text(canvas, centre, (Lettering){.ink = INK_OUTSIDE, .height = 16, .bold = true}, "%d",
                game->bonus);
    return;
  }
  canvas_circle(canvas, point_add(centre, (Point){0, 1}), 9, (Pen){.ink = INK_BAD});
  canvas_line(canvas, point_add(centre, (Point){0, -6}), point_add(centre, (Point){4, -12}),
              (Pen){.ink = INK_GOOD, .width = 2.5});
}

static void draw_figures(Canvas *canvas, const Moment *moment)
{
  const Snake *game = &snake_of(moment)->game;
  draw_body(canvas, game, snake_ink(moment->look));
  canvas_next_layer(canvas);
  if (moment->machine->rules[SNAKE_EAT] && game->length < CELLS)
    draw_food(canvas, game);
  canvas_next_layer(canvas);
  draw_head(canvas, game, snake_ink(moment->look));
}

const View snake_view = {
  .ground = draw_ground,
  .figures = draw_figures,
  .notes = snake_draw_notes,
};
