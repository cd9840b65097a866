#include "lesson/folder.h"

#include "engine/names.h"
#include "i18n/i18n.h"

enum {
  /* Windows adds one folder when it extracts a zip, and the zip may have had two. */
  DEEPEST_NESTING = 3,
};

/* Notepad adds .txt to the name that it is given, and Windows hides that. */
#define TXT "(\\.txt)?$"

/* Compiling a pattern costs more than reading a lesson's folder, so each is compiled once. */
static bool matches(GRegex **compiled, const char *pattern, const char *name)
{
  if (g_once_init_enter(compiled))
    g_once_init_leave(compiled, g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
  return g_regex_match(*compiled, name, 0, NULL);
}

bool name_is_descriptor(const char *name)
{
  static GRegex *compiled;
  return matches(&compiled, "^lesson(\\.ya?ml){1,2}" TXT, name);
}

bool name_is_rule(const char *name)
{
  static GRegex *compiled;
  return matches(&compiled, "\\.c" TXT, name);
}

bool name_is_archive(const char *name)
{
  static GRegex *compiled;
  return matches(&compiled, "\\.(zip|rar|7z|tgz|tar|tar\\.[gx]z)$", name);
}

bool name_is_litter(const char *name)
{
  return name[0] == '.' || g_str_equal(name, "__MACOSX");
}

char *language_of_file(const char *name)
{
  /* Only our own languages may name a region, or "to-do.md" would be in Tongan. */
  static GRegex *compiled;
  static const char pattern[] = "^[a-z]{2}\\.md$|"
                                "^e[ns]([-_]([a-z]{2}|[0-9]{3}))?(\\.md|\\.markdown){1,2}" TXT;
  return matches(&compiled, pattern, name) ? g_ascii_strdown(name, 2) : NULL;
}

const char *language_meant_by(const char *name)
{
#define DOCUMENT "([^a-z].*)?\\.(md|markdown|txt|docx?|odt|rtf|pages)$"
  static GRegex *english;
  static GRegex *spanish;
  if (matches(&english, "^(en|eng|english|ingl.{1,3}s)" DOCUMENT, name))
    return "en";
  return matches(&spanish, "^(es|esp|spanish|espa.{1,3}ol|castellano)" DOCUMENT, name) ? "es"
                                                                                       : NULL;
}

bool is_lesson_file(const char *name)
{
  static GRegex *compiled;
  return name[0] != '.' &&
         matches(&compiled, "\\.(ya?ml|md|markdown|c)" TXT "|^(code\\...|mutants)\\.txt" TXT, name);
}

/* The paths of the folder's entries that have such a name, in order. */
static GPtrArray *entries_named(const char *folder, bool (*is_wanted)(const char *name))
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));)
    if (!name_is_litter(name) && (!is_wanted || is_wanted(name)))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  names_sort(paths);
  return paths;
}

static bool has_descriptor(const char *folder)
{
  g_autoptr(GPtrArray) descriptors = entries_named(folder, name_is_descriptor);
  return descriptors->len > 0;
}

static GPtrArray *folders_in(const char *folder)
{
  g_autoptr(GPtrArray) entries = entries_named(folder, NULL);
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < entries->len; i++)
    if (g_file_test(entries->pdata[i], G_FILE_TEST_IS_DIR) &&
        !g_file_test(entries->pdata[i], G_FILE_TEST_IS_SYMLINK))
      g_ptr_array_add(folders, g_strdup(entries->pdata[i]));
  return folders;
}

/* The folders with a descriptor that are in this one, or down a line of folders with no fork. */
static GPtrArray *lessons_inside(const char *folder, int depth)
{
  g_autoptr(GPtrArray) folders = folders_in(folder);
  if (folders->len == 1 && depth < DEEPEST_NESTING && !has_descriptor(folders->pdata[0]))
    return lessons_inside(folders->pdata[0], depth + 1);
  GPtrArray *lessons = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < folders->len; i++)
    if (has_descriptor(folders->pdata[i]))
      g_ptr_array_add(lessons, g_strdup(folders->pdata[i]));
  return lessons;
}

char *folder_of_files(const char *folder)
{
  g_autoptr(GPtrArray) inner = has_descriptor(folder) ? NULL : lessons_inside(folder, 1);
  return g_strdup(inner && inner->len == 1 ? inner->pdata[0] : folder);
}

char *folder_descriptor(const char *folder)
{
  g_autofree char *files = folder_of_files(folder);
  g_autoptr(GPtrArray) descriptors = entries_named(files, name_is_descriptor);
  return descriptors->len > 0 ? g_strdup(descriptors->pdata[0])
                              : g_build_filename(files, "lesson.yaml", NULL);
}

bool folder_has_lesson(const char *folder)
{
  g_autofree char *files = folder_of_files(folder);
  return has_descriptor(files);
}

const char *folder_language(const char *folder)
{
  g_autofree char *files = folder_of_files(folder);
  g_autoptr(GPtrArray) paths = entries_named(files, NULL);
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code; code++) {
    for (guint i = 0; i < paths->len; i++) {
      g_autofree char *name = g_path_get_basename(paths->pdata[i]);
      g_autofree char *language = language_of_file(name);
      if (g_strcmp0(language, *code) == 0)
        return *code;
    }
  }
  return NULL;
}

void report_archive(Problems *problems, const char *path)
{
  problems_add(problems, path, 1,
               _("this is a compressed file: extract it, and use the folder that comes out"));
}

static bool could_be_descriptor(const char *name)
{
  static GRegex *compiled;
  return matches(&compiled, "\\.ya?ml" TXT "|^lesson\\.", name);
}

static void explain_no_descriptor(const char *folder, Problems *problems)
{
  g_autoptr(GPtrArray) misnamed = entries_named(folder, could_be_descriptor);
  g_autoptr(GPtrArray) lessons = lessons_inside(folder, 1);
  g_autoptr(GPtrArray) archives = entries_named(folder, name_is_archive);
  g_autofree char *missing = folder_descriptor(folder);
  if (lessons->len > 1)
    problems_add(problems, folder, 1,
                 _("this folder holds several lessons, such as %s: use the folder of each"),
                 (const char *)lessons->pdata[0]);
  else if (misnamed->len > 0)
    report_misnamed(problems, misnamed->pdata[0], "lesson.yaml");
  else if (archives->len > 0)
    report_archive(problems, archives->pdata[0]);
  else
    problems_take(problems, g_error_new(REBOTE_ERROR, ERROR_FILE, "%s: %s", missing,
                                        _("there is no such file")));
}

void report_misnamed(Problems *problems, const char *path, const char *right_name)
{
  problems_add(problems, path, 1, _("this file is not read: save it as plain text, named %s"),
               right_name);
}

bool folder_check_descriptor(const char *folder, Problems *problems)
{
  g_autoptr(GPtrArray) descriptors = entries_named(folder, name_is_descriptor);
  if (descriptors->len == 0)
    explain_no_descriptor(folder, problems);
  else if (descriptors->len > 1)
    problems_add(problems, descriptors->pdata[1], 1,
                 _("%s describes this lesson too: keep only one"),
                 (const char *)descriptors->pdata[0]);
  return descriptors->len == 1;
}

bool name_is_path(const char *name)
{
  return name[0] == '.' || g_path_is_absolute(name);
}
