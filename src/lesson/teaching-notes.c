#include "lesson/teaching-notes.h"

#include "lesson/folder.h"
#include "lesson/own-file.h"

#include <string.h>

static const char *const parts[] = {NOTES_OBJECTIVES, NOTES_MATHS, NOTES_MISCONCEPTIONS,
                                    NOTES_DISCUSS, NULL};

/* "es" for guide.es.md, and for Guide-ES.md.txt. */
static char *language_of_notes(const char *name)
{
  size_t length = strlen("guide");
  if (g_ascii_strncasecmp(name, "guide", length) != 0 || !name[length] ||
      !strchr(".-_ ", name[length]))
    return NULL;
  return language_of_file(name + length + 1);
}

static void check_headings(const Prose *prose, Problems *problems)
{
  g_autofree char *known = g_strjoinv(", ", (GStrv)parts);
  for (guint i = 0; i < prose->passages->len; i++) {
    const Passage *passage = prose->passages->pdata[i];
    if (passage->id[0] ? !g_strv_contains(parts, passage->id) : passage->body[0] != '\0')
      problems_add(problems, prose->path, passage->line,
                   _("the guide prints only what is under a ## heading with one of these ids: %s"),
                   known);
  }
}

static const Prose *notes_in(const GPtrArray *notes, const char *language)
{
  for (guint i = 0; i < notes->len; i++)
    if (g_str_equal(((const Prose *)notes->pdata[i])->language, language))
      return notes->pdata[i];
  return NULL;
}

GPtrArray *teaching_notes_read(const Lesson *lesson, Problems *problems)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free);
  g_autofree char *folder = g_path_get_dirname(lesson->descriptor);
  g_autoptr(GPtrArray) names = list_own_folder(lesson, folder, problems);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *language = language_of_notes(names->pdata[i]);
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    const Prose *earlier = language ? notes_in(notes, language) : NULL;
    if (earlier)
      problems_add(problems, path, 1, _("%s is in this language too: keep only one"),
                   earlier->path);
    g_autofree char *text = language && !earlier ? read_own_file(lesson, path, problems) : NULL;
    if (!text)
      continue;
    Prose *prose = prose_parse(text, path, language, problems);
    check_headings(prose, problems);
    g_ptr_array_add(notes, prose);
  }
  return notes;
}

const Passage *teaching_note(const GPtrArray *notes, const char *id)
{
  const Passage *note = NULL;
  Preferred preferred = languages_preferred();
  for (const char **code = preferred.codes; *code && !note; code++)
    note = notes_in(notes, *code) ? prose_passage(notes_in(notes, *code), id) : NULL;
  for (guint i = 0; i < notes->len && !note; i++)
    note = prose_passage(notes->pdata[i], id);
  return note;
}
