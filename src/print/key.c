#include "print/key.h"

#include "i18n/i18n.h"
#include "print/excerpt.h"
#include "print/figure.h"
#include "print/sheet.h"
#include "print/worked-tick.h"

typedef struct {
  const Step *step;
  bool first; /* of its step's answers, so it carries the heading */
  Figure figure;
  Truth truth; /* of a question */
  int met_at;  /* by a goal's solution, or -1 */
} Answer;

static void answer_clear(Answer *answer)
{
  figure_clear(&answer->figure);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, answer_clear)

static void begin(Paper *paper, const Answer *answer)
{
  paper_pass_picture(paper);
  if (answer->first)
    paper_divide(paper);
  figure_place(&answer->figure, paper);
  if (answer->first)
    sheet_step_heading(paper, answer->step);
}

static void write_value(Paper *paper, const Step *step, Setting setting)
{
  const Quantity *quantity = scene_quantity(step->machine.scene, setting.quantity);
  paper_print(paper, STYLE_BODY, "• %s: <b>%s</b>", lesson_translate(step->lesson, quantity->label),
              quantity_with_unit(quantity, setting.value).text);
}

/* In the body's own quantities, which on a grid are cells and not pixels. */
static void write_place(Paper *paper, const Step *step, const Track *track)
{
  for (int axis = 0; axis < FIRST_PLOT_COLUMN; axis++) {
    int quantity = track->columns[axis];
    write_value(paper, step,
                (Setting){.quantity = quantity,
                          .value = state_get(&track->now, step->machine.scene, quantity)});
  }
  paper_print(paper, STYLE_BODY, "%s", _("Any mark inside the ring is right."));
}

static void write_question(Paper *paper, const void *data)
{
  const Answer *answer = data;
  const Step *step = answer->step;
  const Question *question = step->question;
  begin(paper, answer);
  sheet_prompt(paper, step, _("Predict"), "question");
  for (int i = 0; i < (int)question->choices->len; i++) {
    const Passage *choice = step_choice_passage(step, i);
    g_autofree char *markup = g_strdup_printf("<b>%s</b>%s<small>%s</small>", choice->title_markup,
                                              choice->body[0] ? "\n" : "", choice->body);
    paper_choice(paper, i == answer->truth.choice, markup);
  }
  if (question->choices->len == 0)
    write_place(paper, step, answer->figure.track);
  paper_write(paper, STYLE_BODY, step_passage(step, "question")->body);
}

bool key_decide_question(const Step *step, Truth *truth, GError **error)
{
  const Question *question = step->question;
  if (!trial_question(step, truth, error))
    return false;
  if (question->choices->len > 0 ? truth->choice < 0 : truth->tick < 0)
    return fail(error, ERROR_FILE,
                _("%s:%d: this question has no single answer; rebote check tells why"),
                step->lesson->descriptor, question->line);
  return true;
}

static bool answer_question(Paper *paper, const Step *step, GError **error)
{
  g_auto(Answer) answer = {.step = step, .first = true, .figure = {.ring = step->question->within}};
  if (!key_decide_question(step, &answer.truth, error))
    return false;
  if (answer.truth.tick >= 0 &&
      !figure_take(&answer.figure, step, VERSION_BUGGY, NULL, answer.truth.tick, error))
    return false;
  paper_keep_together(paper, write_question, &answer);
  return true;
}

static void write_explained(Paper *paper, const Step *step, const char *label, const char *part)
{
  sheet_prompt(paper, step, label, part);
  if (step_passage(step, part))
    paper_write(paper, STYLE_BODY, step_passage(step, part)->body);
}

static void write_right_code(Paper *paper, const Step *step)
{
  const char *given = step_given_rule(step)->code->source;
  const char *whole = step_right_rule(step)->code->source;
  g_autofree char *right =
    step_is_whole_file(step) ? excerpt_differing(whole, given) : g_strdup(whole);
  sheet_code(paper, right, given);
}

static void write_bug(Paper *paper, const void *data)
{
  const Answer *answer = data;
  begin(paper, answer);
  write_explained(paper, answer->step, _("Cause"), "cause");
  write_explained(paper, answer->step, _("Fix"), "fix");
  paper_print(paper, STYLE_LABEL, "%s", _("The fixed code, with what changed in bold"));
  write_right_code(paper, answer->step);
}

