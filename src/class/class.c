#include "class/class.h"

#include "class/namesakes.h"
#include "engine/names.h"
#include "engine/text.h"
#include "i18n/i18n.h"
#include "lesson/folder.h"

#include <gio/gio.h>
#include <string.h>

enum {
  /* Schools' systems put each pupil's file in a folder of its own. */
  DEEPEST_FOLDER = 2,
  MOST_FILES = 5000,
};

#define FACTS "standard::name,standard::type,standard::size,time::modified,time::modified-usec"

typedef struct {
  char *stamp;     /* changes when the file does */
  HandIn *hand_in; /* or NULL… */
  char *trouble;   /* …for this reason */
  bool is_new;
} Found;

static void found_free(void *data)
{
  Found *found = data;
  g_clear_pointer(&found->hand_in, hand_in_free);
  g_free(found->stamp);
  g_free(found->trouble);
  g_free(found);
}

static void list_files(const char *folder, int depth, GHashTable *stamps)
{
  g_autoptr(GFile) file = g_file_new_for_path(folder);
  g_autoptr(GFileEnumerator) entries = g_file_enumerate_children(file, FACTS, 0, NULL, NULL);
  GFileInfo *info = NULL;
  while (entries && g_hash_table_size(stamps) <= MOST_FILES &&
         g_file_enumerator_iterate(entries, &info, NULL, NULL, NULL) && info) {
    if (name_is_litter(g_file_info_get_name(info)))
      continue;
    g_autofree char *path = g_build_filename(folder, g_file_info_get_name(info), NULL);
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY && depth < DEEPEST_FOLDER)
      list_files(path, depth + 1, stamps);
    else if (g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR)
      g_hash_table_insert(
        stamps, g_steal_pointer(&path),
        g_strdup_printf("%" G_GINT64_FORMAT " %" G_GUINT64_FORMAT ".%u", g_file_info_get_size(info),
                        g_file_info_get_attribute_uint64(info, "time::modified"),
                        g_file_info_get_attribute_uint32(info, "time::modified-usec")));
  }
}

static GHashTable *stamps_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* A profile is a folder, in which the progress and each game is replaced whole at every save. */
static void list_profiles(GHashTable *stamps)
{
  g_auto(GStrv) folders = profile_folders();
  for (char **folder = folders; *folder; folder++) {
    g_autoptr(GHashTable) inside = stamps_new();
    g_autofree char *games = g_build_filename(*folder, GAMES_FOLDER, NULL);
    list_files(*folder, DEEPEST_FOLDER, inside);
    list_files(games, DEEPEST_FOLDER, inside);
    guint sum = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, inside);
    for (void *path, *stamp; g_hash_table_iter_next(&each, &path, &stamp);)
      sum += g_str_hash(path) * g_str_hash(stamp);
    g_hash_table_insert(stamps, g_strdup(*folder), g_strdup_printf("%u", sum));
  }
}

static Found *read_one(const Class *class, const char *path, const char *stamp)
{
  g_autoptr(GError) error = NULL;
  Found *found = g_new(Found, 1);
  *found = (Found){.stamp = g_strdup(stamp),
                   .hand_in = class->folder ? hand_in_read(path, &error) : hand_in_of_profile(path),
                   .is_new = true};
  found->trouble = error ? g_strdup(error->message) : NULL;
  return found;
}

static gboolean has_changed(void *path, void *found, void *stamps)
{
  return g_strcmp0(g_hash_table_lookup(stamps, path), ((Found *)found)->stamp) != 0;
}

static int compare_newest_first(const void *a, const void *b)
{
  const HandIn *first = *(const HandIn *const *)a;
  const HandIn *second = *(const HandIn *const *)b;
  return first->date != second->date ? (first->date < second->date ? 1 : -1)
                                     : strcmp(second->path, first->path);
}

