/* Which steps use each term, and how much, in one language. */
#pragma once

#include "lesson/lesson.h"
#include "tutor/words/terms.h"

typedef struct {
  guint step;    /* its number among all that are searched */
  double weight; /* the sum over its uses: 1 in the step's title, and little in its prose */
} Use;

typedef struct {
  Vocabulary *vocabulary;
  GHashTable *uses; /* from a term, or two neighbours with a space between, to a GArray of Use */
  guint step_count;
} SearchIndex;

SearchIndex *search_index_new(const char *language);
void search_index_free(SearchIndex *index);

/* Steps must be added in the order of their numbers. */
void search_index_add(SearchIndex *index, const Prose *prose, const Step *step, guint number);

/* A GArray of Use, or NULL. With `before`, only where that term comes just before it. */
const GArray *search_index_uses(const SearchIndex *index, const char *before, const char *term);

/* How much finding a term says about a step: more, the fewer steps use it. `uses` may be NULL. */
double search_index_rarity(const SearchIndex *index, const GArray *uses);

/* The term of a typed word, or NULL for filler and unknown numbers. An unknown word is taken for a
 * known one that is a slip away or, if it may be `unfinished`, that starts with it. */
const char *search_index_understand(SearchIndex *index, const char *word, bool unfinished);
