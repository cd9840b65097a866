#include "print/guide/guide.h"

#include "print/chosen-steps.h"
#include "print/guide/course-words.h"
#include "print/guide/lesson-guide.h"
#include "print/guide/needs.h"
#include "print/guide/plans.h"
#include "print/sheet.h"
#include "store/address.h"

static void write_words(Document *document, BlockKind kind, const Node *node)
{
  g_autofree char *markup = markup_of_node(node);
  document_add(document, kind, markup);
}

static void write_passage(Document *document, BlockKind heading, const Node *node)
{
  write_words(document, heading, node_get(node, "title"));
  write_words(document, BLOCK_TEXT, node_get(node, "text"));
}

static char *activity_in_words(const Activity *activity)
{
  g_autofree char *words = markup_of_markdown(activity->words ? activity->words : "");
  if (!activity->lesson)
    return g_steal_pointer(&words);
  g_autofree char *numbers = steps_in_numbers(activity->steps);
  g_autofree char *lesson = g_markup_printf_escaped(
    _("<b>%s</b>, steps %s."), lesson_passage(activity->lesson)->title, numbers);
  return g_strchomp(g_strconcat(lesson, " ", words, NULL));
}

static void write_session(Document *document, const Session *session)
{
  static const double shares[] = {0.1, 0.9};
  document_table(document, shares, CELLS(_("Minutes"), _("What to do")));
  for (guint i = 0; i < session->activities->len; i++) {
    const Activity *activity = &g_array_index(session->activities, Activity, i);
    g_autofree char *minutes = g_strdup_printf("%d", activity->minutes);
    g_autofree char *words = activity_in_words(activity);
    document_row(document, CELLS(minutes, words));
  }
}

static bool write_plan(Document *document, Library *library, const char *name, BlockKind heading,
                       GError **error)
{
  g_autoptr(Plan) plan = plan_read(name, library, error);
  if (!plan)
    return false;
  write_passage(document, heading, course_table(name, NULL));
  for (guint i = 0; i < plan->sessions->len; i++) {
    const Session *session = &g_array_index(plan->sessions, Session, i);
    if (session->week > 0)
      document_print(document, BLOCK_SECTION, _("Week %d, session %u"), session->week, i + 1);
    write_session(document, session);
  }
  return true;
}

static void write_rubric(Document *document, const Node *rubric)
{
  static const double shares[] = {0.16, 0.28, 0.28, 0.28};
  const Node *rows = node_get(rubric, "rows");
  write_passage(document, BLOCK_CHAPTER, rubric);
  for (int i = 0; i < node_count(rows); i++) {
    g_auto(GStrv) cells = g_new0(char *, G_N_ELEMENTS(shares) + 1);
    for (int column = 0; column < MIN(node_count(node_child(rows, i)), (int)G_N_ELEMENTS(shares));
         column++)
      cells[column] = markup_of_node(node_child(node_child(rows, i), column));
    if (i == 0)
      document_table(document, shares, (const char *const *)cells);
    else
      document_row(document, (const char *const *)cells);
  }
}

/* In full, and in order. */
static GPtrArray *course_lessons(Library *library, GError **error)
{
  g_autoptr(GPtrArray) lessons = g_ptr_array_new();
  const GPtrArray *shelves = library_shelves(library);
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    if (!shelf->in_course)
      continue;
    const Lesson *lesson =
      problems_are_none(shelf->problems, error) ? lesson_in_full(shelf->lesson, error) : NULL;
    if (!lesson)
      return NULL;
    g_ptr_array_add(lessons, (void *)lesson);
  }
  return g_steal_pointer(&lessons);
}

static void write_overview(Document *document, Library *library, const GPtrArray *lessons)
{
  static const double shares[] = {0.3, 0.16, 0.1, 0.44};
  document_add(document, BLOCK_CHAPTER, _("The lessons"));
  document_table(document, shares, CELLS(_("Lesson"), "id", _("Minutes"), _("Builds on")));
  for (guint i = 0; i < lessons->len; i++) {
    const Lesson *lesson = lessons->pdata[i];
    g_autofree char *minutes = g_strdup_printf("%d", lesson->minutes);
    g_autofree char *needs = sheet_needs(lesson, library);
    g_autofree char *escaped = g_markup_escape_text(needs, -1);
    document_row(document,
                 CELLS(lesson_passage(lesson)->title_markup, lesson->id, minutes, escaped));
  }
}

static bool write_course(Document *document, Library *library, GError **error)
{
  const Node *opening = course_table("opening", error);
  g_autoptr(GPtrArray) lessons = opening ? course_lessons(library, error) : NULL;
  if (!lessons)
    return false;
  document_print(document, BLOCK_TITLE, "%s", _("Teacher's guide"));
  write_words(document, BLOCK_TEXT, course_table("untried", NULL));
  for (int i = 0; i < node_count(opening); i++)
    write_passage(document, i == 0 ? BLOCK_TEXT : BLOCK_SECTION, node_child(opening, i));
  if (!write_plan(document, library, "one-hour", BLOCK_SECTION, error) ||
      !write_plan(document, library, "six-weeks", BLOCK_CHAPTER, error))
    return false;
  write_rubric(document, course_table("rubric", NULL));
  write_passage(document, BLOCK_CHAPTER, course_table("c", NULL));
  needs_write_c_table(document, library, NULL);
  write_overview(document, library, lessons);
  for (guint i = 0; i < lessons->len; i++) {
    document_add(document, BLOCK_CHAPTER, lesson_passage(lessons->pdata[i])->title_markup);
    if (!lesson_guide_write(document, library, lessons->pdata[i], error))
      return false;
  }
  return true;
}

static bool write_one_lesson(Document *document, Library *library, const Lesson *lesson,
                             GError **error)
{
  const Node *c_words = course_table("c", error);
  document_add(document, BLOCK_TITLE, lesson_passage(lesson)->title_markup);
  if (!c_words || !lesson_guide_write(document, library, lesson, error))
    return false;
  write_words(document, BLOCK_SECTION, node_get(c_words, "title"));
  needs_write_c_table(document, library, lesson);
  /* A teacher's own lesson may well have been tried. */
  if (lesson_home(lesson) == HOME_COURSE)
    write_words(document, BLOCK_TEXT, course_table("untried", NULL));
  return true;
}

Document *guide_new(Library *library, const Lesson *only, GError **error)
{
  g_autofree char *name =
    only ? g_strdup_printf("%s · %s", lesson_passage(only)->title, _("Teacher's guide"))
         : g_strdup(_("Teacher's guide"));
  g_autoptr(Document) document = document_new(name);
  bool written = only ? write_one_lesson(document, library, only, error)
                      : write_course(document, library, error);
  return written ? g_steal_pointer(&document) : NULL;
}

bool guide_save(Library *library, const Lesson *only, const char *path, GError **error)
{
  g_autoptr(Document) document = guide_new(library, only, error);
  return document && document_save_pdf(document, path, error);
}
