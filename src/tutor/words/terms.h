/* Turns text into the terms that search compares. "Vibrating", "vibrates" and "shaky" are one term,
 * and "the" is none. Snowball finds the stems, and the course's search.yaml says the rest. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Vocabulary Vocabulary;

/* `language` is a code such as "es". In one that Snowball lacks, each word is its own term. */
Vocabulary *vocabulary_new(const char *language);
void vocabulary_free(Vocabulary *vocabulary);

/* NULL for a filler word. The vocabulary owns the result, and equal terms are the same pointer. */
const char *vocabulary_term(Vocabulary *vocabulary, const char *word);

/* Whether it is a term such as "ball", which every game has. */
bool vocabulary_is_thing(const Vocabulary *vocabulary, const char *term);

/* Whether it is a subject of its own, such as "camera". */
bool vocabulary_is_topic(const Vocabulary *vocabulary, const char *term);

/* Every word that has been met so far and has a term, in no order. Free only the list. */
GList *vocabulary_words(const Vocabulary *vocabulary);

/* In lower case, with no accents or apostrophes. */
GStrv words_of(const char *text);
