/* A lesson's rule takes the place of one function of a game file. What is compiled is thus one text
 * made of parts, and each place in it is told in terms of the rule that it came from. */
#pragma once

#include "engine/machine.h"
#include "language/language.h"

typedef struct {
  int feature;
  int start, line;         /* in the whole */
  int own_start, own_line; /* of the same place, in the feature's rule */
  int file_line;           /* in the game file; or 0, if the text is not the file's */
} Part;

typedef struct Whole {
  GString *text;
  GArray *parts; /* of Part, in order */
  GArray *seams; /* of Seam: the same, as the language needs it */
  int line_count;
} Whole;

Whole whole_new(void);
void whole_clear(Whole *whole);
bool wholes_match(const Whole *a, const Whole *b);

/* Fills in the part's place in the whole. */
void whole_add(Whole *whole, Part part, const char *text, size_t length);

const Part *whole_part_at(const Whole *whole, int offset);

Span part_span(const Part *part, Span span);
int part_line(const Part *part, int line);

/* A function's lines, with the comments just above it. */
Span definition_lines(const char *source, const Definition *definition);

int count_lines(const char *text, size_t length);
