#include "print/guide/pitfalls.h"

#include "print/key.h"

enum {
  /* A check may have a dozen sentences, and the pupil is shown whichever fits. */
  MOST_SENTENCES = 2,
};

static void add_line(GString *cell, const char *label, const char *markup)
{
  if (!markup[0])
    return;
  g_string_append(cell, cell->len > 0 ? "\n" : "");
  if (label)
    g_string_append_printf(cell, "<b>%s:</b> ", label);
  g_string_append(cell, markup);
}

static void add_part(GString *cell, const char *label, const Step *step, const char *part)
{
  const Passage *passage = step_passage(step, part);
  add_line(cell, label, passage ? passage->title_markup : "");
}

static void add_hint(GString *cell, const Step *step, const char *part)
{
  const Passage *task = step_passage(step, part);
  if (task && task->hints->len > 0)
    add_line(cell, _("First hint"), task->hints->pdata[0]);
}

static void add_row(Document *document, const Step *step, const GString *expect, const GString *say)
{
  g_autofree char *name =
    g_strdup_printf("%d. %s", step->index + 1, step_passage(step, NULL)->title_markup);
  if (expect->len + say->len > 0)
    document_row(document, CELLS(name, expect->str, say->str));
}

static bool write_question(Document *document, const Step *step, GError **error)
{
  Truth truth;
  if (!key_decide_question(step, &truth, error))
    return false;
  g_autoptr(GString) expect = g_string_new(NULL);
  g_autoptr(GString) say = g_string_new(NULL);
  add_part(expect, NULL, step, "question");
  if (truth.choice >= 0)
    add_line(expect, _("Right answer"), step_choice_passage(step, truth.choice)->title_markup);
  for (int i = 0; i < (int)step->question->choices->len; i++) {
    const Passage *choice = step_choice_passage(step, i);
    g_autofree char *label = g_strdup_printf(_("If they say “%s”"), choice->title_markup);
    if (i != truth.choice)
      add_line(say, label, choice->body);
  }
  if (say->len == 0)
    add_line(say, NULL, step_passage(step, "question")->body);
  add_row(document, step, expect, say);
  return true;
}

static void add_sentences(GString *cell, const Step *step)
{
  const GArray *families = step_cases(step);
  g_autoptr(GPtrArray) told = g_ptr_array_new();
  for (guint i = 0; i < families->len; i++) {
    const Condition *expect = g_array_index(families, Cases, i).expect;
    for (guint j = 0; j < expect->len; j++) {
      const Passage *sentence = step_expectation_passage(step, &g_array_index(expect, Clause, j));
      if (sentence && !g_ptr_array_find(told, sentence, NULL))
        g_ptr_array_add(told, (void *)sentence);
    }
  }
  /* The first ones guard against having broken something, and the last are about the task. */
  for (guint i = told->len - MIN(told->len, MOST_SENTENCES); i < told->len; i++)
    add_line(cell, _("Slip"), ((const Passage *)told->pdata[i])->title_markup);
}

static void write_code_task(Document *document, const Step *step)
{
  g_autoptr(GString) expect = g_string_new(NULL);
  g_autoptr(GString) say = g_string_new(NULL);
  if (step->bug) {
    add_part(expect, _("Cause"), step, "cause");
    add_hint(say, step, "write");
    add_part(say, _("Fix"), step, "fix");
  } else {
    add_part(expect, NULL, step, "write");
    add_hint(say, step, "write");
    add_sentences(say, step);
  }
  add_row(document, step, expect, say);
}

bool pitfalls_write(Document *document, const Lesson *lesson, GError **error)
{
  static const double shares[] = {0.17, 0.35, 0.48};
  document_table(document, shares,
                 CELLS(_("Step"), _("What they meet"), _("What to watch for, and to say")));
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    if (step->question && !write_question(document, step, error))
      return false;
    if (step->bug || step->exercise)
      write_code_task(document, step);
  }
  return true;
}
