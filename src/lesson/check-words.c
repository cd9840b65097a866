#include "lesson/check-words.h"

#include "game/translation.h"
#include "lesson/lesson-parts.h"
#include "lesson/markup.h"
#include "lesson/own-file.h"

#include <string.h>

static bool leads_somewhere(const Lesson *lesson, Library *library, const char *address,
                            GError **error)
{
  g_auto(GStrv) parts = g_strsplit(address, "/", 2);
  if (!parts[0] || !parts[0][0] || name_is_path(address))
    return fail(error, ERROR_FILE, _("expected a lesson's id, not the path “%s”"), address);
  const Lesson *linked = g_ascii_strcasecmp(parts[0], lesson->id) == 0
                           ? lesson
                           : library_find_outline(library, parts[0], error);
  return linked && (!parts[1] || lesson_find_step(linked, parts[1], error));
}

static char *all_markup_of(const Passage *passage)
{
  GString *markup = g_string_append(g_string_new(passage->title_markup), passage->body);
  for (guint i = 0; i < passage->hints->len; i++)
    g_string_append(markup, passage->hints->pdata[i]);
  return g_string_free(markup, FALSE);
}

void lesson_check_links(const Lesson *lesson, Library *library, Problems *problems)
{
  for (guint i = 0; i < lesson->proses->len; i++) {
    const Prose *prose = lesson->proses->pdata[i];
    for (guint j = 0; j < prose->passages->len; j++) {
      const Passage *passage = prose->passages->pdata[j];
      g_autofree char *markup = all_markup_of(passage);
      g_auto(GStrv) addresses = markup_step_links(markup);
      for (char **address = addresses; *address; address++) {
        g_autoptr(GError) error = NULL;
        if (!leads_somewhere(lesson, library, *address, &error))
          problems_add(problems, prose->path, passage->line, _("a link under this heading: %s"),
                       error->message);
      }
    }
  }
}

static bool is_called(const char *path, const char *start)
{
  g_autofree char *name = g_path_get_basename(path);
  return g_ascii_strncasecmp(name, start, strlen(start)) == 0;
}

static bool is_an_answer(const char *part)
{
  return g_ascii_strncasecmp(part, "steps", strlen("steps")) == 0 &&
         (is_called(part, "right") || is_called(part, "wrong"));
}

static void report_missing(const Translation *translation, const char *source, const char *path,
                           const char *words_path, Problems *problems)
{
  g_autofree char *words_file = g_path_get_basename(words_path);
  g_autoptr(GArray) missing = translation_missing(translation, source);
  for (guint i = 0; i < missing->len; i++) {
    Phrase phrase = g_array_index(missing, Phrase, i);
    /* Learners see what the notes draw, but never their comments. */
    if (phrase.text[0] == '"' || !is_called(path, NOTES_FILE))
      problems_add(problems, path, phrase.line, _("%s has no translation of: %s"), words_file,
                   phrase.text);
  }
}

void lesson_check_translation(const Lesson *lesson, const char *language, bool is_required,
                              Problems *problems)
{
  g_autofree char *words_path = own_translation_path(lesson, language);
  bool exists = g_file_test(words_path, G_FILE_TEST_EXISTS);
  g_autofree char *words = exists        ? read_own_file(lesson, words_path, problems)
                           : is_required ? g_strdup("")
                                         : NULL;
  /* What is wrong with the file itself is told when the lesson is read in that language. */
  g_autoptr(Translation) translation = words ? translation_read(words, words_path, NULL) : NULL;
  if (!translation)
    return;

  g_autofree char *top = g_path_get_dirname(lesson->descriptor);
  g_auto(LessonParts) parts = lesson_parts(top);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (guint i = 0; i < parts.files->len; i++) {
    g_autofree char *path = g_build_filename(top, parts.files->pdata[i], NULL);
    g_autofree char *source = name_is_rule(path) && !is_an_answer(parts.files->pdata[i])
                                ? read_own_file(lesson, path, problems)
                                : NULL;
    if (!source)
      continue;
    report_missing(translation, source, path, words_path, problems);
    g_strv_builder_add(builder, source);
  }

  g_auto(GStrv) sources = g_strv_builder_end(builder);
  g_autoptr(GArray) unused = translation_unused(translation, (const char *const *)sources);
  for (guint i = 0; i < unused->len; i++)
    problems_add(problems, words_path, g_array_index(unused, Phrase, i).line,
                 _("none of the lesson's code has this: take it out"));
}
