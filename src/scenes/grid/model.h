/* The grid's model: what rules see, plus the measures that they do not. */
#pragma once

#include "engine/cheers.h"
#include "engine/machine.h"
#include "scenes/grid-features.h"
#include "scenes/grid/grid.h"

/* The stage holds two panels: the screen, and beside it the map. */
enum {
  GRID_WIDTH = 550,
  GRID_HEIGHT = 400,
  GRID_CELL_SIDE = 17,
  GRID_PANEL_TOP = 68,
  GRID_SCREEN_LEFT = 30,
  GRID_MAP_LEFT = 302,
};

typedef enum {
  GRID_AID_ADDRESS = FIRST_SCENE_AID,
  GRID_AID_MAP,
  GRID_AID_READING,
  GRID_AID_MOVES,
  GRID_AID_STAY,
  GRID_AID_GHOSTS,
  GRID_AID_COUNT,
} GridAid;

typedef enum {
  LEVEL_EMPTY,
  LEVEL_CROSSES,
  LEVEL_ROOM,
  LEVEL_MINE,
} GridLevel;

enum {
  GEMS_IN_A_MINE = 3,
  MOST_PRESSES_A_TICK = 16,
  UNLIT = '?', /* on the screen, where the lamp has not been */
};

typedef enum {
  BEGAN_EMPTY,
  NOT_YET_FOUND,
  FOUND,
} CellHistory;

typedef struct {
  int moves;
  int stay;     /* ticks on this cell */
  int arrivals; /* on a cell that began with something in it */
  int found;    /* such cells, each counted once */
  int things;   /* in the map now */
  int ghosts;
  int gems;
  int gain; /* the points won or lost on this cell, the last time that any were */
  int gain_age;
  char history[ROWS][COLUMNS]; /* each a CellHistory */
} GridMeasures;

typedef struct {
  Cell entrance;
  int first_digs;
  int depth;
  int best;
} Expedition;

typedef struct {
  Grid game;
  int level; /* a GridLevel */
  double clutter;
  int built_level; /* these two, as they were when the map was built */
  double built_clutter;
  bool waits_for_key;
  Keys presses[MOST_PRESSES_A_TICK]; /* since the last tick, in order, with one key in each */
  int press_count;
  Cell stood; /* where the last turn left the player */
  Expedition mine;
  GridMeasures seen;
  Cheers cheers;
} GridState;

extern const QuantityTable grid_quantities;
extern const FeatureTable grid_features;
extern const AidTable grid_aids;
extern const TermTable grid_terms;

void grid_keep_counts(void *scene_state);

/* Fills the map and the screen, leaving the player's cell empty. */
void grid_build_level(GridState *state);

void grid_measure_level(GridState *state);
void grid_measure_turn(GridState *state, int score_before);

static inline bool grid_player_has_moved(const GridState *state)
{
  Cell player = state->game.player;
  return player.row != state->stood.row || player.column != state->stood.column;
}

/* Something that is in the map, where the screen shows nothing. */
static inline bool grid_has_ghost(const Grid *game, int row, int column)
{
  return game->map[row][column] != ' ' && game->screen[row][column] == ' ';
}

static inline bool grid_out_of_digs(const Machine *machine, const Grid *game)
{
  return machine->rules[GRID_DIG] && game->digs <= 0;
}