static bool answer_bug(Paper *paper, const Step *step, GError **error)
{
  g_auto(Answer) answer = {.step = step, .first = !step->question};
  Watch symptom;
  if (!trial_watch(step, VERSION_BUGGY, NULL, step->bug->symptom, step->ticks, &symptom, error) ||
      !figure_take(&answer.figure, step, VERSION_FIXED, NULL, symptom.met_at, error))
    return false;
  paper_keep_together(paper, write_bug, &answer);
  return paper_is_compact(paper) || worked_tick_write(paper, step, error);
}

static void write_solution(Paper *paper, const Step *step)
{
  const Scene *scene = step->machine.scene;
  const Variation *solution = &step->goal->solution;
  for (guint i = 0; i < solution->settings->len; i++)
    write_value(paper, step, g_array_index(solution->settings, Setting, i));
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (solution->rules[feature])
      paper_print(paper, STYLE_BODY, "• %s: <b>%s</b>", _(scene_feature(scene, feature)->title),
                  lesson_translate(step->lesson, solution->rules[feature]->title));
  if (solution->events)
    paper_print(paper, STYLE_BODY, "• %s", _("It has to be played. The last hint shows how."));
}

static void write_hints(Paper *paper, const Passage *task)
{
  for (guint i = 0; i < task->hints->len; i++) {
    g_autofree char *hint = g_strdup_printf("%u. %s", i + 1, (const char *)task->hints->pdata[i]);
    paper_write(paper, STYLE_BODY, hint);
  }
}

static void write_goal(Paper *paper, const void *data)
{
  const Answer *answer = data;
  const Step *step = answer->step;
  begin(paper, answer);
  sheet_prompt(paper, step, _("Goal"), "goal");
  write_hints(paper, step_passage(step, "goal"));
  paper_print(paper, STYLE_LABEL, _("One solution, which meets it at tick %d. Any other counts."),
              answer->met_at);
  write_solution(paper, step);
}

static bool answer_goal(Paper *paper, const Step *step, GError **error)
{
  const Goal *goal = step->goal;
  g_auto(Answer) answer = {
    .step = step, .first = !step->question && !step->bug, .figure = {.target = true}};
  Watch solved;
  if (!trial_watch(step, goal->version, &goal->solution, goal->when, goal->ticks, &solved, error))
    return false;
  answer.met_at = solved.met_at;
  if (answer.met_at < 0)
    return fail(error, ERROR_FILE,
                _("%s:%d: this goal's solution does not meet it; rebote check tells why"),
                step->lesson->descriptor, goal->line);
  if (!figure_take(&answer.figure, step, goal->version, &goal->solution, answer.met_at, error))
    return false;
  paper_keep_together(paper, write_goal, &answer);
  return true;
}

static void write_exercise(Paper *paper, const void *data)
{
  const Answer *answer = data;
  begin(paper, answer);
  sheet_prompt(paper, answer->step, _("Exercise"), "write");
  write_hints(paper, step_passage(answer->step, "write"));
  paper_print(paper, STYLE_LABEL, "%s",
              answer->step->exercise->kind == EXERCISE_ORDER
                ? _("One right order")
                : _("One solution, with what changed in bold"));
  write_right_code(paper, answer->step);
}

static bool answer_exercise(Paper *paper, const Step *step, GError **error)
{
  g_auto(Answer) answer = {.step = step, .first = !step->question};
  if (!figure_take(&answer.figure, step, VERSION_FIXED, NULL, TELLING_TICK, error))
    return false;
  paper_keep_together(paper, write_exercise, &answer);
  return true;
}

static void write_summing_up(Paper *paper, const void *step)
{
  g_autofree char *text = g_strchug(g_strdup(sheet_summing_up(step)));
  paper_pass_picture(paper);
  paper_divide(paper);
  paper_write(paper, STYLE_BODY, text);
}

bool key_write_step(Paper *paper, const Step *step, GError **error)
{
  if ((step->question && !answer_question(paper, step, error)) ||
      (step->bug && !answer_bug(paper, step, error)) ||
      (step->exercise && !answer_exercise(paper, step, error)) ||
      (step->goal && !answer_goal(paper, step, error)))
    return false;
  if (*sheet_summing_up(step) != '\0')
    paper_keep_together(paper, write_summing_up, step);
  return true;
}
