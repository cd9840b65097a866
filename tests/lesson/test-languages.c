/* Lessons in a language that the interface does not have. */
#include "i18n/i18n.h"
#include "lesson/sample.h"
#include "tutor/learner.h"
#include "tutor/pupils.h"
#include "tutor/shelving.h"

static const char catalan[] =
  "## Endavant {#go}\nVa i va.\n### On? {#question}\n#### Amunt {#up}\n";

static void missing_passages_fall_back_one_by_one(void)
{
  sample_write();
  scratch_write("mine/ca.md", catalan);
  scratch_write("mine/es.md", "# Mía\n## Ve {#go}\n### ¿Dónde? {#question}\n#### Abajo {#down}\n");
  g_autofree char *path = scratch_path("mine/go");
  g_autoptr(Tutor) tutor = learner_at(path);
  tutor_set_language(tutor, LANGUAGE_SPANISH);
  tutor_read_in(tutor, "ca");

  g_assert_cmpstr(step_passage(tutor->step, "question/up")->title, ==, "Amunt");
  g_assert_cmpstr(step_passage(tutor->step, "question/down")->title, ==, "Abajo");
  g_assert_cmpstr(step_passage(tutor->step, "goal")->title, ==, "Get far.");
  g_assert_cmpstr(lesson_passage(tutor->step->lesson)->title, ==, "Mía");
  g_assert_cmpint(language_current(), ==, LANGUAGE_SPANISH);
  g_assert_nonnull(library_find_step(tutor->library, path, NULL, NULL));
  g_auto(GStrv) offered = library_languages(tutor->library);
  g_assert_true(g_strv_contains((const char *const *)offered, "ca"));
  g_assert_cmpstr(own_name_of_code(tutor_language_shown(tutor)), ==, "Català");

  language_choose(LANGUAGE_ENGLISH);
  tutor_use_preferred_language(tutor);
  g_assert_cmpstr(reading_language(), ==, "ca");
  g_assert_cmpint(language_current(), ==, LANGUAGE_SPANISH);
  tutor_set_language(tutor, LANGUAGE_ENGLISH);
  g_assert_cmpstr(step_passage(tutor->step, "question/up")->title, ==, "Up");
}

static void lang_takes_any_language_that_a_lesson_has(void)
{
  sample_write();
  scratch_write("mine/ca.md", catalan);
  g_auto(Outcome) unfinished = rebote("check ./mine --lang CA");
  g_assert_cmpint(unfinished.status, ==, 0);
  assert_contains(unfinished.err, "ca.md:1: warning: 4 passages are missing");

  g_auto(Outcome) unknown = rebote("check ./mine --lang pt");
  g_assert_cmpint(unknown.status, ==, 2);
  assert_contains(unknown.err, "use one of en, es, ca");
}

static void an_unfinished_translation_can_be_searched(void)
{
  sample_write();
  scratch_write("mine/ca.md", catalan);
  g_autofree char *path = scratch_path("mine/go");
  g_autoptr(Tutor) tutor = learner_at(path);
  g_assert_true(tutor_add_lesson(tutor, NULL));
  g_auto(Outcome) outcome = rebote("search endavant");
  g_assert_cmpint(outcome.status, ==, 0);
  assert_contains(outcome.out, "mine/go");
}

static void check_still_wants_english_and_spanish_whole(void)
{
  sample_write();
  scratch_write("mine/es.md", "# Mía\n## Ve {#go}\n");
  g_auto(Outcome) outcome = rebote("check ./mine");
  g_assert_cmpint(outcome.status, ==, 1);
  assert_contains(outcome.err, "lesson.yaml:20: es.md has no text for “sink”");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(missing_passages_fall_back_one_by_one);
  TEST(lang_takes_any_language_that_a_lesson_has);
  TEST(an_unfinished_translation_can_be_searched);
  TEST(check_still_wants_english_and_spanish_whole);
  return g_test_run();
}
