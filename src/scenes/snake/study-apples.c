/* A study of the rule that places food: many apples on one board, each with new dice.
 * A rule that ignores its dice puts every apple in the same cell, and one that throws them
 * wrongly never reaches some columns or rows. */
#include "i18n/i18n.h"
#include "scenes/snake/model.h"

enum {
  APPLES_TRIED = 300, /* so many that a fair rule misses a column once in 200,000 studies */
};

/* What it finds: how many different ones were chosen. */
enum {
  FOUND_CELLS,
  FOUND_COLUMNS,
  FOUND_ROWS,
  FOUND_COUNT,
};

typedef struct {
  bool cells[ROWS][COLUMNS];
  bool columns[COLUMNS];
  bool rows[ROWS];
} Chosen;

/* Gives 1 the first time, and 0 after that. */
static int mark(bool *chosen)
{
  bool is_new = !*chosen;
  *chosen = true;
  return is_new;
}

/* A new game that opens with the food under the head has to place another. Going on from the
 * same state, and not from the start, keeps whatever the rule remembers. */
static bool place_another(const Machine *machine, State *trial, GError **error)
{
  SnakeState *snake = (SnakeState *)trial->bytes;
  snake->opening.food = snake->opening.head;
  snake->game.dead = snake->game.ate = true;
  snake->game.input = (Input){0};
  Event space = event_key(trial->tick + 1, EVENT_PRESS, KEY_SPACE);
  return machine_advance(machine, trial, &(Batch){.ticks = 1, .events = &space, .event_count = 1},
                         error);
}

static bool try_apples(const Machine *machine, const State *state, Findings *findings,
                       GError **error)
{
  State trial;
  state_copy(&trial, state);
  Snake *game = &((SnakeState *)trial.bytes)->game;
  game->random = (Random){0};

  Chosen chosen = {0};
  *findings = (Findings){.count = FOUND_COUNT};
  for (int i = 0; i < APPLES_TRIED; i++) {
    if (!place_another(machine, &trial, error))
      return false;
    Cell food = game->food;
    if (snake_cell_is_on_board(food)) {
      findings->values[FOUND_CELLS] += mark(&chosen.cells[food.y][food.x]);
      findings->values[FOUND_COLUMNS] += mark(&chosen.columns[food.x]);
      findings->values[FOUND_ROWS] += mark(&chosen.rows[food.y]);
    }
  }
  return true;
}

static const Quantity figures[] = {
  [FOUND_CELLS] = {.name = "apples.spread", .label = N_("Different cells in 300 apples")},
  [FOUND_COLUMNS] = {.name = "apples.columns", .label = N_("Different columns in 300 apples")},
  [FOUND_ROWS] = {.name = "apples.rows", .label = N_("Different rows in 300 apples")},
};

const Study snake_apples_study = {
  .carry_out = try_apples,
  .figures = figures,
  .figure_count = G_N_ELEMENTS(figures),
};
