/* Looks a string up in the chosen language.
 *
 * gettext ignores LANGUAGE=es where no Spanish locale is installed, and cannot be relied on to
 * change language while running. So the catalogues that msgfmt compiles are built into the program
 * and searched here. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The two in which everything is written. Any other folder of po/ is numbered after them. */
typedef enum {
  LANGUAGE_ENGLISH,
  LANGUAGE_SPANISH,
  LANGUAGE_COUNT,
} Language;

/* _() translates now. N_() only marks a string, in a table say, for a later _(). */
#define _(english) translate(english)
#define N_(english) english

const char *translate(const char *english) G_GNUC_FORMAT(1);

/* That of the interface. Choosing one chooses it for lessons too. */
Language language_current(void);
void language_choose(Language language);
int interface_language_count(void);

/* Lessons may be read in a language that the interface does not have, which then stays as it is. */
void language_choose_code(const char *code);
const char *reading_language(void);

/* The codes to try for a lesson's text, best first and up to a NULL: that one, the interface's, and
 * English. */
typedef struct {
  const char *codes[4];
} Preferred;
Preferred languages_preferred(void);

/* By the user's preferences in LANGUAGE, LC_ALL, LC_MESSAGES or LANG. */
void language_follow_system(void);

/* "es" and "Español". A catalogue gives its name by translating "English"; without that it is NULL.
 */
const char *language_code(Language language);
const char *language_own_name(Language language);
/* For any code, which is itself the name if no other is known. */
const char *own_name_of_code(const char *code);
bool language_from_code(const char *code, Language *language);
