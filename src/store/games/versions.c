#include "store/games/versions.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "store/games/game-file.h"
#include "store/games/thinning.h"
#include "store/save-file.h"

#include <glib/gstdio.h>

static const struct {
  const char *word; /* in the file's name */
  const char *note;
} kinds[KEPT_KIND_COUNT] = {
  [KEPT_IN_PASSING] = {.word = "passing"},
  [KEPT_WORKING] = {.word = "working", .note = N_("it worked")},
  [KEPT_BEFORE_CUT] = {.word = "cut", .note = N_("before a big change")},
  [KEPT_FROM_CLASH] = {.word = "clash", .note = N_("changed elsewhere")},
  [KEPT_AS_LEFT] = {.word = "left", .note = N_("as you left it")},
  [KEPT_AS_IMPORTED] = {.word = "imported", .note = N_("as it was imported")},
};

GameVersion *game_version_new(KeptKind kind, const char *text)
{
  GameVersion *version = g_new(GameVersion, 1);
  *version = (GameVersion){.date = g_get_real_time(), .kind = kind, .text = g_strdup(text)};
  return version;
}

void game_version_free(void *version)
{
  g_free(((GameVersion *)version)->text);
  g_free(version);
}

char *game_version_label(const GameVersion *version)
{
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(version->date / G_USEC_PER_SEC);
  g_autofree char *when = g_date_time_format(date, "%Y-%m-%d %H:%M");
  const char *text = version->text;
  int lines = text[0] ? line_at(text, text + strlen(text) - 1) : 0;
  g_autofree char *size =
    lines == 1 ? g_strdup(_("1 line")) : g_strdup_printf(_("%d lines"), lines);
  const char *note = kinds[version->kind].note;
  return g_strjoin(" · ", when, size, note ? _(note) : NULL, NULL);
}

char *versions_mark(const char *text)
{
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return g_strndup(hash, MARK_LENGTH);
}

static Stamp stamp_of(const GameVersion *version)
{
  Stamp stamp = {.date = version->date, .kind = version->kind, .length = strlen(version->text)};
  g_autofree char *mark = versions_mark(version->text);
  g_strlcpy(stamp.mark, mark, sizeof stamp.mark);
  return stamp;
}

/* Such as 20270102T153107.250000Z-working-2048-0123456789abcdef.c */
static char *file_of(const Stamp *stamp)
{
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(stamp->date / G_USEC_PER_SEC);
  g_autofree char *when = g_date_time_format(date, "%Y%m%dT%H%M%S");
  return g_strdup_printf("%s.%06dZ-%s-%" G_GSIZE_FORMAT "-%s.c", when,
                         (int)(stamp->date % G_USEC_PER_SEC), kinds[stamp->kind].word,
                         stamp->length, stamp->mark);
}

static char *path_of(const char *folder, const Stamp *stamp)
{
  g_autofree char *file = file_of(stamp);
  return g_build_filename(folder, file, NULL);
}

static bool read_stamp(const char *file, Stamp *stamp)
{
  g_auto(GStrv) parts = g_strsplit(file, "-", 4);
  g_autoptr(GDateTime) date =
    g_strv_length(parts) == 4 ? g_date_time_new_from_iso8601(parts[0], NULL) : NULL;
  if (!date || !strchr(parts[0], '.'))
    return false;
  /* GLib reads the fraction of a second as a double, and may round it. */
  *stamp = (Stamp){.date = g_date_time_to_unix(date) * G_USEC_PER_SEC +
                           g_ascii_strtoll(strchr(parts[0], '.') + 1, NULL, 10) % G_USEC_PER_SEC,
                   .length = g_ascii_strtoull(parts[2], NULL, 10)};
  g_strlcpy(stamp->mark, parts[3], sizeof stamp->mark);
  for (KeptKind kind = 0; kind < KEPT_KIND_COUNT; kind++)
    if (g_str_equal(parts[1], kinds[kind].word))
      stamp->kind = kind;
  g_autofree char *expected = file_of(stamp);
  return g_str_equal(file, expected);
}

