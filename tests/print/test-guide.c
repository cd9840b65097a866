/* The teacher's guide: its plans, the course's notes, and what it makes of a lesson without any. */
#include "lesson/c-pieces.h"
#include "lesson/teaching-notes.h"
#include "print/guide/course-words.h"
#include "print/guide/plans.h"
#include "printed.h"
#include "support/play.h"

enum {
  /* What a session's last activity may be left with. */
  LEAST_TO_CLOSE = 5,
  MOST_TO_CLOSE = 20,
};

static Plan *plan_that_fits(const char *name)
{
  GError *error = NULL;
  Plan *plan = plan_read(name, course(), &error);
  g_assert_no_error(error);
  for (guint i = 0; i < plan->sessions->len; i++) {
    const GArray *activities = g_array_index(plan->sessions, Session, i).activities;
    const Activity *last = &g_array_index(activities, Activity, activities->len - 1);
    int total = 0;
    for (const Activity *each = (Activity *)activities->data; each <= last; each++) {
      g_assert_cmpint(each->minutes, >, 0);
      total += each->minutes;
    }
    g_assert_cmpint(total, ==, 60);
    g_assert_null(last->lesson);
    if (last->minutes < LEAST_TO_CLOSE || last->minutes > MOST_TO_CLOSE)
      g_test_fail_printf("session %u of %s has %d minutes left: change lessons/guide.yaml", i + 1,
                         name, last->minutes);
  }
  return plan;
}

static void the_single_hour_fits_in_an_hour(void)
{
  g_autoptr(Plan) plan = plan_that_fits("one-hour");
  g_assert_cmpuint(plan->sessions->len, ==, 1);
}

static bool is_finished(const GPtrArray *given, const Lesson *lesson)
{
  return g_ptr_array_find((GPtrArray *)given, lesson_step(lesson, lesson_step_count(lesson) - 1),
                          NULL);
}

static void give(GPtrArray *given, const Activity *activity)
{
  for (guint i = 0; i < activity->lesson->needs->len; i++)
    g_assert_true(
      is_finished(given, library_find_outline(course(), activity->lesson->needs->pdata[i], NULL)));
  for (guint i = 0; i < activity->steps->len; i++) {
    const Step *step = activity->steps->pdata[i];
    g_assert_false(g_ptr_array_find(given, step, NULL));
    g_assert_true(step->index == 0 ||
                  g_ptr_array_find(given, lesson_step(step->lesson, step->index - 1), NULL));
    g_ptr_array_add(given, (void *)step);
  }
}

static void six_weeks_give_whole_lessons_in_order_and_in_their_own_minutes(void)
{
  g_autoptr(Plan) plan = plan_that_fits("six-weeks");
  g_autoptr(GPtrArray) given = g_ptr_array_new();
  int planned = 0;
  g_assert_cmpuint(plan->sessions->len, ==, 12);
  for (guint i = 0; i < plan->sessions->len; i++) {
    const Session *session = &g_array_index(plan->sessions, Session, i);
    g_assert_cmpint(session->week, ==, i / 2 + 1);
    for (guint j = 0; j < session->activities->len; j++) {
      const Activity *activity = &g_array_index(session->activities, Activity, j);
      if (!activity->lesson)
        continue;
      give(given, activity);
      planned += activity->minutes;
    }
  }
  int stated = 0;
  for (guint i = 0; i < given->len; i++) {
    const Step *step = given->pdata[i];
    g_assert_true(is_finished(given, step->lesson));
    stated += step->index == 0 ? step->lesson->minutes : 0;
  }
  g_assert_cmpint(planned, ==, stated);
}

static void expect_notes(const Lesson *lesson)
{
  g_autoptr(Problems) problems = problems_new();
  g_autoptr(GPtrArray) notes = teaching_notes_read(lesson, problems);
  g_assert_cmpuint(problems->len, ==, 0);
  if (notes->len != LANGUAGE_COUNT)
    g_test_fail_printf("%s needs guide.en.md and guide.es.md", lesson->id);
  for (guint i = 0; i < notes->len; i++)
    g_assert_cmpuint(((const Prose *)notes->pdata[i])->passages->len, ==, 4);
}

static void every_lesson_of_the_course_has_all_its_notes_in_both_languages(void)
{
  for_each_lesson(expect_notes);
}

static void expect_both_languages(const Node *node)
{
  if (!node_get(node, "en") != !node_get(node, "es"))
    g_test_fail_printf("guide.yaml:%d is in one language", node->line);
  for (int i = 0; i < node_count(node); i++) {
    /* A comma in a text without quotes would start another key. */
    const Node *child = node_child(node, i);
    g_assert_false(child->key && strchr(child->key->text, ' '));
    expect_both_languages(child);
  }
}