/* Accents are left out first, so that Álvaro is among the A's in any locale. */
static int compare_by_name(const void *a, const void *b)
{
  const Pupil *pupils[] = {*(const Pupil *const *)a, *(const Pupil *const *)b};
  g_autofree char *first = g_str_to_ascii(pupils[0]->name, "C");
  g_autofree char *second = g_str_to_ascii(pupils[1]->name, "C");
  int order = g_ascii_strcasecmp(first, second);
  return order ? order : strcmp(pupils[0]->name, pupils[1]->name);
}

/* From each name's key to an array of HandIn. */
static GHashTable *by_name(const Class *class)
{
  GHashTable *table =
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  GHashTableIter each;
  g_hash_table_iter_init(&each, class->files);
  for (Found *found; g_hash_table_iter_next(&each, NULL, (void **)&found);) {
    if (!found->hand_in)
      continue;
    g_autofree char *key = profile_folder(found->hand_in->name);
    if (!g_hash_table_contains(table, key))
      g_hash_table_insert(table, g_strdup(key), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(table, key), found->hand_in);
  }
  return table;
}

/* One whose files are as they were keeps their marks. */
static Pupil *pupil_as_before(const Class *class, GHashTable *before, const GPtrArray *hand_ins,
                              int number)
{
  Pupil *pupil = g_hash_table_lookup(before, ((const HandIn *)hand_ins->pdata[0])->path);
  bool is_same = pupil && pupil->number == number && g_strv_length(pupil->files) == hand_ins->len;
  for (guint i = 0; is_same && i < hand_ins->len; i++) {
    const Found *found = g_hash_table_lookup(class->files, pupil->files[i]);
    is_same = found && !found->is_new;
  }
  return is_same ? pupil_ref(pupil) : NULL;
}

static void gather_pupils(Class *class)
{
  g_autoptr(GPtrArray) old = class->pupils;
  g_autoptr(GHashTable) before = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < old->len; i++)
    g_hash_table_insert(before, ((Pupil *)old->pdata[i])->files[0], old->pdata[i]);

  class->pupils = g_ptr_array_new_with_free_func((GDestroyNotify)pupil_unref);
  g_autoptr(GPtrArray) unmarked = g_ptr_array_new();
  g_autoptr(GHashTable) table = by_name(class);
  GHashTableIter each;
  g_hash_table_iter_init(&each, table);
  for (GPtrArray *hand_ins; g_hash_table_iter_next(&each, NULL, (void **)&hand_ins);) {
    g_ptr_array_sort(hand_ins, compare_newest_first);
    g_autoptr(GPtrArray) namesakes = namesakes_apart(hand_ins);
    for (int number = 1; number <= (int)namesakes->len; number++) {
      const GPtrArray *theirs = namesakes->pdata[number - 1];
      Pupil *pupil = pupil_as_before(class, before, theirs, number);
      if (!pupil) {
        pupil = pupil_new(theirs, number, class->steps);
        g_ptr_array_add(unmarked, pupil);
      }
      g_ptr_array_add(class->pupils, pupil);
    }
  }
  g_ptr_array_sort(class->pupils, compare_by_name);
  g_ptr_array_sort(unmarked, compare_by_name);
  for (guint i = 0; i < unmarked->len; i++)
    marker_add(class->marker, unmarked->pdata[i]);
}