static int newest_first(const void *a, const void *b)
{
  gint64 first = ((const Stamp *)a)->date, second = ((const Stamp *)b)->date;
  return (first < second) - (first > second);
}

static GArray *stamps_in(const char *folder)
{
  GArray *stamps = g_array_new(FALSE, FALSE, sizeof(Stamp));
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  Stamp stamp;
  for (const char *file; files && (file = g_dir_read_name(files));)
    if (read_stamp(file, &stamp))
      g_array_append_val(stamps, stamp);
  g_array_sort(stamps, newest_first);
  return stamps;
}

static void delete_unwanted(const char *folder, const GArray *stamps)
{
  for (guint i = 0; i < stamps->len; i++) {
    const Stamp *stamp = &g_array_index(stamps, Stamp, i);
    g_autofree char *path = stamp->is_wanted ? NULL : path_of(folder, stamp);
    if (path)
      g_unlink(path);
  }
}

bool versions_keep(const char *folder, GameVersion *version, const GameVersion *outdated,
                   GError **error)
{
  g_autoptr(GArray) stamps = stamps_in(folder);
  if (stamps->len > 0)
    version->date = MAX(version->date, g_array_index(stamps, Stamp, 0).date + 1);
  Stamp stamp = stamp_of(version);
  g_autofree char *path = path_of(folder, &stamp);
  g_mkdir_with_parents(folder, 0700);
  if (!save_file(path, version->text, stamp.length, error))
    return false;

  for (guint i = 0; outdated && i < stamps->len; i++) {
    if (g_array_index(stamps, Stamp, i).date == outdated->date) {
      g_autofree char *old = path_of(folder, &g_array_index(stamps, Stamp, i));
      g_unlink(old);
      g_array_remove_index(stamps, i);
    }
  }
  g_array_prepend_val(stamps, stamp);
  choose_wanted(&g_array_index(stamps, Stamp, 0), (int)stamps->len);
  delete_unwanted(folder, stamps);
  return true;
}

GPtrArray *versions_read(const char *folder)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func(game_version_free);
  g_autoptr(GArray) stamps = stamps_in(folder);
  for (guint i = 0; i < stamps->len; i++) {
    const Stamp *stamp = &g_array_index(stamps, Stamp, i);
    g_autofree char *path = path_of(folder, stamp);
    GameVersion version = {
      .date = stamp->date, .kind = stamp->kind, .text = game_file_read(path, NULL)};
    if (version.text)
      g_ptr_array_add(versions, g_memdup2(&version, sizeof version));
  }
  return versions;
}

void versions_add_marks(const char *folder, bool only_imported, GHashTable *marks)
{
  g_autoptr(GArray) stamps = stamps_in(folder);
  for (guint i = 0; i < stamps->len; i++) {
    const Stamp *stamp = &g_array_index(stamps, Stamp, i);
    if (!only_imported || stamp->kind == KEPT_AS_IMPORTED)
      g_hash_table_add(marks, g_strdup(stamp->mark));
  }
}

void versions_move(const char *from, const char *to)
{
  g_autofree char *parent = g_path_get_dirname(to);
  g_mkdir_with_parents(parent, 0700);
  if (g_rename(from, to) == 0)
    return;
  /* A game of that name was once deleted by hand, and left its versions. */
  g_autoptr(GArray) stamps = stamps_in(from);
  for (guint i = 0; i < stamps->len; i++) {
    g_autofree char *old = path_of(from, &g_array_index(stamps, Stamp, i));
    g_autofree char *new = path_of(to, &g_array_index(stamps, Stamp, i));
    g_rename(old, new);
  }
  g_rmdir(from);
}

void versions_delete(const char *folder)
{
  g_autoptr(GArray) stamps = stamps_in(folder);
  delete_unwanted(folder, stamps);
  g_rmdir(folder);
}