static void the_courses_words_are_in_both_languages_and_explain_every_piece_of_c(void)
{
  static const char *const tables[] = {"untried",   "opening", "one-hour",
                                       "six-weeks", "rubric",  "c"};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    expect_both_languages(course_table(tables[i], NULL));
  for (int i = 0; i < c_piece_count(); i++)
    g_assert_nonnull(
      words_of_node(node_get(node_get(course_table("c", NULL), "pieces"), c_piece(i)->name)));
}

static void the_pdf_opens_by_saying_that_it_is_untried(void)
{
  g_auto(Printed) guide = printed_by("guide --lang es");
  g_assert_true(holds(guide.page_texts[0], "Esta guía no se ha probado en un aula."));
  assert_contains(guide.words, "Semana 6, sesión 12");
  assert_contains(guide.words, "Rúbrica para un juego");
  assert_contains(guide.words, "¿Cuál es la media de 350° y 10°?");
}

static void write_lesson(void)
{
  scratch_write(
    "mine/lesson.yaml",
    "format: 1\nscene: court\nsteps:\n"
    "- id: one\n  enable: {move: straight}\n  set: {ball.vx: -7}\n"
    "  question: {until: tick == 9, choices: {right: ball.x > 275, left: ball.x < 275}}\n"
    "- id: two\n  bug: {feature: walls, buggy: centre, fixed: edge, symptom: ball.sunk > 4}\n");
  scratch_write("mine/en.md",
                "# A | <b>\n## One {#one}\nText\n### Which way? {#question}\n"
                "#### Right {#right}\nNot with `a || b`.\n#### Left {#left}\nQuite so.\n"
                "## It sinks {#two}\nText\n### The centre {#cause}\n### The edge {#fix}\n");
}

static void a_lesson_without_notes_gets_every_part_from_its_own_files(void)
{
  write_lesson();
  g_auto(Outcome) guide = rebote("guide ./mine");
  g_assert_cmpstr(guide.err, ==, "");
  assert_contains(guide.out, "# A | \\<b>\n");
  assert_contains(guide.out, "## Objectives\n\n- The edge\n");
  assert_contains(guide.out, "Coordinates");
  g_assert_null(strstr(guide.out, "Sine"));
  assert_contains(guide.out, "It takes as known: `x = 1`");
  assert_contains(guide.out, "“It sinks”: why does that happen");
  assert_contains(guide.out,
                  "**Right answer:** Left | **If they say “Right”:** Not with `a \\|\\| b`. |");
  g_assert_null(strstr(guide.out, "Quite so"));
  assert_contains(guide.out, "**Cause:** The centre");
  g_auto(Printed) pdf = printed_by("guide ./mine");
  assert_contains(pdf.words, "A | <b>");
}

static void notes_as_notepad_saves_them_are_in_the_guide_and_not_on_the_worksheet(void)
{
  write_lesson();
  scratch_write("mine/Guide.en.md.txt", "\xEF\xBB\xBF## Maths {#Maths}\r\nLong division.\r\n");
  g_auto(Outcome) guide = rebote("guide ./mine --lang es");
  assert_contains(guide.out, "## Las matemáticas que necesita\n\nLong division.\n");
  assert_contains(guide.out, "- The edge");
  g_auto(Printed) sheet = printed_by("worksheet ./mine");
  g_assert_null(strstr(sheet.words, "Long division"));
}

static void a_note_under_an_unknown_heading_is_reported_with_its_line(void)
{
  write_lesson();
  scratch_write("mine/guide.en.md", "# Notes\n\n## Maths {#math}\nLost.\n");
  g_auto(Outcome) guide = rebote("guide ./mine");
  g_auto(Outcome) check = rebote("check ./mine");
  g_assert_cmpint(guide.status, ==, 1);
  assert_contains(guide.err, "guide.en.md:3: the guide prints only");
  assert_contains(check.err, "guide.en.md:3: the guide prints only");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_single_hour_fits_in_an_hour);
  TEST(six_weeks_give_whole_lessons_in_order_and_in_their_own_minutes);
  TEST(the_courses_words_are_in_both_languages_and_explain_every_piece_of_c);
  TEST(the_pdf_opens_by_saying_that_it_is_untried);
  TEST(a_lesson_without_notes_gets_every_part_from_its_own_files);
  TEST(notes_as_notepad_saves_them_are_in_the_guide_and_not_on_the_worksheet);
  TEST(a_note_under_an_unknown_heading_is_reported_with_its_line);
  TEST(every_lesson_of_the_course_has_all_its_notes_in_both_languages);
  return g_test_run();
}
