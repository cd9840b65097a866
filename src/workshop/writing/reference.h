/* The one table of what a game can use. Completion, hovering, the page of help, the printed sheet
 * and docs/learners/library.md all come from it. Its strings are English: pass each through _(). */
#pragma once

#include "workshop/writing/snippet.h"

typedef enum {
  TOPIC_GAME,
  TOPIC_C,
  TOPIC_DRAWING,
  TOPIC_COLOURS,
  TOPIC_INPUT,
  TOPIC_PICTURES,
  TOPIC_MAPS,
  TOPIC_SOUND,
  TOPIC_TOUCHING,
  TOPIC_CHANCE,
  TOPIC_MATHS,
  TOPIC_HOW, /* these are nothing without their examples, so the printed sheet leaves them out */
  TOPIC_COUNT,
} ReferenceTopic;

typedef struct {
  ReferenceTopic topic;
  const char *names; /* those that it explains, with a space between each two */
  const char *also;  /* other words that it may be looked for by, or NULL */
  const char *form;  /* how it is written */
  const char *meaning;
  Snippet example;
} ReferenceRow;

/* In the order of their topics, up to a row with no form. */
extern const ReferenceRow reference_rows[];

const char *reference_topic_title(ReferenceTopic topic);

const ReferenceRow *reference_find(const char *name);

/* Whether each word is in the row, whatever its case and accents. */
bool reference_row_matches(const ReferenceRow *row, const char *words);

/* The row that the colours themselves are shown with. */
bool reference_row_lists_colours(const ReferenceRow *row);

/* "red", in the current language, for one of named_colours. */
const char *colour_in_words(const char *name);
