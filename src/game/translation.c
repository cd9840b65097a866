#include "game/translation.h"

#include "engine/error.h"
#include "game/wording.h"
#include "i18n/i18n.h"

#include <string.h>

#define CONVERSION "%[-+ 0#]*[0-9*]*(?:\\.[0-9*]*)?[hlzjt]*.?"
#define NUMBER "([-+]?[0-9.]+)"

typedef struct {
  char *translated;
  int line;
} Entry;

struct Translation {
  GHashTable *entries; /* from the original, as the file has it, to its Entry */
  GRegex *range;
};

static GRegex *regex_of(const char *pattern)
{
  return g_regex_new(pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
}

static void entry_free(void *entry)
{
  g_free(((Entry *)entry)->translated);
  g_free(entry);
}

void translation_free(Translation *translation)
{
  g_hash_table_unref(translation->entries);
  g_regex_unref(translation->range);
  g_free(translation);
}

/* "%d%s" for "%3d points to %s": what its values must be. */
static char *conversions_of(const char *text)
{
  GString *letters = g_string_new("");
  for (const char *at = text; (at = strchr(at, '%'));) {
    size_t flags = strspn(++at, "-+ #.0123456789*hlzjt");
    for (; flags > 0; flags--, at++)
      g_string_append(letters, *at == '*' ? "%*" : "");
    if (*at != '%')
      g_string_append_printf(letters, "%%%.1s", g_ascii_isalpha(*at) ? at : "");
    at += *at != '\0';
  }
  return g_string_free(letters, FALSE);
}

static bool check_is_quoted(const char *text, GError **error)
{
  const char *end = *text == '"' ? end_of_quoted(text) : NULL;
  return (end && !*end) ||
         fail(error, ERROR_FILE, _("A text goes alone between straight quotes, like \"this\"."));
}

static bool check_text(const char *original, const char *translated, GError **error)
{
  g_autofree char *wanted = conversions_of(original);
  g_autofree char *given = conversions_of(translated);
  return check_is_quoted(translated, error) &&
         (g_str_equal(wanted, given) || fail(error, ERROR_FILE,
                                             _("A translation shows the same values in the same "
                                               "order: this has “%s”, and its original has “%s”."),
                                             given, wanted));
}

static const char *without_slashes(const char *comment)
{
  return comment + strspn(comment, "/* \t");
}

/* Either sign would make code of a comment, or a comment of code. */
static bool check_comment(const char *translated, GError **error)
{
  if (strstr(translated, "*/") || g_str_has_suffix(translated, "\\"))
    return fail(error, ERROR_FILE, _("A comment cannot have “*/” in it, or end in “\\”."));
  return true;
}

static bool add_entry(Translation *translation, const Phrase *original, const char *translated,
                      GError **error)
{
  bool is_text = *original->text == '"';
  translated = is_text ? translated + strspn(translated, " \t") : without_slashes(translated);
  if (!*translated)
    return true;
  if (!(is_text ? check_text(original->text, translated, error) : check_comment(translated, error)))
    return false;
  const Entry *known = g_hash_table_lookup(translation->entries, original->text);
  if (known)
    return g_str_equal(known->translated, translated) ||
           fail(error, ERROR_FILE, _("Line %d translates this in another way."), known->line);
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){.translated = g_strdup(translated), .line = original->line};
  g_hash_table_insert(translation->entries, g_strdup(original->text), entry);
  return true;
}

