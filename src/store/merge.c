#include "store/merge.h"

#include <string.h>

static void clash_clear(void *clash)
{
  g_free(((Clash *)clash)->address);
}

GArray *clashes_new(void)
{
  GArray *clashes = g_array_new(FALSE, FALSE, sizeof(Clash));
  g_array_set_clear_func(clashes, clash_clear);
  return clashes;
}

static void merge_writing(GKeyFile *ours, const Entry *entry, gint64 date, GArray *clashes)
{
  g_autofree char *text = g_key_file_get_string(ours, entry->group, entry->key, NULL);
  bool theirs_is_newer = !text || date > entries_date(ours, entry->group, entry->key);
  if (theirs_is_newer)
    entries_write(ours, entry->group, entry->key, entry->text, date);
  if (!text || g_str_equal(text, entry->text))
    return;

  entries_set_aside(ours, entry->group, entry->key, theirs_is_newer ? text : entry->text);
  if (clashes && g_str_has_prefix(entry->key, CODE_PREFIX)) {
    char *address = g_uri_unescape_string(entry->group, NULL);
    Clash clash = {.address = address ? address : g_strdup(entry->group),
                   .theirs_is_newer = theirs_is_newer};
    g_array_append_val(clashes, clash);
  }
}

static void merge_aside(GKeyFile *ours, const Entry *entry)
{
  g_autofree char *key = g_strndup(entry->key, strcspn(entry->key, "~"));
  if (!entries_hold(ours, &(Entry){.group = entry->group, .key = key, .text = entry->text}))
    entries_set_aside(ours, entry->group, key, entry->text);
}

/* Two copies share much of their past, so a count is the greater of theirs, and not the sum. */
static bool goes_further(GKeyFile *ours, const Entry *entry)
{
  static const char *const growing[] = {LAST_WORKED, FAILED_CHECKS, GOAL_HINTS, FIX_HINTS, NULL};
  gint64 theirs = g_ascii_strtoll(entry->text, NULL, 10);
  if (g_str_equal(entry->key, FIRST_WORKED))
    return theirs < g_key_file_get_int64(ours, entry->group, entry->key, NULL);
  return g_strv_contains(growing, entry->key) &&
         theirs > g_key_file_get_int64(ours, entry->group, entry->key, NULL);
}

static void merge_plain(GKeyFile *ours, const Entry *entry)
{
  bool is_name = g_str_equal(entry->group, HEAD_GROUP) && g_str_equal(entry->key, "name");
  if (!is_name &&
      (!g_key_file_has_key(ours, entry->group, entry->key, NULL) || goes_further(ours, entry)))
    g_key_file_set_string(ours, entry->group, entry->key, entry->text);
}

void merge_entries(GKeyFile *ours, GKeyFile *theirs, GArray *clashes)
{
  g_autoptr(GArray) list = entries_list(theirs);
  for (guint i = 0; i < list->len; i++) {
    const Entry *entry = &g_array_index(list, Entry, i);
    if (entry->kind == ENTRY_WRITING)
      merge_writing(ours, entry, entries_date(theirs, entry->group, entry->key), clashes);
    else if (entry->kind == ENTRY_ASIDE)
      merge_aside(ours, entry);
    else if (entry->kind == ENTRY_PLAIN)
      merge_plain(ours, entry);
  }
}

GKeyFile *entries_since(GKeyFile *before, GKeyFile *now)
{
  GKeyFile *changes = entries_new();
  g_autoptr(GArray) list = entries_list(now);
  for (guint i = 0; i < list->len; i++) {
    const Entry *entry = &g_array_index(list, Entry, i);
    if (!entries_hold(before, entry))
      g_key_file_set_string(changes, entry->group, entry->key, entry->text);
  }
  return changes;
}
