/* The snake's aids, its score and its messages. */
#include "scenes/snake/view/notes.h"
#include "scenes/splashes.h"

#include "i18n/i18n.h"

enum {
  HEADER = 24,
  FOOTER = 382,
  BAR_LEFT = 150,
  BAR_WIDTH = 250,
  SEGMENTS_LISTED = 6,
  SEGMENTS_NUMBERED = 12,
};

static const char *arrow_for(Cell way)
{
  if (way.y == 0 && way.x != 0)
    return way.x < 0 ? "←" : "→";
  if (way.x == 0 && way.y != 0)
    return way.y < 0 ? "↑" : "↓";
  return "?";
}

static double along_bar(const Snake *game, double timer)
{
  return BAR_WIDTH * clamp(timer / game->pace, 0, 1);
}

/* The wait from one move to the next, with each key marked at the moment when it was pressed. */
static void note_timer(Canvas *canvas, const Moment *moment)
{
  const Snake *game = &snake_of(moment)->game;
  const Wait *wait = &snake_of(moment)->seen.wait;
  Box bar = {BAR_LEFT, FOOTER - 4, BAR_WIDTH, 8};
  canvas_box(canvas, bar, (Pen){.ink = INK_GRID});
  bar.width = game->dead ? BAR_WIDTH : along_bar(game, game->timer);
  canvas_box(canvas, bar, (Pen){.ink = snake_ink(moment->look)});
  canvas_next_layer(canvas);

  canvas_text(canvas, (Point){BAR_LEFT - 16, FOOTER}, (Lettering){.anchor = ANCHOR_RIGHT},
              _("last move %s"), arrow_for(wait->way_before));
  canvas_text(canvas, (Point){BAR_LEFT + BAR_WIDTH + 16, FOOTER},
              (Lettering){.anchor = ANCHOR_LEFT}, _("next move %s"),
              arrow_for(game->queued > 0 ? game->queue[0] : game->heading));
  for (int i = 0; i < wait->press_count; i++) {
    Point place = {BAR_LEFT + along_bar(game, wait->presses[i].timer), FOOTER};
    canvas_round_box(canvas, square_around(place, 26), 5, (Pen){.ink = INK_TEXT});
    canvas_text(canvas, place, (Lettering){.ink = INK_OUTSIDE, .height = 20, .bold = true}, "%s",
                arrow_for(wait->presses[i].way));
  }
}

static void note_heading(Canvas *canvas, const Snake *game)
{
  Point head = head_centre(game);
  Point way = {game->heading.x, game->heading.y};
  mark_arrow(canvas, point_add(head, point_scaled(way, 14)), point_add(head, point_scaled(way, 42)),
             (Pen){.ink = INK_TEXT, .width = 3});
  canvas_text(canvas, (Point){SNAKE_BOARD_LEFT + BOARD_WIDTH, HEADER},
              (Lettering){.anchor = ANCHOR_RIGHT, .monospace = true}, "heading = (%s, %s)",
              number_rounded(way.x, 0).text, number_rounded(way.y, 0).text);
}

static int count_on_cell(const Snake *game, Cell cell)
{
  int count = 0;
  for (int i = 0; i < game->length; i++)
    count += same(game->body[i], cell);
  return count;
}

static void note_segments(Canvas *canvas, const Moment *moment)
{
  const Snake *game = &snake_of(moment)->game;
  Lettering number = {.ink = INK_OUTSIDE, .height = 15, .bold = true};
  for (int i = 1; i < MIN(game->length, SEGMENTS_NUMBERED); i++)
    if (!same(game->body[i], game->body[i - 1]))
      canvas_text(canvas, cell_centre(game->body[i]), number, "%d", i);
  canvas_next_layer(canvas);

  Cell tail = game->body[game->length - 1];
  int pile = count_on_cell(game, tail);
  if (pile > 1) {
    Point below = point_add(cell_centre(tail), (Point){0, 38});
    mark_arrow(canvas, below, point_add(cell_centre(tail), (Point){0, 13}), (Pen){.ink = INK_TEXT});
    canvas_text(canvas, below, (Lettering){.anchor = ANCHOR_TOP, .label = true},
                _("%d segments in one cell"), pile);
  }
  canvas_next_layer(canvas);

  double slot = (double)BOARD_WIDTH / SEGMENTS_LISTED;
  for (int i = 0; i < MIN(game->length, SEGMENTS_LISTED); i++) {
    Box box = {SNAKE_BOARD_LEFT + i * slot + 2, FOOTER - 13, slot - 4, 26};
    canvas_box(canvas, box, (Pen){.ink = INK_GRID});
    canvas_text(canvas, (Point){box.x + 3, FOOTER},
                (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT, .height = 16}, "[%d]", i);
    canvas_text(canvas, (Point){box.x + 27, FOOTER},
                (Lettering){.anchor = ANCHOR_LEFT, .height = 16}, "%d, %d", game->body[i].x,
                game->body[i].y);
  }
}

