#include "tutor/words/search-index.h"

#include "engine/names.h"
#include "lesson/markup.h"

#include <math.h>
#include <string.h>

enum {
  SHORTEST_UNFINISHED = 3,
  /* Shorter words are one slip away from too many others. */
  SHORTEST_MISSPELT = 6,
};

/* How much a word counts in each of a step's passages. */
static const struct {
  const char *part;
  double title, body;
} weights[] = {
  {.part = NULL, .title = 1, .body = 0.1},
  {.part = "search", .title = 1, .body = 0.8},
  {.part = "cause", .title = 0.3, .body = 0.1},
  {.part = "fix", .title = 0.2, .body = 0.05},
};
static const double LESSON_TITLE_WEIGHT = 0.4;

SearchIndex *search_index_new(const char *language)
{
  SearchIndex *index = g_new(SearchIndex, 1);
  *index = (SearchIndex){
    .vocabulary = vocabulary_new(language),
    .uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
  return index;
}

void search_index_free(SearchIndex *index)
{
  vocabulary_free(index->vocabulary);
  g_hash_table_unref(index->uses);
  g_free(index);
}

static char *key_of(const char *before, const char *term)
{
  return g_strjoin(" ", term, before, NULL);
}

const GArray *search_index_uses(const SearchIndex *index, const char *before, const char *term)
{
  g_autofree char *key = key_of(before, term);
  return g_hash_table_lookup(index->uses, key);
}

static void add_use(SearchIndex *index, const char *before, const char *term, Use use)
{
  GArray *uses = (GArray *)search_index_uses(index, before, term);
  if (!uses) {
    uses = g_array_new(FALSE, FALSE, sizeof(Use));
    g_hash_table_insert(index->uses, key_of(before, term), uses);
  }
  Use *latest = uses->len > 0 ? &g_array_index(uses, Use, uses->len - 1) : NULL;
  if (latest && latest->step == use.step)
    latest->weight += use.weight;
  else
    g_array_append_val(uses, use);
}

static void add_text(SearchIndex *index, const char *text, Use use)
{
  g_auto(GStrv) words = words_of(text);
  const char *before = NULL;
  for (char **word = words; *word; word++) {
    const char *term = vocabulary_term(index->vocabulary, *word);
    if (!term)
      continue;
    add_use(index, NULL, term, use);
    if (before)
      add_use(index, before, term, use);
    before = term;
  }
}

void search_index_add(SearchIndex *index, const Prose *prose, const Step *step, guint number)
{
  index->step_count++;
  /* An unfinished translation may lack any passage, even the lesson's title. */
  const Passage *about = prose_passage(prose, "");
  if (about)
    add_text(index, about->title, (Use){.step = number, .weight = LESSON_TITLE_WEIGHT});
  for (size_t i = 0; i < G_N_ELEMENTS(weights); i++) {
    g_autofree char *id = g_strjoin("/", step->id, weights[i].part, NULL);
    const Passage *passage = prose_passage(prose, id);
    if (!passage)
      continue;
    g_autofree char *body = markup_to_markdown(passage->body);
    add_text(index, passage->title, (Use){.step = number, .weight = weights[i].title});
    add_text(index, body, (Use){.step = number, .weight = weights[i].body});
  }
}

/* The inverse document frequency of BM25, in which a passing mention is only part of a use. */
double search_index_rarity(const SearchIndex *index, const GArray *uses)
{
  double users = 0;
  for (guint i = 0; uses && i < uses->len; i++)
    users += fmin(2 * g_array_index(uses, Use, i).weight, 1);
  return log((index->step_count + 1) / (fmax(users, 1) + 0.5) + 1);
}

static bool could_mean(const char *typed, const char *known, bool unfinished)
{
  size_t length = strlen(typed);
  if (unfinished && length >= SHORTEST_UNFINISHED && g_str_has_prefix(known, typed))
    return true;
  return length >= SHORTEST_MISSPELT && typed[0] == known[0] && slips_between(typed, known) == 1;
}

const char *search_index_understand(SearchIndex *index, const char *word, bool unfinished)
{
  const char *term = vocabulary_term(index->vocabulary, word);
  if (!term || search_index_uses(index, NULL, term) || vocabulary_is_topic(index->vocabulary, term))
    return term;
  if (g_ascii_isdigit(word[0]))
    return NULL;

  guint most_uses = 0;
  g_autoptr(GList) known = vocabulary_words(index->vocabulary);
  for (const GList *each = known; each; each = each->next) {
    if (!could_mean(word, each->data, unfinished))
      continue;
    const char *guess = vocabulary_term(index->vocabulary, each->data);
    const GArray *uses = search_index_uses(index, NULL, guess);
    if (uses && (uses->len > most_uses || (uses->len == most_uses && strcmp(guess, term) < 0))) {
      most_uses = uses->len;
      term = guess;
    }
  }
  return term;
}
