/* The numbers and colours that are written in a text, for changing them without typing. */
#pragma once

#include "workshop/writing/outline.h"

typedef struct {
  Span span;     /* with its minus sign, unless that subtracts */
  gint64 digits; /* 0.25 is 25, with 2 decimals */
  int decimals;
  bool follows_minus; /* so a sign of its own must stand apart */
} WrittenNumber;

/* At or beside a cursor. Only plain decimal numbers count. */
bool number_at(const Outline *outline, int byte, WrittenNumber *number);

/* So many steps of its last digit away. It keeps its decimals, so a double stays a double. */
char *number_stepped(const WrittenNumber *number, int steps);

typedef struct {
  Span span;
  guint32 colour;
} WrittenColour;

/* Whether a colour's name, or an rgb() of three plain numbers, starts at this lexeme. */
bool colour_starts_at(const Outline *outline, const Lexeme *at, WrittenColour *written);
bool colour_at(const Outline *outline, int byte, WrittenColour *written);

/* Its name if it has one that the text leaves free, or else a call to rgb(). */
char *colour_in_code(const Outline *outline, guint32 colour);