static void note_queue(Canvas *canvas, const Snake *game)
{
  double left = SNAKE_BOARD_LEFT + BOARD_WIDTH - QUEUE_SIZE * 32;
  canvas_text(canvas, (Point){left - 4, HEADER},
              (Lettering){.anchor = ANCHOR_RIGHT, .monospace = true}, "queue");
  for (int i = 0; i < QUEUE_SIZE; i++)
    canvas_box(canvas, (Box){left + 4 + i * 32, HEADER - 14, 28, 28}, (Pen){.ink = INK_GRID});
  for (int i = 0; i < game->queued; i++)
    canvas_text(canvas, (Point){left + 18 + i * 32, HEADER},
                (Lettering){.ink = INK_GOLD, .height = 22, .bold = true}, "%s",
                arrow_for(game->queue[i]));
}

static void note_crowding(Canvas *canvas, const SnakeState *snake)
{
  canvas_text(canvas, (Point){SNAKE_WIDTH / 2.0, FOOTER}, (Lettering){0},
              _("The snake covers %d of %d cells"), snake->seen.covered, CELLS);
  if (!snake->seen.food_buried)
    return;
  Point food = cell_centre(snake->game.food);
  canvas_circle(canvas, food, 22, (Pen){.ink = INK_TEXT, .width = 3, .dashed = true});
  canvas_text(canvas, point_add(food, (Point){0, 26}),
              (Lettering){.anchor = ANCHOR_TOP, .bold = true, .label = true}, "%s",
              _("on the snake!"));
}

static void note_score(Canvas *canvas, const SnakeState *snake)
{
  canvas_text(canvas, (Point){SNAKE_WIDTH / 2.0, HEADER}, (Lettering){.size = 1.4, .bold = true},
              _("Score: %s"), number_rounded(snake->game.score, 0).text);
  canvas_text(canvas, (Point){SNAKE_BOARD_LEFT, FOOTER},
              (Lettering){.ink = INK_MUTED, .anchor = ANCHOR_LEFT}, _("Length: %d"),
              snake->game.length);
  if (snake->best > 0)
    canvas_text(canvas, (Point){SNAKE_BOARD_LEFT + BOARD_WIDTH, FOOTER},
                (Lettering){.ink = INK_GOLD, .anchor = ANCHOR_RIGHT}, _("Best score: %d"),
                snake->best);
}

static const char *ending(const SnakeState *snake)
{
  if (!snake->game.dead)
    return _("You filled the board!");
  if (snake->seen.bite_length == 0)
    return _("It hit the wall");
  bool reversed = opposite(snake->game.heading, snake->seen.wait.way_before);
  return reversed ? _("It went back into its own neck") : _("It bit itself");
}

/* In the half of the board that the head is not in, so that what happened stays in sight. */
static void note_message(Canvas *canvas, const SnakeState *snake)
{
  int row = snake->game.body[0].y < ROWS / 2 ? ROWS - 3 : 1;
  Point place = {SNAKE_WIDTH / 2.0, cell_centre((Cell){0, row}).y};
  Lettering lettering = {.size = 1.2, .bold = true, .label = true};
  if (snake_game_is_over(&snake->game)) {
    canvas_text(canvas, place, lettering, "%s", ending(snake));
    place.y += 1.2 * canvas_line_height(canvas);
    canvas_text(canvas, place, (Lettering){.label = true}, "%s", _("Space: play again"));
  } else if (snake->waiting) {
    canvas_text(canvas, place, lettering, "%s", _("Press an arrow key to start"));
  }
}

void snake_draw_notes(Canvas *canvas, const Moment *moment)
{
  const SnakeState *snake = snake_of(moment);
  if (moment_shows(moment, SNAKE_AID_HEADING))
    note_heading(canvas, &snake->game);
  if (moment_shows(moment, SNAKE_AID_QUEUE))
    note_queue(canvas, &snake->game);
  canvas_next_layer(canvas);
  if (moment_shows(moment, SNAKE_AID_TIMER))
    note_timer(canvas, moment);
  if (moment_shows(moment, SNAKE_AID_SEGMENTS))
    note_segments(canvas, moment);
  if (moment_shows(moment, SNAKE_AID_CROWDING))
    note_crowding(canvas, snake);
  canvas_next_layer(canvas);
  if (moment->machine->rules[SNAKE_BONUS])
    note_score(canvas, snake);
  note_message(canvas, snake);
  splashes_draw(canvas, moment, &snake_of(moment)->cheers);
}
