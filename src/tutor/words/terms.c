#include "tutor/words/terms.h"

#include "lesson/library.h"

#include <libstemmer.h>
#include <string.h>

struct Vocabulary {
  struct sb_stemmer *stemmer;
  GStringChunk *texts; /* owns every string in the tables */
  GHashTable *filler;  /* of words */
  GHashTable *alike;   /* from a stem to the first stem of its line */
  GHashTable *things;  /* of terms */
  GHashTable *topics;  /* of terms */
  GHashTable *terms;   /* from each word met to its term, since stemming is the slow part */
};

static bool is_apostrophe(gunichar sign)
{
  return sign == '\'' || sign == U'’';
}

static void end_word(GString *word, GStrvBuilder *words)
{
  if (word->len > 0)
    g_strv_builder_add(words, word->str);
  g_string_truncate(word, 0);
}

GStrv words_of(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *lower = g_utf8_casefold(valid, -1);
  g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_autoptr(GString) word = g_string_new(NULL);
  for (const char *next = apart; *next; next = g_utf8_next_char(next)) {
    gunichar letter = g_utf8_get_char(next);
    if (g_unichar_isalnum(letter))
      g_string_append_unichar(word, letter);
    else if (!g_unichar_ismark(letter) && !is_apostrophe(letter))
      end_word(word, words);
  }
  end_word(word, words);
  return g_strv_builder_end(words);
}

static char *keep(Vocabulary *vocabulary, const char *text)
{
  return g_string_chunk_insert_const(vocabulary->texts, text);
}

static char *stem_of(Vocabulary *vocabulary, const char *word)
{
  const sb_symbol *stem =
    vocabulary->stemmer
      ? sb_stemmer_stem(vocabulary->stemmer, (const sb_symbol *)word, (int)strlen(word))
      : NULL;
  return keep(vocabulary, stem ? (const char *)stem : word);
}

const char *vocabulary_term(Vocabulary *vocabulary, const char *word)
{
  char *term = g_hash_table_lookup(vocabulary->terms, word);
  if (term || g_hash_table_contains(vocabulary->filler, word))
    return term;
  char *stem = stem_of(vocabulary, word);
  char *first_alike = g_hash_table_lookup(vocabulary->alike, stem);
  term = first_alike ? first_alike : stem;
  g_hash_table_insert(vocabulary->terms, keep(vocabulary, word), term);
  return term;
}

static GStrv words_in(const Node *node)
{
  return words_of(node && node->text ? node->text : "");
}

static void learn_alike(Vocabulary *vocabulary, const Node *line)
{
  g_auto(GStrv) words = words_in(line);
  for (char **word = words; *word; word++) {
    char *term = stem_of(vocabulary, words[0]);
    g_hash_table_insert(vocabulary->alike, stem_of(vocabulary, *word), term);
    g_hash_table_insert(vocabulary->terms, keep(vocabulary, *word), term);
  }
}

static void learn_terms(Vocabulary *vocabulary, const Node *list, GHashTable *set)
{
  g_auto(GStrv) words = words_in(list);
  for (char **word = words; *word; word++)
    g_hash_table_add(set, (char *)vocabulary_term(vocabulary, *word));
}

static void learn(Vocabulary *vocabulary, const Node *language)
{
  g_auto(GStrv) filler = words_in(node_get(language, "filler"));
  for (char **word = filler; *word; word++)
    g_hash_table_add(vocabulary->filler, keep(vocabulary, *word));

  const Node *alike = node_get(language, "alike");
  for (int i = 0; i < node_count(alike); i++)
    learn_alike(vocabulary, node_child(alike, i));

  learn_terms(vocabulary, node_get(language, "things"), vocabulary->things);
  learn_terms(vocabulary, node_get(language, "topics"), vocabulary->topics);
}

Vocabulary *vocabulary_new(const char *language)
{
  Vocabulary *vocabulary = g_new(Vocabulary, 1);
  *vocabulary = (Vocabulary){.stemmer = sb_stemmer_new(language, "UTF_8"),
                             .texts = g_string_chunk_new(4096),
                             .filler = g_hash_table_new(g_str_hash, g_str_equal),
                             .alike = g_hash_table_new(NULL, NULL),
                             .things = g_hash_table_new(NULL, NULL),
                             .topics = g_hash_table_new(NULL, NULL),
                             .terms = g_hash_table_new(g_str_hash, g_str_equal)};
  g_autoptr(Node) languages = course_file_read("search.yaml");
  learn(vocabulary, node_get(languages, language));
  return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary)
{
  sb_stemmer_delete(vocabulary->stemmer);
  g_string_chunk_free(vocabulary->texts);
  g_hash_table_unref(vocabulary->filler);
  g_hash_table_unref(vocabulary->alike);
  g_hash_table_unref(vocabulary->things);
  g_hash_table_unref(vocabulary->topics);
  g_hash_table_unref(vocabulary->terms);
  g_free(vocabulary);
}

bool vocabulary_is_thing(const Vocabulary *vocabulary, const char *term)
{
  return g_hash_table_contains(vocabulary->things, term);
}

bool vocabulary_is_topic(const Vocabulary *vocabulary, const char *term)
{
  return g_hash_table_contains(vocabulary->topics, term);
}

GList *vocabulary_words(const Vocabulary *vocabulary)
{
  return g_hash_table_get_keys(vocabulary->terms);
}
