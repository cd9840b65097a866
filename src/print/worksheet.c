#include "print/worksheet.h"

#include "i18n/i18n.h"
#include "lesson/library.h"
#include "lesson/trial.h"
#include "print/figure.h"
#include "print/gaps.h"
#include "print/illustration.h"
#include "print/key.h"
#include "print/sheet.h"

typedef struct {
  const Step *step;
  Figure figure;
  const Rule *rule; /* to print, or NULL */
} Item;

static bool is_secret(const Step *step, int feature)
{
  for (guint i = 0; i < step->menus->len; i++) {
    const Menu *menu = &g_array_index(step->menus, Menu, i);
    if (menu->feature == feature && menu->secret)
      return true;
  }
  return false;
}

/* A rule is printed where it is new or has a bug to find. A fix is never printed. */
static const Rule *rule_to_print(const Step *step)
{
  if (step->bug)
    return step->bug->rules[VERSION_BUGGY];
  if (step->exercise || step->taught < 0 || step->free_play || is_secret(step, step->taught))
    return NULL;
  const Rule *rule = step->machine.rules[step->taught];
  for (int i = 0; i < step->index; i++) {
    const Step *earlier = lesson_step(step->lesson, i);
    if (earlier->taught == step->taught && !earlier->exercise &&
        earlier->machine.rules[step->taught] == rule)
      return NULL;
  }
  return rule;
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

static void write_text(Paper *paper, const void *data)
{
  const Item *item = data;
  const Step *step = item->step;
  paper_divide(paper);
  figure_place(&item->figure, paper);
  sheet_step_heading(paper, step);
  const char *whole = step_passage(step, NULL)->body;
  g_autofree char *text = g_strndup(whole, sheet_summing_up(step) - whole);
  paper_write(paper, STYLE_BODY, text);
  illustrations_print(paper, step_passage(step, NULL)->pictures);
  if (!step->question)
    return;

  sheet_prompt(paper, step, _("Predict"), "question");
  for (int i = 0; i < (int)step->question->choices->len; i++)
    paper_choice(paper, false, step_choice_passage(step, i)->title_markup);
  if (is_marked(step->question))
    paper_print(paper, STYLE_BODY, "%s", _("Mark the place on the picture with a cross."));
}

static void write_rule(Paper *paper, const void *data)
{
  const Item *item = data;
  if (item->figure.large)
    paper_pass_picture(paper);
  paper_print(paper, STYLE_LABEL, "%s", item->step->bug ? _("Find the bug") : _("The code"));
  const Step *step = item->step;
  g_autofree char *source = source_with_gaps(step, item->rule);
  bool whole = g_str_equal(source, item->rule->code->source);
  sheet_code(paper, source, NULL);
  if (!whole)
    paper_print(paper, STYLE_NOTE, "%s",
                _("Some lines answer another step, so they are left out. Read them in Rebote."));
  if (!step->bug)
    return;
  paper_print(paper, STYLE_STRONG, "%s",
              whole ? _("Circle where the code goes wrong. Why does it, and what would you change?")
                    : _("Where does the code go wrong? Why, and what would you change?"));
  paper_lines(paper, 3);
}

static void write_goal(Paper *paper, const void *data)
{
  const Step *step = data;
  sheet_prompt(paper, step, _("Goal"), "goal");
  paper_write(paper, STYLE_BODY, step_passage(step, "goal")->body);
  paper_print(paper, STYLE_BODY, "%s", _("What did you do, and why does it work?"));
  paper_lines(paper, 2);
}

static void write_exercise(Paper *paper, const void *data)
{
  const Step *step = data;
  sheet_prompt(paper, step, _("Exercise"), "write");
  paper_write(paper, STYLE_BODY, step_passage(step, "write")->body);
  /* A project starts from the answer to the step before, and their file is their own anyway. */
  if (!step->in_project)
    sheet_code(paper, step->exercise->start->code->source, NULL);
  paper_lines(paper, 4);
}

static bool write_step(Paper *paper, const Step *step, GError **error)
{
  g_auto(Figure) figure = {.large = is_marked(step->question), .target = true};
  bool shows_aim = step->exercise && !step->question;
  int tick = 0;
  if (!tick_to_show(step, &tick, error) ||
      !figure_take(&figure, step, shows_aim ? VERSION_FIXED : VERSION_BUGGY, NULL, tick, error))
    return false;

  Item item = {.step = step, .figure = figure, .rule = rule_to_print(step)};
  paper_keep_together(paper, write_text, &item);
  if (item.rule)
    paper_keep_together(paper, write_rule, &item);
  if (step->exercise)
    paper_keep_together(paper, write_exercise, step);
  if (step->goal)
    paper_keep_together(paper, write_goal, step);
  return true;
}

static void write_needs(Paper *paper, const Lesson *lesson)
{
  g_autoptr(Library) library = library_new();
  g_autoptr(GString) titles = g_string_new(NULL);
  for (guint i = 0; i < lesson->needs->len; i++) {
    const Lesson *needed = library_find_outline(library, lesson->needs->pdata[i], NULL);
    g_string_append(titles, i > 0 ? " · " : "");
    g_string_append(titles, needed ? lesson_passage(needed)->title : lesson->needs->pdata[i]);
  }
  paper_print(paper, STYLE_NOTE, _("Builds on: %s"), titles->str);
}

static void write_head(Paper *paper, const Lesson *lesson, const char *kind)
{
  const Passage *about = lesson_passage(lesson);
  paper_print(paper, STYLE_NOTE, "%s", kind);
  paper_write(paper, STYLE_TITLE, about->title_markup);
  paper_write(paper, STYLE_BODY, about->body);
  if (lesson->minutes > 0)
    paper_print(paper, STYLE_NOTE, _("Length: about %d min"), lesson->minutes);
  if (lesson->needs->len > 0)
    write_needs(paper, lesson);
}

bool worksheet_save(const Lesson *lesson, bool answers, const char *path, GError **error)
{
  const char *kind = answers ? _("Answer key") : _("Worksheet");
  g_autofree char *name = g_strdup_printf("%s · %s", lesson_passage(lesson)->title, kind);
  g_autoptr(Paper) paper = paper_new(name);
  write_head(paper, lesson, kind);
  if (!answers)
    paper_blanks(paper, (const char *[]){_("Name"), _("Class and date"), NULL});
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    if (!(answers ? key_write_step : write_step)(paper, lesson_step(lesson, i), error))
      return false;
    paper_set_topic(paper, NULL);
  }
  return paper_save(paper, path, error);
}
