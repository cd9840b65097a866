#include "print/summary.h"

#include "i18n/i18n.h"
#include "print/paper.h"
#include "store/effort.h"
#include "store/own-code.h"

typedef struct {
  const Progress *progress;
  Library *library;
  const Lesson *only;
} Summary;

typedef struct {
  int seen, done;
  int questions, predicted, right;
  int goals, met;
  int bugs, fixed;
  int exercises, passed;
  int written;
} Tally;

enum {
  TOTALS_COLUMNS = 7,
};

static const double TOTALS_SHARES[TOTALS_COLUMNS] = {0.26, 0.11, 0.14, 0.12, 0.13, 0.12, 0.12};

static Tally tally_of(const Progress *progress, const Lesson *lesson)
{
  Tally tally = {0};
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    Prediction prediction;
    bool predicted = progress_prediction(progress, step, &prediction);
    tally.seen += progress_has(progress, step, FEAT_SEEN);
    tally.done += progress_is_done(progress, step);
    tally.questions += step->question != NULL;
    tally.predicted += predicted;
    tally.right += predicted && progress_has(progress, step, FEAT_PREDICTED_RIGHT);
    tally.goals += step->goal != NULL;
    tally.met += step->goal && progress_has(progress, step, FEAT_GOAL);
    tally.bugs += step->bug != NULL;
    tally.fixed += step->bug && progress_has(progress, step, FEAT_FIX);
    tally.exercises += step->exercise != NULL;
    tally.passed += step->exercise && progress_has(progress, step, FEAT_FIX);
  }
  return tally;
}

static void write_tally(Paper *paper, const Lesson *lesson, Tally tally)
{
  paper_print(paper, STYLE_BODY,
              _("Steps done: <b>%d/%d</b> · Predictions: <b>%d/%d</b> (right: <b>%d</b>) · "
                "Goals met: <b>%d/%d</b> · Bugs fixed in code: <b>%d/%d</b>"),
              tally.done, lesson_step_count(lesson), tally.predicted, tally.questions, tally.right,
              tally.met, tally.goals, tally.fixed, tally.bugs);
  if (tally.exercises > 0)
    paper_print(paper, STYLE_BODY, _("Exercises passed: <b>%d/%d</b>"), tally.passed,
                tally.exercises);
}

static void write_prediction(Paper *paper, const Progress *progress, const Step *step)
{
  const char *question = step_passage(step, "question")->title_markup;
  Prediction prediction;
  if (!progress_prediction(progress, step, &prediction)) {
    g_autofree char *markup = g_strdup_printf(_("%s <i>Not answered.</i>"), question);
    paper_choice(paper, false, markup);
    return;
  }

  bool right = progress_has(progress, step, FEAT_PREDICTED_RIGHT);
  g_autofree char *answer =
    prediction.choice >= 0 ? g_strdup(step_choice_passage(step, prediction.choice)->title_markup)
                           : g_strdup_printf("(%s, %s)", number_rounded(prediction.mark.x, 0).text,
                                             number_rounded(prediction.mark.y, 0).text);
  g_autofree char *markup = g_strdup_printf(right ? _("%s Predicted: <b>%s</b> (right).")
                                                  : _("%s Predicted: <b>%s</b> (wrong)."),
                                            question, answer);
  paper_choice(paper, right, markup);
}

static void write_goal(Paper *paper, const Progress *progress, const Step *step)
{
  bool met = progress_has(progress, step, FEAT_GOAL);
  g_autofree char *markup = g_strdup_printf(met ? _("%s <b>Met.</b>") : _("%s <i>Not met yet.</i>"),
                                            step_passage(step, "goal")->title_markup);
  paper_choice(paper, met, markup);
}

static char *present_fix(const Progress *progress, const Step *step)
{
  /* A project's one file is printed with the step that follows its exercises. */
  bool has_own = (step->bug || step->exercise) && !step->in_project;
  return has_own ? progress_own_code(progress, step, step_right_rule(step)) : NULL;
}

static bool wrote_code_in(const Progress *progress, const Step *step)
{
  g_autofree char *fix = present_fix(progress, step);
  g_autoptr(GArray) pieces = progress_unchecked_code(progress, step);
  return fix || pieces->len > 0 || progress_has(progress, step, FEAT_FIX);
}

static void write_code(Paper *paper, const char *caption, const char *code)
{
  paper_print(paper, STYLE_NOTE, "%s", caption);
  paper_print(paper, STYLE_CODE, "%s", code);
}

