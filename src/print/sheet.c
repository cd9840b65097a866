#include "print/sheet.h"

#include "print/excerpt.h"

#include <string.h>

void sheet_step_heading(Paper *paper, const Step *step)
{
  g_autofree char *heading =
    g_strdup_printf("%d. %s", step->index + 1, step_passage(step, NULL)->title_markup);
  paper_write(paper, STYLE_HEADING, heading);
  paper_set_topic(paper, step_passage(step, NULL)->title);
}

void sheet_prompt(Paper *paper, const Step *step, const char *label, const char *part)
{
  const Passage *passage = step_passage(step, part);
  if (!passage)
    return;
  paper_print(paper, STYLE_LABEL, "%s", label);
  paper_write(paper, STYLE_STRONG, passage->title_markup);
}

void sheet_code(Paper *paper, const char *source, const char *before)
{
  g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
  g_auto(GStrv) old_lines = g_strsplit(before ? before : source, "\n", -1);
  g_autoptr(GString) markup = g_string_new(NULL);
  for (char **line = lines; *line; line++) {
    if (g_str_has_prefix(*line, "#include"))
      continue;
    bool changed =
      before && !strstr(*line, LEFT_OUT) && !g_strv_contains((const char *const *)old_lines, *line);
    g_autofree char *escaped = g_markup_escape_text(*line, -1);
    if (changed)
      g_string_append_printf(markup, "<b>%s</b>\n", escaped);
    else
      g_string_append_printf(markup, "%s\n", escaped);
  }
  paper_write(paper, STYLE_CODE, g_strchomp(markup->str + strspn(markup->str, "\n")));
}

char *sheet_needs(const Lesson *lesson, Library *library)
{
  GString *titles = g_string_new(NULL);
  for (guint i = 0; i < lesson->needs->len; i++) {
    const Lesson *needed = library_find_outline(library, lesson->needs->pdata[i], NULL);
    g_string_append(titles, i > 0 ? " · " : "");
    g_string_append(titles, needed ? lesson_passage(needed)->title : lesson->needs->pdata[i]);
  }
  return g_string_free(titles, FALSE);
}

const char *sheet_summing_up(const Step *step)
{
  const char *text = step_passage(step, NULL)->body;
  const char *start = step->free_play ? strstr(text, "\n\n<b>") : NULL;
  return start ? start : text + strlen(text);
}
