/* A study of the rule that places food: a hundred apples on one board, each with new dice.
 * A rule that throws the dice and then ignores them puts every apple in the same cell. */
#include "i18n/i18n.h"
#include "scenes/snake/model.h"

enum {
  APPLES_TRIED = 100,
};

static bool try_apples(const Machine *machine, const State *state, Findings *findings,
                       GError **error)
{
  State trial = *state;
  Snake *game = &((SnakeState *)trial.bytes)->game;
  game->random = (Random){0};

  bool chosen[ROWS][COLUMNS] = {0};
  int cells = 0;
  for (int i = 0; i < APPLES_TRIED; i++) {
    /* A game that starts with the food just eaten has to place another. */
    trial.tick = BEFORE_START;
    game->food = game->body[0];
    game->ate = true;
    if (!machine_advance(machine, &trial, &(Batch){.ticks = 1}, error))
      return false;
    if (snake_cell_is_on_board(game->food) && !chosen[game->food.y][game->food.x]) {
      chosen[game->food.y][game->food.x] = true;
      cells++;
    }
  }
  *findings = (Findings){.count = 1, .values = {cells}};
  return true;
}

const Study snake_apples_study = {
  .carry_out = try_apples,
  .figures =
    &(const Quantity){.name = "apples.spread", .label = N_("Different cells in a hundred apples")},
  .figure_count = 1,
};
