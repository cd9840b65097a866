#include "store/entries.h"

#include "i18n/i18n.h"
#include "lesson/text-file.h"
#include "store/save-file.h"

#include <glib/gstdio.h>

#define DATE_PREFIX "date:"

enum {
  FORMAT = 1,
  MOST_BYTES = 64 << 20,
};

GKeyFile *entries_new(void)
{
  GKeyFile *entries = g_key_file_new();
  g_key_file_set_integer(entries, HEAD_GROUP, "format", FORMAT);
  return entries;
}

GKeyFile *entries_copy(GKeyFile *entries)
{
  g_autofree char *text = g_key_file_to_data(entries, NULL, NULL);
  GKeyFile *copy = g_key_file_new();
  g_key_file_load_from_data(copy, text, (gsize)-1, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return copy;
}

static EntryKind kind_of(const char *key)
{
  if (g_str_has_prefix(key, CODE_PREFIX) || g_str_has_prefix(key, PASSED_PREFIX))
    return strchr(key, '~') ? ENTRY_ASIDE : ENTRY_WRITING;
  return g_str_has_prefix(key, DATE_PREFIX) ? ENTRY_DATE : ENTRY_PLAIN;
}

static void entry_clear(void *data)
{
  Entry *entry = data;
  g_free(entry->group);
  g_free(entry->key);
  g_free(entry->text);
}

GArray *entries_list(GKeyFile *entries)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(list, entry_clear);
  g_auto(GStrv) groups = g_key_file_get_groups(entries, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(entries, *group, NULL, NULL);
    for (char **key = keys; *key; key++) {
      char *text = g_key_file_get_string(entries, *group, *key, NULL);
      if (!text)
        continue;
      Entry entry = {
        .kind = kind_of(*key), .group = g_strdup(*group), .key = g_strdup(*key), .text = text};
      g_array_append_val(list, entry);
    }
  }
  return list;
}

bool entries_hold(GKeyFile *entries, const Entry *entry)
{
  g_autofree char *text = g_key_file_get_string(entries, entry->group, entry->key, NULL);
  return g_strcmp0(text, entry->text) == 0;
}

/* A date is followed by this, so that it lapses when something else changes the text. */
static char *fingerprint(const char *text)
{
  return g_strdup_printf(" %08x", g_str_hash(text));
}

gint64 entries_date(GKeyFile *entries, const char *group, const char *key)
{
  g_autofree char *date_key = g_strconcat(DATE_PREFIX, key, NULL);
  g_autofree char *date = g_key_file_get_string(entries, group, date_key, NULL);
  g_autofree char *text = g_key_file_get_string(entries, group, key, NULL);
  g_autofree char *ending = text ? fingerprint(text) : NULL;
  return date && ending && g_str_has_suffix(date, ending) ? g_ascii_strtoll(date, NULL, 10) : 0;
}

void entries_write(GKeyFile *entries, const char *group, const char *key, const char *text,
                   gint64 date)
{
  g_autofree char *date_key = g_strconcat(DATE_PREFIX, key, NULL);
  if (!text) {
    g_key_file_remove_key(entries, group, key, NULL);
    g_key_file_remove_key(entries, group, date_key, NULL);
    return;
  }
  g_autofree char *ending = fingerprint(text);
  g_autofree char *dated = g_strdup_printf("%" G_GINT64_FORMAT "%s", date, ending);
  g_key_file_set_string(entries, group, key, text);
  g_key_file_set_string(entries, group, date_key, dated);
}

GStrv entries_texts_aside(GKeyFile *entries, const char *group, const char *key)
{
  g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
  for (int number = 1;; number++) {
    g_autofree char *numbered = g_strdup_printf("%s~%d", key, number);
    if (!g_key_file_has_key(entries, group, numbered, NULL))
      return g_strv_builder_end(texts);
    g_autofree char *text = g_key_file_get_string(entries, group, numbered, NULL);
    g_strv_builder_add(texts, text ? text : "");
  }
}

void entries_set_aside(GKeyFile *entries, const char *group, const char *key, const char *text)
{
  g_autofree char *plain_key = g_strndup(key, strcspn(key, "~"));
  g_auto(GStrv) texts = entries_texts_aside(entries, group, plain_key);
  g_autofree char *numbered = g_strdup_printf("%s~%u", plain_key, g_strv_length(texts) + 1);
  if (!g_strv_contains((const char *const *)texts, text))
    g_key_file_set_string(entries, group, numbered, text);
}

/* A space that an editor left after "true" or a number would make it mean nothing. */
static void trim(GKeyFile *entries, const Entry *entry)
{
  if (!g_str_has_suffix(entry->text, " ") && !g_str_has_suffix(entry->text, "\t"))
    return;
  g_autofree char *trimmed = g_strchomp(g_strdup(entry->text));
  g_key_file_set_string(entries, entry->group, entry->key, trimmed);
}

/* Dates the writing that has no date, and trims what is not anyone's writing. */
static void tidy(GKeyFile *entries, const char *path)
{
  GStatBuf facts = {0};
  g_stat(path, &facts);
  gint64 saved = (gint64)facts.st_mtime * G_USEC_PER_SEC;
  g_autoptr(GArray) list = entries_list(entries);
  for (guint i = 0; i < list->len; i++) {
    const Entry *entry = &g_array_index(list, Entry, i);
    if (entry->kind == ENTRY_WRITING && entries_date(entries, entry->group, entry->key) == 0)
      entries_write(entries, entry->group, entry->key, entry->text, saved);
    else if (entry->kind == ENTRY_PLAIN && !g_str_has_prefix(entry->group, GAME_GROUP))
      trim(entries, entry);
  }
}

GKeyFile *entries_read(const char *path, GError **error)
{
  g_autofree char *text = text_file_read(path, MOST_BYTES, error);
  if (!text)
    return NULL;
  g_autoptr(GKeyFile) entries = g_key_file_new();
  int format = g_key_file_load_from_data(entries, text, (gsize)-1, G_KEY_FILE_KEEP_COMMENTS, NULL)
                 ? g_key_file_get_integer(entries, HEAD_GROUP, "format", NULL)
                 : 0;
  if (format == FORMAT) {
    tidy(entries, path);
    return g_steal_pointer(&entries);
  }
  if (format > FORMAT)
    fail(error, ERROR_FILE, _("%s: this progress was saved by a newer Rebote"), path);
  else
    fail(error, ERROR_FILE, _("%s: this file is damaged, or is not Rebote's progress"), path);
  return NULL;
}

bool entries_save(GKeyFile *entries, const char *path, GError **error)
{
  gsize length = 0;
  g_autofree char *text = g_key_file_to_data(entries, &length, NULL);
  return save_file(path, text, length, error);
}
