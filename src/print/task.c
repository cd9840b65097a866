#include "print/task.h"

#include "lesson/gap.h"
#include "lesson/trial.h"
#include "print/excerpt.h"
#include "print/figure.h"
#include "print/gaps.h"
#include "print/illustration.h"
#include "print/sheet.h"

#include <string.h>

enum {
  MOST_LINES_FOR_CODE = 8,
};

struct Task {
  const Step *step;
  Figure figure;
  char *code;    /* to print, or NULL */
  bool has_gaps; /* where it would answer another step */
};

typedef struct {
  const Task *task;
  Detail detail;
} Printing;

static bool is_secret(const Step *step, int feature)
{
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    if (menu->feature == feature && menu->secret)
      return true;
  }
  return false;
}

static bool is_printed_earlier(const Step *step, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len && steps->pdata[i] != step; i++) {
    const Step *earlier = steps->pdata[i];
    if (earlier->taught == step->taught && !earlier->exercise &&
        earlier->machine.rules[step->taught] == step->machine.rules[step->taught])
      return true;
  }
  return false;
}

/* A rule is printed where it is new, asked about, or has a bug to find. A fix is never printed. */
static char *code_to_print(const Step *step, const GPtrArray *steps)
{
  /* A project starts from the answer to the step before, and their file is their own anyway. */
  if (step->in_project && !step->question)
    return NULL;
  if (step->bug || step->exercise) {
    const char *given = step_given_rule(step)->code->source;
    if (!step_is_whole_file(step))
      return g_strdup(given);
    return step->question ? excerpt_with_variables(given, step_right_rule(step)->code->source)
                          : excerpt_differing(given, step_right_rule(step)->code->source);
  }
  if (step->taught < 0 || step->free_play || is_secret(step, step->taught) ||
      (!step->question && is_printed_earlier(step, steps)))
    return NULL;
  const char *source = step->machine.rules[step->taught]->code->source;
  return step_is_whole_file(step) && is_long_code(source) && !step->question ? NULL
                                                                             : g_strdup(source);
}

/* A question is asked before anything has moved. A bug is shown as its symptom appears. */
static bool tick_to_show(const Step *step, int *tick, GError **error)
{
  const Lesson *lesson = step->lesson;
  *tick = 0;
  if (step->question)
    return true;

  Watch watch = {.met_at = -1};
  if (step->bug) {
    bool ran =
      trial_watch(step, VERSION_BUGGY, NULL, step->bug->symptom, step->ticks, &watch, error);
    *tick = watch.met_at;
    return ran;
  }

  int wanted = step->index == lesson->picture_step ? lesson->picture_ticks : TELLING_TICK;
  if (step->loop && !trial_watch(step, VERSION_FIXED, NULL, step->loop, wanted, &watch, error))
    return false;
  *tick = watch.met_at >= 0 ? watch.met_at * 2 / 3 : wanted;
  return true;
}

static bool is_marked(const Question *question)
{
  return question && question->choices->len == 0;
}

void task_free(Task *task)
{
  figure_clear(&task->figure);
  g_free(task->code);
  g_free(task);
}

static bool take_figure(Task *task, GError **error)
{
  const Step *step = task->step;
  bool shows_aim = step->exercise && !step->question;
  int tick = 0;
  return tick_to_show(step, &tick, error) &&
         figure_take(&task->figure, step, shows_aim ? VERSION_FIXED : VERSION_BUGGY, NULL, tick,
                     error);
}

Task *task_new(const Step *step, const GPtrArray *steps, bool compact, GError **error)
{
  g_autoptr(Task) task = g_new(Task, 1);
  *task = (Task){.step = step, .figure = {.large = is_marked(step->question), .target = true}};
  g_autofree char *code = code_to_print(step, steps);
  task->code = code ? source_with_gaps(step, steps, code) : NULL;
  task->has_gaps = g_strcmp0(code, task->code) != 0;
  if ((!compact || task->figure.large) && !take_figure(task, error))
    return NULL;
  return g_steal_pointer(&task);
}

bool step_has_task(const Step *step)
{
  return step->question || step->bug || step->exercise || step->goal;
}

static void write_text(Paper *paper, const Task *task, Detail detail)
{
  const Step *step = task->step;
  paper_divide(paper);
  if (detail == DETAIL_FULL)
    figure_place(&task->figure, paper);
  sheet_step_heading(paper, step);
  /* The text says what a question is about, and what a fix or an answer may use. */
  if (detail == DETAIL_LEAST && step->goal && !step->question && !step->bug)
    return;
  const char *whole = step_passage(step, NULL)->body;
  g_autofree char *text = g_strndup(whole, sheet_summing_up(step) - whole);
  paper_write(paper, STYLE_BODY, text);
  illustrations_print(paper, step_passage(step, NULL)->pictures);
}

static void write_question(Paper *paper, const Task *task, Detail detail)
{
  const Step *step = task->step;
  sheet_prompt(paper, step, _("Predict"), "question");
  for (int i = 0; i < (int)step->question->choices->len; i++)
    paper_choice(paper, false, step_choice_passage(step, i)->title_markup);
  if (is_marked(step->question))
    paper_print(paper, STYLE_BODY, "%s", _("Mark the place on the picture with a cross."));
  if (detail != DETAIL_FULL)
    figure_place(&task->figure, paper);
}

/* Whether the pupil can answer it on the printed code itself. */
static bool is_done_on_the_code(const Exercise *exercise)
{
  return exercise && exercise->kind != EXERCISE_WRITE && exercise->kind != EXERCISE_CHANGE;
}

