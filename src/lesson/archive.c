#include "lesson/archive.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "lesson/lesson-parts.h"
#include "platform/devices.h"
#include "platform/files.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unzip.h>
#include <zip.h>

enum {
  FLAG_ENCRYPTED = 1 << 0,
  FLAG_UTF8 = 1 << 11,
  METHOD_STORED = 0,
  LONGEST_NAME = 400,
  DEEPEST_ENTRY = 8,
  USUAL_MEMORY_LEVEL = 8,
};

bool name_is_zip(const char *name)
{
  const char *dot = strrchr(name, '.');
  return dot && g_ascii_strcasecmp(dot, ".zip") == 0;
}

static void *open_file(G_GNUC_UNUSED void *data, const void *path, int mode)
{
  return mode & ZLIB_FILEFUNC_MODE_CREATE ? g_fopen(path, "wb") : file_open_to_read(path);
}

/* On Windows, minizip's own way to open a file does not take UTF-8. */
static zlib_filefunc64_def *file_functions(zlib_filefunc64_def *functions)
{
  fill_fopen64_filefunc(functions);
  functions->zopen64_file = open_file;
  return functions;
}

static bool add_file(zipFile zip, const Lesson *lesson, const char *part)
{
  g_autofree char *path = g_build_filename(lesson->folder, part, NULL);
  g_autofree char *files = folder_of_files(lesson->folder);
  g_autofree char *name =
    g_strdelimit(g_build_path("/", lesson->id, path + strlen(files), NULL), "\\", '/');
  g_autofree char *bytes = NULL;
  gsize length = 0;
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  zip_fileinfo facts = {.tmz_date = {.tm_mday = g_date_time_get_day_of_month(now),
                                     .tm_mon = g_date_time_get_month(now) - 1,
                                     .tm_year = g_date_time_get_year(now)}};
  /* A picture is compressed already. */
  int level = name_is_picture(part) ? Z_NO_COMPRESSION : Z_DEFAULT_COMPRESSION;
  return g_file_get_contents(path, &bytes, &length, NULL) &&
         zipOpenNewFileInZip4(zip, name, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED, level, 0,
                              -MAX_WBITS, USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0,
                              FLAG_UTF8) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes, (unsigned)length) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

static goffset size_of_parts(const Lesson *lesson, const LessonParts *parts)
{
  goffset size = 0;
  for (guint i = 0; i < parts->files->len; i++) {
    g_autofree char *path = g_build_filename(lesson->folder, parts->files->pdata[i], NULL);
    GStatBuf facts;
    size += g_stat(path, &facts) == 0 ? facts.st_size : 0;
  }
  return size;
}

static bool too_large(const char *name, GError **error)
{
  return fail(error, ERROR_FILE,
              _("%s:1: a zipped lesson can hold at most %d MB, in %d files: use smaller pictures"),
              name, MAX_UNPACKED_BYTES >> 20, MAX_ZIP_ENTRIES);
}

GBytes *lesson_zipped(const Lesson *lesson, GError **error)
{
  g_auto(LessonParts) parts = lesson_parts_with_pictures(lesson);
  if (size_of_parts(lesson, &parts) > MAX_UNPACKED_BYTES || parts.files->len > MAX_ZIP_ENTRIES) {
    too_large(lesson->descriptor, error);
    return NULL;
  }
  g_autofree char *folder = g_dir_make_tmp("rebote-XXXXXX", error);
  if (!folder)
    return NULL;
  g_autofree char *path = g_build_filename(folder, "lesson.zip", NULL);
  zipFile zip =
    zipOpen2_64(path, APPEND_STATUS_CREATE, NULL, file_functions(&(zlib_filefunc64_def){0}));
  bool is_whole = zip != NULL;
  for (guint i = 0; is_whole && i < parts.files->len; i++)
    is_whole = add_file(zip, lesson, parts.files->pdata[i]);
  is_whole = zip && zipClose(zip, NULL) == ZIP_OK && is_whole;

  char *bytes = NULL;
  gsize length = 0;
  if (!is_whole || !g_file_get_contents(path, &bytes, &length, NULL))
    fail(error, ERROR_FILE, _("the lesson could not be zipped in %s"), folder);
  unpacked_remove(folder);
  return bytes ? g_bytes_new_take(bytes, length) : NULL;
}

typedef struct {
  const char *path;
  unzFile zip;
  char *folder;
  gint64 room; /* in bytes */
} Unpacking;

static bool is_damaged(const Unpacking *self, GError **error)
{
  return fail(error, ERROR_FILE, _("%s:1: this zip is damaged, or was cut short: get it again"),
              self->path);
}

/* Windows writes names in its console's encoding. */
static char *entry_name(const char *raw)
{
  return g_utf8_validate(raw, -1, NULL) ? g_utf8_normalize(raw, -1, G_NORMALIZE_NFC)
                                        : g_convert(raw, -1, "UTF-8", "CP850", NULL, NULL, NULL);
}

static bool leads_out(char **parts)
{
  bool leads = !parts[0] || parts[0][0] == '\0' || g_strv_length(parts) > DEEPEST_ENTRY;
  for (; *parts; parts++)
    leads |= g_str_has_prefix(*parts, "..") || strchr(*parts, ':') || name_is_device(*parts);
  return leads;
}

