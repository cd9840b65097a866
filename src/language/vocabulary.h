/* What a host tells the language about its header, so that advice can be in the host's own terms.
 *
 * A list has a space between each two words. A table ends in an empty row. Advice is a whole
 * sentence, marked with N_(). */
#pragma once

#include <stdbool.h>

/* Words that a beginner may try, in small letters and without accents. */
typedef struct {
  const char *tried;
  const char *meant;
} Synonym;

/* What goes in the header's parameters of these names: one of a few constants. */
typedef struct {
  const char *parameters;
  const char *constants;
  const char *advice; /* what else will do */
  bool takes_letters; /* and digits, in single quotes */
  bool takes_any_number;
  const char *asker; /* the function that makes a condition of one, if any */
} Choice;

/* For a call of one of these functions that has so many values. */
typedef struct {
  const char *functions;
  int count;
  const char *advice;
} Miscount;

typedef struct Vocabulary {
  const Synonym *names;   /* for the header's; one that ends in () is a value that needs a call */
  const Synonym *entries; /* for a function that nothing calls */
  const char *entries_advice;
  const Choice *choices;
  const Miscount *miscounts;
  const char *rows_parameters; /* they take an array of texts */
  const char *answering;       /* functions that do nothing but give an answer */
  const char *showing;         /* functions that work only in an entry that only reads */
  const char *acting;          /* functions that do not work there */
} Vocabulary;
