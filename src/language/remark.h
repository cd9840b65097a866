/* What the language has to say about a place in the text: a mistake, a warning or a fault. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Bytes of the text, from `start` up to but not including `end`. */
typedef struct {
  int start, end;
} Span;

/* Where one part starts, in a text that was joined from several. */
typedef struct {
  int line;     /* in the whole */
  int own_line; /* of the same place, in the text that the part came from */
} Seam;

/* An edit that certainly mends it. */
typedef struct {
  bool exists;
  Span replaced;
  char text[96];
} Cure;

typedef struct {
  int line; /* from 1 */
  Span span;
  const char *wording; /* the English format, which tells one kind of remark from another */
  char text[640];      /* a sentence or two, in the current language */
  Cure cure;
} Remark;

/* Whether the fault is that a long call had still not ended. */
bool fault_is_endless(const Remark *fault);

/* A copy of the text with the cure applied. */
char *cure_apply(const Cure *cure, const char *text);
