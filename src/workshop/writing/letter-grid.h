/* A picture or a map that is written as rows of letters, read from the text and written back. */
#pragma once

#include "workshop/writing/edits.h"
#include "workshop/writing/outline.h"

enum {
  LONGEST_GRID_SIDE = 255
};

typedef struct {
  bool is_map;
  char blank; /* '.', or ' ' if that is what the text uses */
  int columns, rows;
  int most_columns;
  /* Beyond its sides too, so that making it smaller and larger again loses nothing. */
  char letters[LONGEST_GRID_SIDE][LONGEST_GRID_SIDE];
} LetterGrid;

/* A Picture, a Map, or an array of strings that is used as one, whose rows are plain letters. */
bool is_letter_grid(const Outline *outline, const Declared *declared);

/* The one whose declaration has this byte, or NULL. */
const Declared *letter_grid_at(const Outline *outline, int byte);

LetterGrid *letter_grid_read(const Outline *outline, const Declared *declared);

/* Touches only the rows that differ, so comments beside them stay. */
Edits *letter_grid_write(const Outline *outline, const Declared *declared, const LetterGrid *grid);

bool can_be_in_grid(gunichar letter);

/* What to paint with, blank first: the colours' letters, or those of the map and of the code. */
char *letter_grid_palette(const Outline *outline, const LetterGrid *grid);
