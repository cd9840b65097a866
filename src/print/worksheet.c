#include "print/worksheet.h"

#include "print/chosen-steps.h"
#include "print/key.h"
#include "print/sheet.h"
#include "print/task.h"

/* A compact sheet is the first of these that fits. */
static const struct {
  Detail detail;
  int pages;
} compact_forms[] = {
  {DETAIL_COMPACT, 2}, {DETAIL_LEAST, 2}, {DETAIL_COMPACT, 4}, {DETAIL_LEAST, 4}};

static void write_extent(Paper *paper, const Lesson *lesson, const GPtrArray *steps)
{
  g_autoptr(Library) library = library_new();
  g_autofree char *needs = sheet_needs(lesson, library);
  g_autofree char *numbers = steps_in_numbers(steps);
  if ((int)steps->len < lesson_step_count(lesson))
    paper_print(paper, STYLE_NOTE, _("Steps: %s"), numbers);
  else if (lesson->minutes > 0)
    paper_print(paper, STYLE_NOTE, _("Length: about %d min"), lesson->minutes);
  if (needs[0])
    paper_print(paper, STYLE_NOTE, _("Builds on: %s"), needs);
}

static Paper *begin(const Lesson *lesson, Worksheet form, const GPtrArray *steps)
{
  const Passage *about = lesson_passage(lesson);
  const char *kind = form.answers ? _("Answer key") : _("Worksheet");
  g_autofree char *name = g_strdup_printf("%s · %s", about->title, kind);
  Paper *paper = form.compact ? paper_new_compact(name) : paper_new(name);
  paper_print(paper, STYLE_NOTE, "%s", kind);
  paper_write(paper, STYLE_TITLE, about->title_markup);
  paper_write(paper, STYLE_BODY, about->body);
  write_extent(paper, lesson, steps);
  if (!form.answers && form.compact) {
    paper_blanks(paper, (const char *[]){_("Name"), NULL});
    paper_blanks(paper, (const char *[]){_("Class and date"), NULL});
  } else if (!form.answers) {
    paper_blanks(paper, (const char *[]){_("Name"), _("Class and date"), NULL});
  }
  return paper;
}

static Paper *write_key(const Lesson *lesson, Worksheet form, const GPtrArray *steps,
                        GError **error)
{
  g_autoptr(Paper) paper = begin(lesson, form, steps);
  for (guint i = 0; i < steps->len; i++) {
    if (!key_write_step(paper, steps->pdata[i], error))
      return NULL;
    paper_set_topic(paper, NULL);
  }
  return g_steal_pointer(&paper);
}

static Paper *write_full(const Lesson *lesson, const GPtrArray *steps, GError **error)
{
  g_autoptr(Paper) paper = begin(lesson, (Worksheet){0}, steps);
  for (guint i = 0; i < steps->len; i++) {
    g_autoptr(Task) task = task_new(steps->pdata[i], steps, false, error);
    if (!task)
      return NULL;
    task_write(task, paper, DETAIL_FULL);
  }
  return g_steal_pointer(&paper);
}

/* Steps that are only to be read stay on the screen, unless they are all that there is. */
static GPtrArray *steps_to_answer(const GPtrArray *steps)
{
  GPtrArray *asking = g_ptr_array_new();
  for (guint i = 0; i < steps->len; i++)
    if (step_has_task(steps->pdata[i]))
      g_ptr_array_add(asking, steps->pdata[i]);
  if (asking->len == 0)
    g_ptr_array_extend(asking, (GPtrArray *)steps, NULL, NULL);
  return asking;
}

static Paper *write_compact(const Lesson *lesson, const GPtrArray *steps, GError **error)
{
  g_autoptr(GPtrArray) asking = steps_to_answer(steps);
  g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func((GDestroyNotify)task_free);
  for (size_t form = 0; form < G_N_ELEMENTS(compact_forms); form++) {
    g_autoptr(Paper) paper = begin(lesson, (Worksheet){.compact = true}, steps);
    for (guint i = 0; i < asking->len && paper_pages(paper) <= compact_forms[form].pages; i++) {
      Task *task =
        i < tasks->len ? tasks->pdata[i] : task_new(asking->pdata[i], asking, true, error);
      if (!task)
        return NULL;
      if (i == tasks->len)
        g_ptr_array_add(tasks, task);
      task_write(task, paper, compact_forms[form].detail);
    }
    if (paper_pages(paper) <= compact_forms[form].pages)
      return g_steal_pointer(&paper);
  }
  fail(error, ERROR_USAGE, _("these steps do not fit on two sheets: choose fewer"));
  return NULL;
}

bool worksheet_save(const Lesson *lesson, Worksheet form, const char *path, GError **error)
{
  g_autoptr(GPtrArray) steps = steps_choose(lesson, form.steps, error);
  if (!steps)
    return false;
  g_autoptr(Paper) paper = form.answers   ? write_key(lesson, form, steps, error)
                           : form.compact ? write_compact(lesson, steps, error)
                                          : write_full(lesson, steps, error);
  return paper && paper_save(paper, path, error);
}
