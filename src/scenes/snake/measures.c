/* Watches what the snake does, whichever rules made it happen. */
#include "scenes/snake/model.h"

#include <stdlib.h>

void snake_measure_press(SnakeState *state)
{
  Wait *wait = &state->seen.wait;
  if (wait->press_count < PRESSES_KEPT)
    wait->presses[wait->press_count++] = (Press){state->game.wanted, state->game.timer};
}

/* A rule may follow any of the keys. It may ignore them all only if all point straight back. */
static bool obeys(const Wait *wait, Cell way)
{
  if (wait->backlog || wait->press_count == PRESSES_KEPT)
    return true;
  bool had_good_key = false;
  for (int i = 0; i < wait->press_count; i++) {
    if (same(way, wait->presses[i].way))
      return true;
    had_good_key |= !opposite(wait->presses[i].way, wait->way_before);
  }
  return !had_good_key && same(way, wait->way_before);
}

void snake_measure_move(SnakeState *state, const Snake *before)
{
  const Snake *game = &state->game;
  SnakeMeasures *seen = &state->seen;

  seen->moves++;
  seen->reversals += opposite(before->heading, seen->wait.way_before);
  seen->missteps += !obeys(&seen->wait, before->heading);
  seen->strays = abs(game->length - before->length);
  seen->first_stray = seen->bite_segment = 0;
  for (int i = before->length - 1; i > 0; i--) {
    if (same(game->body[0], before->body[i - 1]))
      seen->bite_segment = i;
    if (!same(game->body[i], before->body[i - 1])) {
      seen->strays++;
      seen->first_stray = i;
    }
  }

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
