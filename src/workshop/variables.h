/* A game's variables as the lines of a list. A struct or an array is one line until it is opened,
 * and a long array opens into stretches, so the work is in proportion to what is shown. */
#pragma once

#include "game/game.h"

enum {
  MOST_VARIABLE_LINES = 300,
};

typedef struct {
  char *name;  /* as C spells it: "rocks[2].y"; of a stretch, "rocks[100…199]" */
  char *label; /* its last part */
  int depth;
  const Type *type; /* it lasts as long as the program */
  size_t offset;
  int first, count; /* of an array: the items that this line stands for */
  bool can_open, is_open;
} VariableLine;

/* An array of VariableLine, which stops at the most. `opened` is a set of names. */
GArray *variable_lines(const Program *program, GHashTable *opened);

/* "283.4", "{x 214, gap 190}", "[1, 2, 3, …]", "\"#..#\"". It is never much longer than a line. */
char *variable_spelt(const VariableLine *line, const Program *program, const guint8 *memory);

/* The name of the number that would go with this one to make a place: "ball.y" for "ball.x", and
 * the other way round. NULL if the program has none. `is_x` tells which the given one is. */
char *variable_partner(const Program *program, const char *name, bool *is_x);
