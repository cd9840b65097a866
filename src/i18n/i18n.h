/* Looks a string up in the chosen language.
 *
 * gettext ignores LANGUAGE=es where no Spanish locale is installed, and cannot be relied on to
 * change language while running. So the catalogue that msgfmt compiles is built into the program
 * and searched here. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  LANGUAGE_ENGLISH,
  LANGUAGE_SPANISH,
  LANGUAGE_COUNT,
} Language;

/* _() translates now. N_() only marks a string, in a table say, for a later _(). */
#define _(english) translate(english)
#define N_(english) english

const char *translate(const char *english) G_GNUC_FORMAT(1);

Language language_current(void);
void language_choose(Language language);

/* The user's first preference among ours, from LANGUAGE, LC_ALL, LC_MESSAGES or LANG. */
Language language_of_system(void);

/* "es" and "Español". */
const char *language_code(Language language);
const char *language_own_name(Language language);
bool language_from_code(const char *code, Language *language);
