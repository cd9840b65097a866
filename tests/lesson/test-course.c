/* What every lesson of the course owes its readers, beyond being valid. */
#include "i18n/i18n.h"
#include "lesson/chapters.h"
#include "lesson/check-words.h"
#include "lesson/markup.h"
#include "lesson/proof.h"
#include "lesson/trial.h"
#include "support/play.h"

#include <pango/pango.h>
#include <string.h>

static void require(const Step *step, bool truth, const char *what)
{
  if (truth)
    return;
  g_test_message("%s/%s (%s): %s", step->lesson->id, step->id, language_code(language_current()),
                 what);
  g_test_fail();
}

static int count_words(const char *markup)
{
  g_autofree char *text = NULL;
  g_autofree char *plain = markup_without_links(markup);
  g_assert_true(pango_parse_markup(plain, -1, 0, NULL, &text, NULL, NULL));
  g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
  int count = 0;
  for (char **word = words; *word; word++)
    count += **word != '\0';
  return count;
}

static void check_words(const Step *step)
{
  require(step, step->lesson->proses->len == LANGUAGE_COUNT, "needs en.md and es.md");
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    int words = count_words(step_passage(step, NULL)->body);
    require(step, words >= 15 && words <= 110, "needs from 15 to 110 words");
    if (step->bug)
      require(step,
              step_passage(step, "cause") && step_passage(step, "fix") &&
                step_passage(step, "search"),
              "a bug needs {#cause}, {#fix} and {#search}");
    if (step->bug || step->exercise)
      require(step, step_passage(step, "write") && step_passage(step, "write")->hints->len >= 2,
              "needs {#write}, with hints");
    if (step->goal)
      require(step, step_passage(step, "goal")->hints->len >= 2, "a goal needs hints");
    for (int i = 0; step->question && i < (int)step->question->choices->len; i++)
      require(step, step_choice_passage(step, i)->body[0] != '\0',
              "each choice needs an explanation");
  }
}

static void every_step_is_short_and_whole_in_both_languages(void)
{
  for_each_step(check_words);
}

/* `said` maps each sentence so far to its passage. */
static void check_sentence(const Step *step, const Passage *sentence, GHashTable *said)
{
  require(step, sentence, "needs {#symptom}, and a name for each expectation and goal clause");
  if (!sentence)
    return;
  const Passage *same = g_hash_table_lookup(said, sentence->title);
  require(step, !same || same == sentence, "two names have the same sentence");
  require(step, count_words(sentence->title_markup) <= 25, "a sentence has over 25 words");
  require(step, !strstr(sentence->title, ". "), "a clause has more than one sentence");
  g_hash_table_insert(said, sentence->title, (void *)sentence);
}

static void check_sentences(const Step *step)
{
  /* One table serves both languages, so a sentence left untranslated is a repeat. */
  g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    if (step->bug)
      check_sentence(step, step_passage(step, SYMPTOM), said);
    for (guint family = 0; step_asks_for_code(step) && family < step_cases(step)->len; family++) {
      const Condition *expect = g_array_index(step_cases(step), Cases, family).expect;
      for (int i = 0; i < (int)expect->len; i++)
        check_sentence(step, step_expectation_passage(step, condition_clause(expect, i)), said);
    }
    for (int i = 0; step->goal && i < (int)step->goal->when->len; i++)
      check_sentence(step, step_goal_passage(step, condition_clause(step->goal->when, i)), said);
  }
}

static void every_expectation_and_goal_clause_has_a_sentence_of_its_own(void)
{
  for_each_step(check_sentences);
}

static void check_bug(const Step *step)
{
  if (!step->bug)
    return;
  require(step, step->bug->cases->len > 0, "a bug needs cases");

  g_autoptr(Run) run = step_run(step, VERSION_BUGGY, NULL);
  Watch watch;
  g_assert_true(
    trial_watch(step, VERSION_BUGGY, NULL, step->bug->symptom, step->ticks, &watch, NULL));
  State start;
  g_assert_true(run_seek(run, 0, &start, NULL));
  require(step, watch.met_at <= 3.5 * state_tick_rate(&start, step->machine.scene),
          "the symptom comes too late");
}

static void every_bug_shows_within_about_three_seconds(void)
{
  for_each_step(check_bug);
}

static void check_shape(const Step *step)
{
  const Lesson *lesson = step->lesson;
  require(step, step->free_play || step->sliders->len <= 5, "has over five sliders");
  if (step->index < lesson_step_count(lesson) - 1)
    return;

  int questions = 0;
  int goals = 0;
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *each = lesson_step(lesson, i);
    questions += each->question || each->in_project;
    goals += each->goal || each->exercise;
  }
  require(step, step->free_play, "the last step must be free play");
  require(step, questions >= 2 && goals >= 2,
          "the lesson needs two questions, and two goals or exercises");
  require(step, lesson->minutes > 0, "the lesson needs minutes");
  require(step, chapter_title(lesson->chapter), "the lesson needs a chapter");
  for (guint i = 0; i < lesson->needs->len; i++)
    require(step, course_step(lesson->needs->pdata[i])->lesson->order < lesson->order,
            "the lesson needs a later one");
}

static void every_lesson_asks_sets_goals_and_ends_in_free_play(void)
{
  for_each_step(check_shape);
}

static void prove(const Lesson *lesson)
{
  g_autoptr(Problems) problems = problems_new();
  lesson_prove(lesson, problems);
  lesson_check_links(lesson, course(), problems);
  lesson_check_translation(lesson, "es", true, problems);
  g_autofree char *text = problems_text(problems);
  g_assert_cmpstr(text, ==, "");
}

static void every_lesson_does_what_it_says(void)
{
  for_each_lesson(prove);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_step_is_short_and_whole_in_both_languages);
  TEST(every_expectation_and_goal_clause_has_a_sentence_of_its_own);
  TEST(every_bug_shows_within_about_three_seconds);
  TEST(every_lesson_asks_sets_goals_and_ends_in_free_play);
  TEST(every_lesson_does_what_it_says);
  return g_test_run();
}
