#include "print/guide/lesson-guide.h"

#include "lesson/teaching-notes.h"
#include "print/guide/needs.h"
#include "print/guide/pitfalls.h"
#include "print/sheet.h"

enum {
  MOST_OBJECTIVES = 8,
};

static void write_facts(Document *document, Library *library, const Lesson *lesson)
{
  g_autoptr(GString) facts = g_string_new(NULL);
  g_autofree char *needs = sheet_needs(lesson, library);
  g_string_printf(facts, _("Steps: %d"), lesson_step_count(lesson));
  if (lesson->minutes > 0)
    g_string_append_printf(g_string_append(facts, " · "), _("Length: about %d min"),
                           lesson->minutes);
  if (needs[0])
    g_string_append_printf(g_string_append(facts, " · "), _("Builds on: %s"), needs);
  document_add(document, BLOCK_TEXT, lesson_passage(lesson)->body);
  document_print(document, BLOCK_TEXT, "<i>%s</i>", facts->str);
}

/* What its steps ask for; or, if they ask for nothing, what they are about. */
static void write_tasks(Document *document, const Lesson *lesson)
{
  static const char *const parts[] = {"write", "fix", "goal"};
  g_autoptr(GPtrArray) tasks = g_ptr_array_new();
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Passage *task = NULL;
    for (size_t part = 0; part < G_N_ELEMENTS(parts) && !task; part++)
      task = step_passage(lesson_step(lesson, i), parts[part]);
    if (task)
      g_ptr_array_add(tasks, (void *)task);
  }
  bool asks_nothing = tasks->len == 0;
  for (int i = 0; asks_nothing && i < lesson_step_count(lesson); i++)
    g_ptr_array_add(tasks, (void *)step_passage(lesson_step(lesson, i), NULL));

  g_autoptr(GString) list = g_string_new(NULL);
  guint count = MIN(tasks->len, MOST_OBJECTIVES);
  for (guint i = 0; i < count; i++) {
    const Passage *task = tasks->pdata[(i + 1) * tasks->len / count - 1];
    g_string_append_printf(list, "%s• %s", i > 0 ? "\n" : "", task->title_markup);
  }
  document_add(document, BLOCK_TEXT, list->str);
}

static void write_question(Document *document, const char *question, const char *answer)
{
  g_autofree char *bold = g_strconcat("<b>", question, "</b>", NULL);
  document_add(document, BLOCK_TEXT, bold);
  document_add(document, BLOCK_TEXT, answer);
}

static void write_made_up_question(Document *document, const Lesson *lesson)
{
  for (int i = lesson_step_count(lesson); i-- > 0;) {
    const Step *step = lesson_step(lesson, i);
    if (!step->bug)
      continue;
    const Passage *cause = step_passage(step, "cause");
    g_autofree char *question =
      g_markup_printf_escaped(_("“%s”: why does that happen, and in what other game could it?"),
                              step_passage(step, NULL)->title);
    write_question(document, question, cause ? cause->title_markup : "");
    return;
  }
  write_question(
    document, _("What did you expect to happen that did not? Which line of the code explains it?"),
    "");
}

static void write_summing_up(Document *document, const Lesson *lesson)
{
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    g_autofree char *text = g_strchug(g_strdup(sheet_summing_up(lesson_step(lesson, i))));
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n\n", 2);
    document_add(document, BLOCK_TEXT, paragraphs[0] ? paragraphs[0] : "");
  }
}

/* The heading, and what the author put under it. False if that is nothing. */
static bool write_note(Document *document, const char *heading, const GPtrArray *notes,
                       const char *id)
{
  const Passage *note = teaching_note(notes, id);
  document_add(document, BLOCK_SECTION, heading);
  document_add(document, BLOCK_TEXT, note ? note->body : "");
  return note && note->body[0];
}

bool lesson_guide_write(Document *document, Library *library, const Lesson *lesson, GError **error)
{
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(GPtrArray) notes = teaching_notes_read(lesson, problems);
  if (!problems_are_none(problems, error))
    return false;

  write_facts(document, library, lesson);
  if (!write_note(document, _("Objectives"), notes, NOTES_OBJECTIVES))
    write_tasks(document, lesson);
  if (!write_note(document, _("The maths that it needs"), notes, NOTES_MATHS))
    needs_write_maths(document, lesson);
  document_add(document, BLOCK_SECTION, _("The C that it needs"));
  needs_write_c(document, lesson);

  const Passage *question = teaching_note(notes, NOTES_DISCUSS);
  document_add(document, BLOCK_SECTION, _("A question to discuss"));
  if (question)
    write_question(document, question->title_markup, question->body);
  else
    write_made_up_question(document, lesson);
  write_summing_up(document, lesson);

  write_note(document, _("Misconceptions to expect"), notes, NOTES_MISCONCEPTIONS);
  return pitfalls_write(document, lesson, error);
}