static void add_note(Class *class, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A file's name may be in any encoding, or have signs that command a terminal. */
static void add_note(Class *class, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *note = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_ptr_array_add(class->notes, printable(note));
}

static void note_pupil(Class *class, const Pupil *pupil, GHashTable *lessons_noted)
{
  if (pupil->number > 1)
    add_note(class,
             _("%s: someone else of this name worked at the same time, so this is shown as %s"),
             pupil->files[0], pupil->name);
  for (char **file = pupil->files + 1; *file; file++)
    add_note(class, _("%s: this is %s's too, so it is added to the newer %s"), *file, pupil->name,
             pupil->files[0]);
  for (char **lesson = pupil->unknown_lessons; *lesson; lesson++)
    if (g_hash_table_add(lessons_noted, *lesson))
      add_note(class, _("There is work in the lesson “%s”. Install it here to see that."), *lesson);
}

static void write_notes(Class *class)
{
  g_ptr_array_set_size(class->notes, 0);
  GHashTableIter each;
  g_hash_table_iter_init(&each, class->files);
  for (Found *found; g_hash_table_iter_next(&each, NULL, (void **)&found);) {
    found->is_new = false;
    if (found->trouble)
      add_note(class, "%s", found->trouble);
  }
  names_sort(class->notes);

  g_autoptr(GHashTable) lessons_noted = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < class->pupils->len; i++)
    note_pupil(class, class_pupil(class, i), lessons_noted);
  if (class->has_too_many_files)
    add_note(class, _("%s: this folder has over %d files: choose the one with the hand-ins"),
             class->folder, MOST_FILES);
}

bool class_look_again(Class *class)
{
  g_autoptr(GHashTable) stamps = stamps_new();
  if (class->folder)
    list_files(class->folder, 0, stamps);
  else
    list_profiles(stamps);
  bool is_too_many = g_hash_table_size(stamps) > MOST_FILES;
  if (is_too_many)
    g_hash_table_remove_all(stamps);

  bool changed = g_hash_table_foreach_remove(class->files, has_changed, stamps) > 0 ||
                 is_too_many != class->has_too_many_files;
  class->has_too_many_files = is_too_many;
  GHashTableIter each;
  g_hash_table_iter_init(&each, stamps);
  for (void *path, *stamp; g_hash_table_iter_next(&each, &path, &stamp);) {
    if (g_hash_table_contains(class->files, path))
      continue;
    g_hash_table_insert(class->files, g_strdup(path), read_one(class, path, stamp));
    changed = true;
  }
  if (!changed)
    return false;
  gather_pupils(class);
  write_notes(class);
  return true;
}

Class *class_new(const char *folder, GError **error)
{
  g_autoptr(GDir) readable = folder ? g_dir_open(folder, 0, NULL) : NULL;
  if (folder && !readable) {
    fail(error, ERROR_FILE, _("%s: this is no folder that can be read"), folder);
    return NULL;
  }
  Class *class = g_new(Class, 1);
  *class = (Class){.folder = g_strdup(folder),
                   .library = library_new(),
                   .steps = g_ptr_array_new(),
                   .pupils = g_ptr_array_new(),
                   .notes = g_ptr_array_new_with_free_func(g_free),
                   .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, found_free)};
  return class;
}

void class_read(Class *class)
{
  const GPtrArray *shelves = library_shelves(class->library);
  for (guint i = 0; i < shelves->len; i++) {
    const Lesson *lesson = ((const Shelf *)shelves->pdata[i])->lesson;
    if (lesson)
      g_ptr_array_extend(class->steps, lesson->steps, NULL, NULL);
  }
  class->marker = marker_new(class->steps);
  class_look_again(class);
}

Class *class_open(const char *folder, GError **error)
{
  Class *class = class_new(folder, error);
  if (class)
    class_read(class);
  return class;
}

void class_free(Class *class)
{
  g_clear_pointer(&class->marker, marker_free);
  g_ptr_array_unref(class->pupils);
  g_ptr_array_unref(class->notes);
  g_ptr_array_unref(class->steps);
  g_hash_table_unref(class->files);
  library_free(class->library);
  g_free(class->folder);
  g_free(class);
}

bool class_collect_marks(Class *class, bool waits)
{
  return class->marker && marker_collect(class->marker, waits);
}

int class_marks_left(const Class *class)
{
  return class->marker ? marker_steps_left(class->marker) : 0;
}

char *class_title(const Class *class)
{
  g_autofree char *whole = class->folder ? g_canonicalize_filename(class->folder, NULL) : NULL;
  return whole ? g_filename_display_basename(whole) : g_strdup(_("This computer's pupils"));
}
