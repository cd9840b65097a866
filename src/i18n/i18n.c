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

static _Alignas(guint32) const unsigned char spanish[] = {
#include "es.mo.inc"
};

static const struct {
  const char *code;
  const char *own_name;
} languages[LANGUAGE_COUNT] = {
  [LANGUAGE_ENGLISH] = {.code = "en", .own_name = "English"},
  [LANGUAGE_SPANISH] = {.code = "es", .own_name = "Español"},
};

static _Atomic Language current = LANGUAGE_ENGLISH;

static const char *catalogue_text(guint32 table, guint32 index)
{
  const CatalogueEntry *entries = (const CatalogueEntry *)(spanish + table);
  return (const char *)spanish + entries[index].offset;
}

const char *translate(const char *english)
{
  /* The entry for "" holds the catalogue's own header. */
  if (current == LANGUAGE_ENGLISH || english[0] == '\0')
    return english;

  const CatalogueHeader *header = (const CatalogueHeader *)spanish;
  guint32 low = 0;
  guint32 high = header->count;
  while (low < high) {
    guint32 middle = (low + high) / 2;
    int order = strcmp(english, catalogue_text(header->english_table, middle));
    if (order == 0)
      return catalogue_text(header->translated_table, middle);
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return english;
}

Language language_current(void)
{
  return current;
}

void language_choose(Language language)
{
  current = language;
}

Language language_of_system(void)
{
  Language language = LANGUAGE_ENGLISH;
  for (const char *const *name = g_get_language_names(); *name; name++)
    if (language_from_code(*name, &language))
      break;
  return language;
}

const char *language_code(Language language)
{
  return languages[language].code;
}

const char *language_own_name(Language language)
{
  return languages[language].own_name;
}

bool language_from_code(const char *code, Language *language)
{
  for (Language known = 0; known < LANGUAGE_COUNT; known++) {
    if (g_ascii_strcasecmp(code, languages[known].code) == 0) {
      *language = known;
      return true;
    }
  }
  return false;
}