static void phrase_clear(void *phrase)
{
  g_clear_pointer(&((Phrase *)phrase)->text, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Phrase, phrase_clear)

/* `waiting` is the original whose translation comes next, if it has a text. */
static bool read_line(Translation *translation, const char *line, Phrase *waiting, GError **error)
{
  if (*line == '=' && waiting->text) {
    bool added = add_entry(translation, waiting, line + 1, error);
    phrase_clear(waiting);
    return added;
  }
  if (*line == '=')
    return fail(error, ERROR_FILE, _("This translation has no original on the line before it."));
  if (g_str_has_prefix(line, "//"))
    waiting->text = g_strconcat("// ", without_slashes(line), NULL);
  else if (*line != '"')
    return fail(error, ERROR_FILE,
                _("A line starts with // for a comment, \" for a text, = for a translation, or # "
                  "for a note."));
  else if (check_is_quoted(line, error))
    waiting->text = g_strdup(line);
  return waiting->text != NULL;
}

static bool read_lines(Translation *translation, char **lines, const char *path, GError **error)
{
  g_auto(Phrase) waiting = {0};
  for (int number = 1; *lines; lines++, number++) {
    if (!g_utf8_validate(*lines, -1, NULL))
      return fail(error, ERROR_FILE, "%s:%d: %s", path, number,
                  _("This line is not in UTF-8. Save the file again with that encoding."));
    const char *line = g_strstrip(*lines);
    if (!*line || *line == '#')
      continue;
    if (waiting.text && *line != '=')
      break;
    waiting.line = waiting.text ? waiting.line : number;
    if (!read_line(translation, line, &waiting, error))
      return blame_line(error, path, number);
  }
  return !waiting.text || fail(error, ERROR_FILE, "%s:%d: %s", path, waiting.line,
                               _("This has no translation. Put it on the next line, after “=”."));
}

Translation *translation_read(const char *words, const char *path, GError **error)
{
  g_autoptr(Translation) translation = g_new(Translation, 1);
  translation->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
  translation->range = regex_of("^// " NUMBER " to " NUMBER "$");
  words += g_str_has_prefix(words, "\uFEFF") ? strlen("\uFEFF") : 0;
  g_auto(GStrv) lines = g_strsplit_set(words, "\n", -1);
  return read_lines(translation, lines, path, error) ? g_steal_pointer(&translation) : NULL;
}

static char *original_of(const char *source, const Wording *wording)
{
  return g_strdup_printf("%s%.*s", wording->is_comment ? "// " : "",
                         wording->span.end - wording->span.start, source + wording->span.start);
}

/* NULL if it has none. */
static char *translated(const Translation *translation, const char *original)
{
  const Entry *entry = translation ? g_hash_table_lookup(translation->entries, original) : NULL;
  if (entry)
    return g_strdup(entry->translated);
  if (translation && g_regex_match(translation->range, original, G_REGEX_MATCH_DEFAULT, NULL))
    return g_regex_replace(translation->range, original, -1, 0, "de \\1 a \\2",
                           G_REGEX_MATCH_DEFAULT, NULL);
  return NULL;
}

char *translation_apply(const Translation *translation, const char *source)
{
  GString *result = g_string_new("");
  g_autoptr(GArray) wordings = wordings_of(source);
  int copied = 0;
  for (guint i = 0; i < wordings->len; i++) {
    const Wording *each = &g_array_index(wordings, Wording, i);
    g_autofree char *original = original_of(source, each);
    g_autofree char *text = translated(translation, original);
    if (!text)
      continue;
    g_string_append(g_string_append_len(result, source + copied, each->span.start - copied), text);
    copied = each->span.end;
  }
  return g_string_free(g_string_append(result, source + copied), FALSE);
}

static GArray *phrases_new(void)
{
  GArray *phrases = g_array_new(FALSE, FALSE, sizeof(Phrase));
  g_array_set_clear_func(phrases, phrase_clear);
  return phrases;
}

GArray *translation_missing(const Translation *translation, const char *source)
{
  /* Two letters in a row, which are no part of a conversion or an escape. */
  g_autoptr(GRegex) has_word = regex_of("(?:" CONVERSION "|\\\\.)(*SKIP)(*FAIL)|[A-Za-z]{2}");
  GArray *missing = phrases_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) wordings = wordings_of(source);
  for (guint i = 0; i < wordings->len; i++) {
    const Wording *each = &g_array_index(wordings, Wording, i);
    char *original = original_of(source, each);
    g_autofree char *text = translated(translation, original);
    if (g_hash_table_add(seen, original) && !text &&
        g_regex_match(has_word, original, G_REGEX_MATCH_DEFAULT, NULL))
      g_array_append_vals(missing, &(Phrase){g_strdup(original), each->line}, 1);
  }
  return missing;
}

static int compare_lines(const void *a, const void *b)
{
  return ((const Phrase *)a)->line - ((const Phrase *)b)->line;
}

GArray *translation_unused(const Translation *translation, const char *const *sources)
{
  g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (; *sources; sources++) {
    g_autoptr(GArray) wordings = wordings_of(*sources);
    for (guint i = 0; i < wordings->len; i++)
      g_hash_table_add(used, original_of(*sources, &g_array_index(wordings, Wording, i)));
  }

  GArray *unused = phrases_new();
  GHashTableIter entries;
  g_hash_table_iter_init(&entries, translation->entries);
  const Entry *entry = NULL;
  for (char *original; g_hash_table_iter_next(&entries, (void **)&original, (void **)&entry);)
    if (!g_hash_table_contains(used, original))
      g_array_append_vals(unused, &(Phrase){g_strdup(original), entry->line}, 1);
  g_array_sort(unused, compare_lines);
  return unused;
}
