/* The text being compiled: the library's declarations, and then the learner's program. */
#pragma once

#include "language/remark.h"

typedef struct {
  char *text;
  int own_start; /* where the learner's part begins */
  int length;
  GArray *line_starts; /* of int, for the learner's lines */
  GArray *seams;       /* of Seam; or NULL */
} Source;

Source source_of(const char *library, const char *header, const char *own, size_t length);
void source_clear(Source *source);

static inline bool source_is_own(const Source *source, Span span)
{
  return span.start >= source->own_start;
}

static inline Span span_over(Span first, Span last)
{
  return (Span){MIN(first.start, last.start), MAX(first.end, last.end)};
}

/* These count from the start of the learner's part. */
int source_line(const Source *source, Span span);
Span source_own_span(const Source *source, Span span);

/* A few words to put in a sentence. */
typedef struct {
  char text[128];
} Excerpt;

/* The number that the line has in its own part, which is the one that a learner sees beside it. */
int source_line_in_part(const Source *source, Span span);

/* What follows the word "line" when a remark at `from` points to `cited`. In another part, which is
 * not on show, a number would mislead, so the line is quoted. */
Excerpt source_citation(const Source *source, Span cited, Span from);
Excerpt line_quoted(const char *text, int offset);

/* The text there, on one line, and cut short if it is long. */
Excerpt source_excerpt(const Source *source, Span span);
Excerpt excerpt_of(const char *text, size_t length);
Excerpt excerpt_of_number(double number);

/* `wording` is marked with N_(). The remark's spans count from the start of the learner's part. */
void remark_write(Remark *remark, const Source *source, Span span, const char *wording,
                  va_list arguments) G_GNUC_PRINTF(4, 0);

/* The same, and is false: return remark_fail(…). */
bool remark_fail(Remark *remark, const Source *source, Span span, const char *wording, ...)
  G_GNUC_PRINTF(4, 5);
