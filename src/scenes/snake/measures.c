/* Watches what the snake does, whichever rules made it happen. */
#include "scenes/snake/model.h"

#include <stdlib.h>

void snake_measure_press(SnakeState *state)
{
  Wait *wait = &state->seen.wait;
  if (wait->press_count < PRESSES_KEPT)
    wait->presses[wait->press_count++] = (Press){state->game.wanted, state->game.timer};
}

/* One key, or none, has a single right outcome. Among several, a rule may choose. */
static bool obeys(const Wait *wait, Cell way)
{
  if (wait->backlog || wait->press_count == PRESSES_KEPT)
    return true;
  if (wait->press_count == 1 && !opposite(wait->presses[0].way, wait->way_before))
    return same(way, wait->presses[0].way);
  for (int i = 0; i < wait->press_count; i++)
    if (same(way, wait->presses[i].way))
      return true;
  return same(way, wait->way_before);
}

void snake_measure_move(SnakeState *state, const Snake *before)
{
  const Snake *game = &state->game;
  SnakeMeasures *seen = &state->seen;

  seen->moves++;
  seen->reversals += opposite(before->heading, seen->wait.way_before);
  seen->missteps += !obeys(&seen->wait, before->heading);
  seen->strays = abs(game->length - before->length);
  for (int i = 1; i < before->length; i++)
    seen->strays += !same(game->body[i], before->body[i - 1]);

  if (!game->dead)
    seen->wait = (Wait){.way_before = before->heading, .backlog = game->queued > 0};
  else if (snake_cell_is_on_board(game->body[0]))
    seen->bite_length = game->length;
}

void snake_measure_board(SnakeState *state)
{
  const Snake *game = &state->game;
  SnakeMeasures *seen = &state->seen;
  bool taken[ROWS][COLUMNS] = {0};

  seen->covered = 0;
  for (int i = 0; i < game->length; i++) {
    Cell cell = game->body[i];
    if (snake_cell_is_on_board(cell) && !taken[cell.y][cell.x]) {
      taken[cell.y][cell.x] = true;
      seen->covered++;
    }
  }
  seen->food_outside = !snake_cell_is_on_board(game->food);
  seen->food_buried =
    game->length < CELLS && !seen->food_outside && taken[game->food.y][game->food.x];
}
