/* What languages call themselves, for a lesson in one that the interface does not have. */
#include "i18n/i18n.h"

static const struct {
  const char *code, *name;
} own_names[] = {
  {"an", "Aragonés"}, {"ar", "العربية"},    {"ay", "Aymar aru"},  {"bg", "Български"},
  {"bn", "বাংলা"},    {"ca", "Català"},     {"cs", "Čeština"},    {"cy", "Cymraeg"},
  {"da", "Dansk"},    {"de", "Deutsch"},    {"el", "Ελληνικά"},   {"eo", "Esperanto"},
  {"eu", "Euskara"},  {"fa", "فارسی"},      {"fi", "Suomi"},      {"fr", "Français"},
  {"ga", "Gaeilge"},  {"gl", "Galego"},     {"gn", "Avañe'ẽ"},    {"he", "עברית"},
  {"hi", "हिन्दी"},    {"hu", "Magyar"},     {"id", "Indonesia"},  {"it", "Italiano"},
  {"ja", "日本語"},   {"ko", "한국어"},     {"nb", "Norsk"},      {"nl", "Nederlands"},
  {"oc", "Occitan"},  {"pl", "Polski"},     {"pt", "Português"},  {"qu", "Runa Simi"},
  {"ro", "Română"},   {"ru", "Русский"},    {"sv", "Svenska"},    {"sw", "Kiswahili"},
  {"tr", "Türkçe"},   {"uk", "Українська"}, {"vi", "Tiếng Việt"}, {"zh", "中文"},
};

const char *own_name_of_code(const char *code)
{
  Language language = LANGUAGE_ENGLISH;
  if (language_from_code(code, &language) && language_own_name(language))
    return language_own_name(language);
  for (size_t i = 0; i < G_N_ELEMENTS(own_names); i++)
    if (g_str_equal(own_names[i].code, code))
      return own_names[i].name;
  return code;
}