static bool shows_code(const Task *task, Detail detail)
{
  const Step *step = task->step;
  return task->code && task->code[0] &&
         (detail == DETAIL_FULL || step->question || step->bug ||
          is_done_on_the_code(step->exercise) || (step->exercise && detail == DETAIL_COMPACT));
}

/* With room for a pencil: a wider blank, or a place for each line's number. */
static char *code_to_write_on(const Task *task)
{
  const Exercise *exercise = task->step->exercise;
  GString *code = g_string_new(task->code);
  if (exercise && exercise->kind == EXERCISE_GAP)
    g_string_replace(code, BLANK, BLANK BLANK BLANK BLANK, 0);
  if (!exercise || exercise->kind != EXERCISE_ORDER)
    return g_string_free(code, FALSE);
  g_auto(GStrv) lines = g_strsplit(task->code, "\n", -1);
  g_string_truncate(code, 0);
  for (char **line = lines; *line; line++)
    if (g_strchomp(*line)[0])
      g_string_append_printf(code, "(   ) %s\n\n", *line);
  return g_string_free(code, FALSE);
}

static void write_code(Paper *paper, const Task *task)
{
  if (task->figure.large)
    paper_pass_picture(paper);
  paper_print(paper, STYLE_LABEL, "%s", task->step->bug ? _("Find the bug") : _("The code"));
  g_autofree char *code = code_to_write_on(task);
  sheet_code(paper, code, NULL);
  if (task->has_gaps)
    paper_print(paper, STYLE_NOTE, "%s",
                _("Some lines answer another step, so they are left out. Read them in Rebote."));
}

static void write_bug(Paper *paper, const Task *task, Detail detail)
{
  static const int lines[] = {[DETAIL_FULL] = 3, [DETAIL_COMPACT] = 2, [DETAIL_LEAST] = 1};
  const Passage *wanted = step_passage(task->step, "write");
  paper_write(paper, STYLE_STRONG, wanted ? wanted->title_markup : "");
  paper_write(paper, STYLE_BODY, wanted ? wanted->body : "");
  paper_print(paper, STYLE_BODY, "%s",
              task->has_gaps
                ? _("Where does the code go wrong? Why, and what would you change?")
                : _("Circle where the code goes wrong. Why does it, and what would you change?"));
  paper_lines(paper, lines[detail]);
}

/* Exercises that are written out get a line for each new line of the solution. */
static int lines_for(const Step *step, Detail detail)
{
  const Exercise *exercise = step->exercise;
  if (is_done_on_the_code(exercise))
    return exercise->kind == EXERCISE_MEND;
  if (step->in_project || detail == DETAIL_LEAST)
    return detail == DETAIL_FULL ? 3 : 2;
  int fresh = count_new_lines(exercise->solution->code->source, exercise->start->code->source);
  return CLAMP(fresh + (detail == DETAIL_FULL), 1, MOST_LINES_FOR_CODE);
}

static void write_exercise(Paper *paper, const Step *step, Detail detail)
{
  static const char *const on_paper[] = {
    [EXERCISE_WRITE] = N_("Write the lines that you add."),
    [EXERCISE_CHANGE] = N_("Write the lines that you change."),
    [EXERCISE_GAP] = N_("Fill each blank in the code."),
    [EXERCISE_ORDER] = N_("Number the lines in the right order."),
    [EXERCISE_MEND] = N_("Circle the mistake, and write its line as it should be."),
  };
  sheet_prompt(paper, step, _("Exercise"), "write");
  paper_write(paper, STYLE_BODY, step_passage(step, "write")->body);
  paper_print(paper, STYLE_NOTE, "%s",
              step->in_project ? _("What did you do, and why does it work?")
                               : _(on_paper[step->exercise->kind]));
  paper_lines(paper, lines_for(step, detail));
}

static void write_words(Paper *paper, const void *data)
{
  const Printing *printing = data;
  write_text(paper, printing->task, printing->detail);
  if (printing->task->step->question)
    write_question(paper, printing->task, printing->detail);
}

static void write_code_and_task(Paper *paper, const void *data)
{
  const Printing *printing = data;
  const Task *task = printing->task;
  if (shows_code(task, printing->detail))
    write_code(paper, task);
  if (task->step->bug)
    write_bug(paper, task, printing->detail);
  if (task->step->exercise)
    write_exercise(paper, task->step, printing->detail);
}

static void write_problem(Paper *paper, const void *printing)
{
  paper_keep_together(paper, write_words, printing);
  paper_keep_together(paper, write_code_and_task, printing);
}

static void write_goal(Paper *paper, const void *data)
{
  const Printing *printing = data;
  const Step *step = printing->task->step;
  sheet_prompt(paper, step, _("Goal"), "goal");
  paper_write(paper, STYLE_BODY, step_passage(step, "goal")->body);
  if (printing->detail == DETAIL_LEAST) {
    paper_blanks(paper, (const char *[]){_("How?"), NULL});
    return;
  }
  paper_print(paper, STYLE_BODY, "%s", _("What did you do, and why does it work?"));
  paper_lines(paper, printing->detail == DETAIL_FULL ? 2 : 1);
}

static void write_problem_and_goal(Paper *paper, const void *printing)
{
  write_problem(paper, printing);
  write_goal(paper, printing);
}

void task_write(const Task *task, Paper *paper, Detail detail)
{
  const Step *step = task->step;
  Printing printing = {.task = task, .detail = detail};
  bool only_a_goal = step->goal && !step->question && !step->bug;
  if (only_a_goal)
    paper_keep_together(paper, write_problem_and_goal, &printing);
  else
    paper_keep_on_page(paper, write_problem, &printing);
  if (step->goal && !only_a_goal)
    paper_keep_together(paper, write_goal, &printing);
  paper_set_topic(paper, NULL);
}
