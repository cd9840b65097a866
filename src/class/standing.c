#include "class/standing.h"

#include "i18n/i18n.h"

#include <string.h>

enum {
  STUCK_AFTER_CHECKS = 3,
  STUCK_AFTER_HINTS = 2,
};

static const struct {
  const char *sign, *name, *meaning;
} standings[STANDING_COUNT] = {
  [NOT_BEGUN] = {" ", "", N_("Not opened")},
  [BEGUN] = {"·", N_("begun"), N_("Opened, but not finished")},
  [STUCK] = {"!", N_("stuck"), N_("Unfinished after three failed checks or two hints")},
  [BEING_CHECKED] = {"…", N_("being checked"), N_("Their code is being checked again")},
  [DONE] = {"✓", N_("done"), N_("Done, with no code that passes")},
  [PASSED] = {"★", N_("passed"), N_("Their code passes")},
  [PASSED_HELPED] = {"☆", N_("passed with the answer"),
                     N_("It passes, but they saw the answer first")},
  [UNPROVEN] = {"?", N_("unproven"),
                N_("The file says that it passed, but the code is missing or fails")},
};

const char *standing_sign(Standing standing)
{
  return standings[standing].sign;
}

const char *standing_name(Standing standing)
{
  return _(standings[standing].name);
}

const char *standing_meaning(Standing standing)
{
  return _(standings[standing].meaning);
}

Standing work_standing(const Work *work, const Step *step)
{
  CodeVerdict verdict = work->marking.verdict;
  if (!work->begun)
    return NOT_BEGUN;
  if (verdict == CODE_WAITING)
    return BEING_CHECKED;
  if (verdict == CODE_PASSES)
    return work->effort.saw_solution_first ? PASSED_HELPED : PASSED;
  if (work->claims_pass && step_asks_for_code(step))
    return UNPROVEN;

  bool is_done =
    (!step->question || work->has_predicted) && (!step->goal || work->met_goal) && !step->exercise;
  if (work->effort.failed_checks >= STUCK_AFTER_CHECKS ||
      (work->effort.hints >= STUCK_AFTER_HINTS && (!is_done || verdict == CODE_FAILS)))
    return STUCK;
  return is_done ? DONE : BEGUN;
}

static int later_of(const Pupil *pupil, int known, int step)
{
  return known < 0 || pupil_work(pupil, step)->effort.last >= pupil_work(pupil, known)->effort.last
           ? step
           : known;
}

Totals pupil_totals(const Class *class, const Pupil *pupil)
{
  Totals totals = {.latest = -1, .stuck_at = -1};
  for (int step = 0; step < (int)class->steps->len; step++) {
    const Work *work = pupil_work(pupil, step);
    Standing standing = work_standing(work, class_step(class, step));
    totals.counts[standing]++;
    totals.predicted += work->has_predicted;
    totals.predicted_right += work->marking.rightness == PREDICTED_RIGHT;
    if (standing != NOT_BEGUN)
      totals.latest = later_of(pupil, totals.latest, step);
    if (standing == STUCK)
      totals.stuck_at = later_of(pupil, totals.stuck_at, step);
  }
  totals.finished = totals.counts[DONE] + totals.counts[PASSED] + totals.counts[PASSED_HELPED];
  return totals;
}

bool class_has_begun(const Class *class, const Lesson *lesson)
{
  for (int step = 0; step < (int)class->steps->len; step++)
    for (guint i = 0; class_step(class, step)->lesson == lesson && i < class->pupils->len; i++)
      if (pupil_work(class_pupil(class, i), step)->begun)
        return true;
  return false;
}

Answers class_answers(const Class *class, int step)
{
  const Question *question = class_step(class, step)->question;
  Answers answers = {.choices = g_array_new(FALSE, TRUE, sizeof(int)),
                     .right_choice = -1,
                     .marks = g_array_new(FALSE, FALSE, sizeof(Point))};
  g_array_set_size(answers.choices, question ? question->choices->len : 0);
  for (guint i = 0; i < class->pupils->len; i++) {
    const Work *work = pupil_work(class_pupil(class, i), step);
    if (!work->has_predicted)
      continue;
    answers.answered++;
    answers.right += work->marking.rightness == PREDICTED_RIGHT;
    answers.wrong += work->marking.rightness == PREDICTED_WRONG;
    if (work->prediction.choice < 0)
      g_array_append_vals(answers.marks, &work->prediction.mark, 1);
    else
      g_array_index(answers.choices, int, work->prediction.choice)++;
    if (work->marking.right_choice > 0)
      answers.right_choice = work->marking.right_choice - 1;
  }
  return answers;
}

void answers_clear(Answers *answers)
{
  g_array_unref(answers->choices);
  g_array_unref(answers->marks);
}

static void failure_clear(void *failure)
{
  g_free(((Failure *)failure)->sentence);
}

static int compare_commonest_first(const void *a, const void *b)
{
  const Failure *first = a;
  const Failure *second = b;
  return first->pupils != second->pupils ? second->pupils - first->pupils
                                         : strcmp(first->sentence, second->sentence);
}

/* The lesson's own sentence, in the current language, if this is one of its sentences in any.
 * What else a file says is not for the whole class to read, since a pupil could have typed it. */
static const char *as_the_lesson_says(const Step *step, const char *sentence)
{
  g_autofree char *under = g_strconcat(step->id, "/", NULL);
  for (guint i = 0; sentence && i < step->lesson->proses->len; i++) {
    const GPtrArray *passages = ((const Prose *)step->lesson->proses->pdata[i])->passages;
    for (guint j = 0; j < passages->len; j++) {
      const Passage *passage = passages->pdata[j];
      if (g_str_has_prefix(passage->id, under) && g_str_equal(passage->title, sentence))
        return step_passage(step, passage->id + strlen(under))->title;
    }
  }
  return NULL;
}

/* Other sentences quote the pupil's own names, so they are counted together. */
static const char *failure_in(const Work *work, const Step *step)
{
  const char *sentence = work->marking.failure ? work->marking.failure : work->effort.last_failure;
  const char *known = as_the_lesson_says(step, sentence);
  if (known || !sentence)
    return known;
  return _("Something else, such as a mistake in the C or a fault while it runs.");
}

static void count_failure(GArray *failures, const char *sentence)
{
  for (guint i = 0; i < failures->len; i++) {
    Failure *known = &g_array_index(failures, Failure, i);
    if (g_str_equal(known->sentence, sentence)) {
      known->pupils++;
      return;
    }
  }
  g_array_append_vals(failures, &(Failure){.sentence = g_strdup(sentence), .pupils = 1}, 1);
}

GArray *class_failures(const Class *class, int step)
{
  GArray *failures = g_array_new(FALSE, FALSE, sizeof(Failure));
  g_array_set_clear_func(failures, failure_clear);
  for (guint i = 0; i < class->pupils->len; i++) {
    const char *sentence =
      failure_in(pupil_work(class_pupil(class, i), step), class_step(class, step));
    if (sentence)
      count_failure(failures, sentence);
  }
  g_array_sort(failures, compare_commonest_first);
  return failures;
}