static void write_fix(Paper *paper, const Progress *progress, const Step *step)
{
  g_autofree char *passed = progress_passed_code(progress, step);
  g_autofree char *present = present_fix(progress, step);
  if (passed) {
    paper_choice(paper, true,
                 step->bug ? _("Wrote a fix that <b>passed</b> every case.")
                           : _("Wrote code that <b>passed</b> every case."));
    write_code(paper, _("The code that passed:"), passed);
    return;
  }
  if (progress_has(progress, step, FEAT_FIX))
    paper_choice(paper, true,
                 _("A fix once passed the check, but <i>its code was not kept</i>. "
                   "Check it again to have it printed as passing."));
  else if (present)
    paper_choice(paper, false,
                 step->bug ? _("Began a fix, which <i>has not passed yet</i>.")
                           : _("Began the exercise, which <i>has not passed yet</i>."));
  if (present)
    write_code(paper, _("The code as it is now, not known to pass:"), present);
}

static void write_step(Paper *paper, const Progress *progress, const Step *step)
{
  if (!step->question && !step->goal && !wrote_code_in(progress, step))
    return;

  paper_print(paper, STYLE_LABEL, "%d. %s", step->index + 1, step_passage(step, NULL)->title);
  g_auto(Effort) effort = progress_effort(progress, step);
  g_autofree char *record = effort_in_words(&effort, step);
  if (progress_has_begun(progress, step))
    paper_print(paper, STYLE_NOTE, "%s", record);
  if (step->question)
    write_prediction(paper, progress, step);
  if (step->goal)
    write_goal(paper, progress, step);
  if (step->bug || step->exercise)
    write_fix(paper, progress, step);
  g_autoptr(GArray) pieces = progress_unchecked_code(progress, step);
  for (guint i = 0; i < pieces->len; i++)
    write_code(paper, _("A rule that was changed, which no check covers:"),
               g_array_index(pieces, OwnCode, i).text);
}

static void write_lesson(Paper *paper, const void *data)
{
  const Summary *summary = data;
  write_tally(paper, summary->only, tally_of(summary->progress, summary->only));
  for (int i = 0; i < lesson_step_count(summary->only); i++)
    write_step(paper, summary->progress, lesson_step(summary->only, i));
}

static bool write_totals_of(Paper *paper, const Progress *progress, const Lesson *lesson,
                            bool is_first)
{
  Tally tally = tally_of(progress, lesson);
  for (int i = 0; i < lesson_step_count(lesson); i++)
    tally.written += wrote_code_in(progress, lesson_step(lesson, i));
  if (tally.seen + tally.predicted + tally.met + tally.fixed + tally.written == 0)
    return false;
  g_autofree char *row = g_markup_printf_escaped(
    "<b>%s</b>\n%d/%d\n%d/%d (%d)\n%d/%d\n%d/%d\n%d/%d\n%d", lesson_passage(lesson)->title,
    tally.done, lesson_step_count(lesson), tally.predicted, tally.questions, tally.right, tally.met,
    tally.goals, tally.fixed, tally.bugs, tally.passed, tally.exercises, tally.written);
  g_auto(GStrv) cells = g_strsplit(row, "\n", TOTALS_COLUMNS);
  if (is_first)
    paper_row(paper, TOTALS_SHARES,
              (const char *[]){_("Lesson"), _("Steps done"), _("Predictions (right)"),
                               _("Goals met"), _("Bugs fixed in code"), _("Exercises passed"),
                               _("Steps with my code"), NULL});
  paper_row(paper, TOTALS_SHARES, (const char *const *)cells);
  return true;
}

static void write_totals(Paper *paper, const void *data)
{
  const Summary *summary = data;
  const GPtrArray *shelves = library_shelves(summary->library);
  int begun = 0;
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    const Lesson *lesson = shelf->lesson ? lesson_in_full(shelf->lesson, NULL) : NULL;
    begun += lesson && write_totals_of(paper, summary->progress, lesson, begun == 0);
  }
  if (begun == 0)
    paper_print(paper, STYLE_BODY, "%s", _("No lesson has been started yet."));
}

bool summary_save(const Progress *progress, Library *library, const Lesson *only, const char *path,
                  GError **error)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *date = g_date_time_format(now, "%F");
  g_autoptr(Paper) paper = paper_new(_("Summary of my work"));
  paper_print(paper, STYLE_NOTE, "%s · %s", _("Summary of my work"), date);
  paper_print(paper, STYLE_TITLE, "%s", only ? lesson_passage(only)->title : "Rebote");
  if (progress_name(progress))
    paper_print(paper, STYLE_HEADING, "%s", progress_name(progress));
  else
    paper_blanks(paper, (const char *[]){_("Name"), NULL});
  paper_divide(paper);
  paper_set_topic(paper, progress_name(progress));

  Summary summary = {.progress = progress, .library = library, .only = only};
  paper_fit(paper, only ? write_lesson : write_totals, &summary);
  return paper_save(paper, path, error);
}
