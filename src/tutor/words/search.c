/* A step scores for each term that it shares with the query, and more for a rare one. It is a
 * result only if it accounts for enough of what was asked. */
#include "tutor/words/search.h"

#include "tutor/words/search-index.h"

#include <math.h>

enum {
  MOST_RESULTS = 12,
  MOST_WORDS = 60,
};

/* The weight at which a term earns half of its rarity. Saying it again adds less and less. */
static const double HALF_WEIGHT = 0.5;
/* What two terms earn for being neighbours in both the query and the step. */
static const double NEIGHBOUR_SHARE = 0.3;
/* A word that no lesson uses, such as "pasta", suggests that the query is about something else. */
static const double UNKNOWN_COST = 2;
/* Someone who describes a symptom is most likely after a bug. */
static const double BUG_FAVOUR = 1.15;
/* The best step must earn this share of what the query's terms could give… */
static const double LEAST_FIT = 0.28;
/* …and the others this share of the best one's score. */
static const double LEAST_OF_BEST = 0.5;

struct CourseSearch {
  GPtrArray *steps;
  GHashTable *indexes; /* from a language's code to its SearchIndex */
};

typedef struct {
  const Step *step;
  double fit;
} Hit;

/* What a query asks for, or how much of that a step has. */
typedef struct {
  double score;
  bool telling;  /* more than things such as "ball" */
  bool on_topic; /* a subject of its own, such as "camera" */
} Tally;

static void add_step(CourseSearch *search, const Step *step)
{
  for (guint i = 0; i < step->lesson->proses->len; i++) {
    const Prose *prose = step->lesson->proses->pdata[i];
    if (!g_hash_table_contains(search->indexes, prose->language))
      g_hash_table_insert(search->indexes, g_strdup(prose->language),
                          search_index_new(prose->language));
    search_index_add(g_hash_table_lookup(search->indexes, prose->language), prose, step,
                     search->steps->len);
  }
  g_ptr_array_add(search->steps, (void *)step);
}

CourseSearch *search_new(Library *library)
{
  CourseSearch *search = g_new(CourseSearch, 1);
  *search = (CourseSearch){.steps = g_ptr_array_new(),
                           .indexes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                            (GDestroyNotify)search_index_free)};
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    for (int j = 0; lesson && j < lesson_step_count(lesson); j++)
      add_step(search, lesson_step(lesson, j));
  }
  return search;
}

void search_free(CourseSearch *search)
{
  g_ptr_array_unref(search->steps);
  g_hash_table_unref(search->indexes);
  g_free(search);
}

static GPtrArray *terms_of(SearchIndex *index, GStrv words)
{
  GPtrArray *terms = g_ptr_array_new();
  for (int i = 0; i < MOST_WORDS && words[i]; i++) {
    const char *term = search_index_understand(index, words[i], !words[i + 1]);
    if (term)
      g_ptr_array_add(terms, (void *)term);
  }
  return terms;
}

static void reward(Tally *tallies, const GArray *uses, double worth)
{
  for (guint i = 0; uses && i < uses->len; i++) {
    Use use = g_array_index(uses, Use, i);
    tallies[use.step].score += worth * use.weight / (use.weight + HALF_WEIGHT);
  }
}

static void count_term(const SearchIndex *index, const char *term, Tally *asked, Tally *tallies)
{
  const GArray *uses = search_index_uses(index, NULL, term);
  double rarity = search_index_rarity(index, uses);
  bool telling = !vocabulary_is_thing(index->vocabulary, term);
  bool topic = vocabulary_is_topic(index->vocabulary, term);
  asked->score += uses ? rarity : UNKNOWN_COST * rarity;
  asked->telling |= telling;
  asked->on_topic |= topic;

  reward(tallies, uses, rarity);
  for (guint i = 0; uses && i < uses->len; i++) {
    Use use = g_array_index(uses, Use, i);
    tallies[use.step].telling |= telling;
    tallies[use.step].on_topic |= topic && use.weight >= HALF_WEIGHT;
  }
}

/* Raises each step's fit to what it earns in this language, if that is more. */
static void fit_in_language(SearchIndex *index, GStrv words, GArray *hits)
{
  g_autoptr(GPtrArray) terms = terms_of(index, words);
  g_autofree Tally *tallies = g_new0(Tally, hits->len);
  Tally asked = {0};
  for (guint i = 0; i < terms->len; i++) {
    guint first = 0;
    g_ptr_array_find(terms, terms->pdata[i], &first);
    if (first == i)
      count_term(index, terms->pdata[i], &asked, tallies);
    const GArray *pairs =
      i > 0 ? search_index_uses(index, terms->pdata[i - 1], terms->pdata[i]) : NULL;
    reward(tallies, pairs, NEIGHBOUR_SHARE * search_index_rarity(index, pairs));
  }

  for (guint i = 0; i < hits->len && asked.score > 0; i++) {
    Hit *hit = &g_array_index(hits, Hit, i);
    if (tallies[i].telling == asked.telling && tallies[i].on_topic == asked.on_topic)
      hit->fit = fmax(hit->fit, tallies[i].score / asked.score * (hit->step->bug ? BUG_FAVOUR : 1));
  }
}

static int compare_hits(const void *a, const void *b)
{
  double first = ((const Hit *)a)->fit;
  double second = ((const Hit *)b)->fit;
  return (first < second) - (first > second);
}

GPtrArray *search_steps(CourseSearch *search, const char *query)
{
  g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(Hit));
  for (guint i = 0; i < search->steps->len; i++)
    g_array_append_vals(hits, &(Hit){.step = search->steps->pdata[i]}, 1);

  g_auto(GStrv) words = words_of(query);
  g_autoptr(GList) indexes = g_hash_table_get_values(search->indexes);
  for (const GList *index = indexes; index; index = index->next)
    fit_in_language(index->data, words, hits);
  g_array_sort(hits, compare_hits);

  GPtrArray *steps = g_ptr_array_new();
  for (guint i = 0; i < MIN(hits->len, MOST_RESULTS); i++) {
    double best = g_array_index(hits, Hit, 0).fit;
    Hit hit = g_array_index(hits, Hit, i);
    if (best >= LEAST_FIT && hit.fit >= LEAST_OF_BEST * best)
      g_ptr_array_add(steps, (void *)hit.step);
  }
  return steps;
}
