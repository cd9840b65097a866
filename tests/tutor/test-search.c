/* symptoms.tsv has a language, the step or "none", and the words. It is model-written and
 * model-labelled, and the search has been tuned on it. */
#include "support/play.h"
#include "support/program.h"
#include "tutor/words/search.h"

#include <string.h>

typedef struct {
  int symptoms, found, unrelated, silent;
} Score;

static CourseSearch *search_of_course(void)
{
  static CourseSearch *search;
  if (!search)
    search = search_new(course());
  return search;
}

/* From 1, or 0 if the step is not among the results. */
static guint place_of(const char *step, const char *query)
{
  g_autoptr(GPtrArray) found = search_steps(search_of_course(), query);
  /* By name: search gives a lesson's outline, and not its compiled steps. */
  for (guint i = 0; i < found->len; i++) {
    const Step *each = found->pdata[i];
    g_autofree char *name = g_strdup_printf("%s/%s", each->lesson->id, each->id);
    if (g_str_equal(name, step))
      return i + 1;
  }
  return 0;
}

static bool finds_nothing(const char *query)
{
  g_autoptr(GPtrArray) found = search_steps(search_of_course(), query);
  return found->len == 0;
}

static Score score_in(const char *language)
{
  g_autofree char *text =
    scratch_read(g_test_get_filename(G_TEST_DIST, "tutor/symptoms.tsv", NULL));
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  Score score = {0};
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", 3);
    if (g_strcmp0(fields[0], language) != 0)
      continue;
    if (g_str_equal(fields[1], "none")) {
      score.unrelated++;
      score.silent += finds_nothing(fields[2]);
    } else {
      guint place = place_of(fields[1], fields[2]);
      score.symptoms++;
      score.found += place >= 1 && place <= 3;
    }
  }
  g_test_message("%s: %d of %d in the first three; nothing for %d of %d", language, score.found,
                 score.symptoms, score.silent, score.unrelated);
  return score;
}

static void symptoms_are_in_the_first_three_and_other_troubles_find_nothing(void)
{
  const char *const languages[] = {"en", "es"};
  for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
    Score score = score_in(languages[i]);
    g_assert_cmpint(MIN(score.symptoms, score.unrelated), >, 0);
    g_assert_cmpfloat(score.found, >=, 0.9 * score.symptoms);
    g_assert_cmpfloat(score.silent, >=, 0.75 * score.unrelated);
  }
}

static void accents_endings_slips_and_unfinished_words_do_not_matter(void)
{
  g_assert_cmpuint(place_of("angles/wrap", "ANGULO negativo"), ==, 1);
  g_assert_cmpuint(place_of("bounce/sticky", "my ball is vibrating in the wall"), ==, 1);
  g_assert_cmpuint(place_of("tunnelling/paddle", "atravieza la raqueta"), ==, 1);
  g_assert_cmpuint(place_of("platformer/coyote", "coyo"), ==, 1);
  g_assert_cmpuint(place_of("snake/through", "snake passes through its own body"), ==, 1);
}

static void what_is_not_about_games_finds_nothing(void)
{
  const char *const queries[] = {"",
                                 "the",
                                 "zzzz <&>",
                                 "\xff",
                                 "how to cook pasta",
                                 "my printer is slow",
                                 "quién ganó el mundial"};
  for (size_t i = 0; i < G_N_ELEMENTS(queries); i++)
    g_assert_true(finds_nothing(queries[i]));
}

static void the_command_prints_steps_as_list_does(void)
{
  g_auto(Outcome) found = rebote("search index -1 --lang en");
  g_auto(Outcome) all = rebote("list --lang en");
  g_assert_true(g_str_has_prefix(found.out, "keys/release\tbug\t"));
  found.out[strcspn(found.out, "\n")] = '\0';
  assert_contains(all.out, found.out);

  g_auto(Outcome) none = rebote("search no sound");
  g_assert_cmpstr(none.out, ==, "");
  g_assert_cmpint(none.status, ==, 0);
}

static void a_teachers_lesson_is_found_by_its_own_topic_and_language(void)
{
  g_autofree char *own = own_lessons_folder();
  g_autofree char *descriptor = g_build_filename(own, "mine/lesson.yaml", NULL);
  g_autofree char *english = g_build_filename(own, "mine/en.md", NULL);
  g_autofree char *french = g_build_filename(own, "mine/fr.md", NULL);
  scratch_write(descriptor, "format: 1\nscene: court\nsteps: [{id: a}]\n");
  scratch_write(english, "# T\n## The gamepad shakes {#a}\n");
  scratch_write(french, "# T\n## Trembler {#a}\n");
  g_auto(Outcome) by_topic = rebote("search shaky gamepad");
  g_auto(Outcome) in_french = rebote("search tremblait");
  g_assert_cmpstr(by_topic.out, ==, "mine/a\t-\tThe gamepad shakes\n");
  g_assert_cmpstr(in_french.out, ==, by_topic.out);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(symptoms_are_in_the_first_three_and_other_troubles_find_nothing);
  TEST(accents_endings_slips_and_unfinished_words_do_not_matter);
  TEST(what_is_not_about_games_finds_nothing);
  TEST(the_command_prints_steps_as_list_does);
  TEST(a_teachers_lesson_is_found_by_its_own_topic_and_language);
  return g_test_run();
}
