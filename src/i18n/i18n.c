#include "i18n/i18n.h"

#include <string.h>

/* The start of a .mo file. Each table is `count` entries, sorted by the English text. */
typedef struct {
  guint32 magic;
  guint32 revision;
  guint32 count;
  guint32 english_table;
  guint32 translated_table;
} CatalogueHeader;

typedef struct {
  guint32 length;
  guint32 offset;
} CatalogueEntry;

static const struct {
  const char *code;
  const guint32 *words; /* its .mo file */
} languages[] = {
  {.code = "en"},
#include "catalogues.inc"
};

static _Atomic Language current = LANGUAGE_ENGLISH;
static const char *_Atomic reading = "en";

static const char *catalogue_text(const char *catalogue, guint32 table, guint32 index)
{
  const CatalogueEntry *entries = (const CatalogueEntry *)(catalogue + table);
  return catalogue + entries[index].offset;
}

/* NULL if the language has no translation of it. */
static const char *look_up(Language language, const char *english)
{
  /* The entry for "" holds the catalogue's own header. */
  if (language == LANGUAGE_ENGLISH || english[0] == '\0')
    return english;

  const char *catalogue = (const char *)languages[language].words;
  const CatalogueHeader *header = (const CatalogueHeader *)catalogue;
  guint32 low = 0;
  guint32 high = header->count;
  while (low < high) {
    guint32 middle = (low + high) / 2;
    int order = strcmp(english, catalogue_text(catalogue, header->english_table, middle));
    if (order == 0)
      return catalogue_text(catalogue, header->translated_table, middle);
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}

const char *translate(const char *english)
{
  const char *translated = look_up(current, english);
  return translated ? translated : english;
}

Language language_current(void)
{
  return current;
}

void language_choose(Language language)
{
  current = language;
  reading = language_code(language);
}

int interface_language_count(void)
{
  return G_N_ELEMENTS(languages);
}

void language_choose_code(const char *code)
{
  Language language = current;
  g_autofree char *lower = g_ascii_strdown(code, -1);
  if (language_from_code(code, &language))
    language_choose(language);
  else
    reading = g_intern_string(lower);
}

const char *reading_language(void)
{
  return reading;
}

Preferred languages_preferred(void)
{
  return (Preferred){{reading, language_code(current), language_code(LANGUAGE_ENGLISH), NULL}};
}

/* From the last to the first, so that the first that the interface has is left as its language. */
void language_follow_system(void)
{
  language_choose(LANGUAGE_ENGLISH);
  const char *const *names = g_get_language_names();
  for (guint i = g_strv_length((char **)names); i-- > 0;)
    if (strlen(names[i]) == 2 || language_from_code(names[i], &(Language){0}))
      language_choose_code(names[i]);
}

const char *language_code(Language language)
{
  return languages[language].code;
}

const char *language_own_name(Language language)
{
  /* For translators: the name of your own language, in that language. */
  return look_up(language, N_("English"));
}

bool language_from_code(const char *code, Language *language)
{
  for (Language known = 0; known < G_N_ELEMENTS(languages); known++) {
    if (g_ascii_strcasecmp(code, languages[known].code) == 0) {
      *language = known;
      return true;
    }
  }
  return false;
}