static bool is_wanted(char **parts)
{
  const char *last = "";
  for (; *parts; parts++) {
    if (name_is_litter(*parts) && !g_str_equal(*parts, "."))
      return false;
    last = *parts;
  }
  return is_lesson_file(last) || name_is_picture(last);
}

/* It counts what really comes out, since the size that a zip states may be false. */
static bool unpack_file(Unpacking *self, const char *path, GError **error)
{
  if (unzOpenCurrentFile(self->zip) != UNZ_OK)
    return is_damaged(self, error);
  g_autoptr(GString) bytes = g_string_new(NULL);
  char block[1 << 14];
  int count = 0;
  while (self->room >= 0 && (count = unzReadCurrentFile(self->zip, block, sizeof block)) > 0) {
    g_string_append_len(bytes, block, count);
    self->room -= count;
  }
  bool is_whole = unzCloseCurrentFile(self->zip) == UNZ_OK && count == 0;
  if (self->room < 0)
    return too_large(self->path, error);
  if (!is_whole)
    return is_damaged(self, error);

  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  return g_file_set_contents_full(path, bytes->str, (gssize)bytes->len, G_FILE_SET_CONTENTS_NONE,
                                  0666, NULL) ||
         fail(error, ERROR_FILE, _("%s:1: it could not be unpacked into %s"), self->path, folder);
}

static bool unpack_entry(Unpacking *self, GError **error)
{
  char raw[LONGEST_NAME + 1] = "";
  unz_file_info facts;
  if (unzGetCurrentFileInfo(self->zip, &facts, raw, LONGEST_NAME, NULL, 0, NULL, 0) != UNZ_OK)
    return is_damaged(self, error);
  g_autofree char *name = entry_name(raw);
  g_auto(GStrv) parts = g_strsplit_set(name ? name : "", "/\\", -1);
  if (leads_out(parts)) {
    g_autofree char *shown = printable(raw);
    return fail(error, ERROR_FILE, _("%s:1: “%s” would not be inside the lesson's folder"),
                self->path, shown);
  }
  if (!is_wanted(parts))
    return true;
  if (facts.flag & FLAG_ENCRYPTED)
    return fail(error, ERROR_FILE, _("%s:1: this zip has a password: make it again without one"),
                self->path);
  if (facts.compression_method != METHOD_STORED && facts.compression_method != Z_DEFLATED)
    return fail(
      error, ERROR_FILE,
      _("%s:1: this zip is compressed in an unusual way: make it again as an ordinary zip"),
      self->path);
  g_autofree char *inside = g_build_filenamev(parts);
  g_autofree char *path = g_build_filename(self->folder, inside, NULL);
  return unpack_file(self, path, error);
}

static bool unpack_all(Unpacking *self, GError **error)
{
  int count = 0;
  int status = self->zip ? unzGoToFirstFile(self->zip) : UNZ_BADZIPFILE;
  for (; status == UNZ_OK; status = unzGoToNextFile(self->zip))
    if (++count > MAX_ZIP_ENTRIES ? !too_large(self->path, error) : !unpack_entry(self, error))
      return false;
  return status == UNZ_END_OF_LIST_OF_FILE || is_damaged(self, error);
}

/* For a zip with no folder in it. Browsers call a second download "wind (1).zip". */
static char *id_from_name(const char *zip)
{
  g_autofree char *name = g_filename_display_basename(zip);
  g_autoptr(GRegex) extras =
    g_regex_new("^\\.+|( ?\\([0-9]+\\))?\\.zip$", G_REGEX_CASELESS, 0, NULL);
  g_autofree char *id = g_regex_replace_literal(extras, name, -1, 0, "", 0, NULL);
  return g_strdup(*id ? id : "lesson");
}

static char *unzip(const char *zip, const char *empty_folder, GError **error)
{
  g_autofree char *id = id_from_name(zip);
  g_autofree char *folder = g_build_filename(empty_folder, id, NULL);
  Unpacking self = {.path = zip,
                    .zip = unzOpen2_64(zip, file_functions(&(zlib_filefunc64_def){0})),
                    .folder = folder,
                    .room = MAX_UNPACKED_BYTES};
  bool is_whole = unpack_all(&self, error);
  if (self.zip)
    unzClose(self.zip);
  if (is_whole && !folder_has_lesson(folder))
    is_whole =
      fail(error, ERROR_FILE, _("%s:1: this zip must hold one lesson, with its lesson.yaml"), zip);
  return is_whole ? folder_of_files(folder) : NULL;
}

void unpacked_remove(const char *folder)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_remove(path) != 0)
      unpacked_remove(path);
  }
  g_clear_pointer(&entries, g_dir_close);
  g_rmdir(folder);
}

Lesson *lesson_load_zip(const char *zip, const char *empty_folder, GError **error)
{
  g_autofree char *folder = unzip(zip, empty_folder, error);
  g_autoptr(Problems) problems = problems_new();
  Lesson *lesson = folder ? lesson_load(folder, problems) : NULL;
  if (folder && !lesson) {
    g_autofree char *text = problems_text(problems);
    g_autoptr(GString) named_by_zip = g_string_new(text);
    g_string_replace(named_by_zip, folder, zip, 0);
    fail(error, ERROR_FILE, "%s", named_by_zip->str);
  }
  return lesson;
}
