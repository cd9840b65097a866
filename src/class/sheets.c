/* A class as a PDF: who is stuck, pupils by steps, and then pages that name nobody. */
#include "class/reports.h"
#include "class/standing.h"
#include "i18n/i18n.h"
#include "print/paper.h"

enum {
  NAME_WIDTH = 24,
  STEPS_ACROSS = 18,
  FAILURES_SHOWN = 4,
};

/* Some of one lesson's steps. */
typedef struct {
  const Class *class;
  int first, count;
} Stretch;

static void write_stuck(Paper *paper, const Class *class)
{
  paper_print(paper, STYLE_HEADING, "%s", _("Who is stuck"));
  int count = 0;
  for (guint i = 0; i < class->pupils->len; i++) {
    const Pupil *pupil = class_pupil(class, i);
    int index = pupil_totals(class, pupil).stuck_at;
    if (index < 0)
      continue;
    count++;
    const Step *step = class_step(class, index);
    const Work *work = pupil_work(pupil, index);
    g_autofree char *effort = effort_in_words(&work->effort, step);
    const char *failure = work->marking.failure ? work->marking.failure : work->effort.last_failure;
    paper_print(paper, STYLE_BODY, "<b>%s</b>: %s › %d. %s", pupil->name,
                lesson_passage(step->lesson)->title, step->index + 1,
                step_passage(step, NULL)->title);
    paper_print(paper, STYLE_NOTE, "%s%s%s", effort, failure ? "\n" : "", failure ? failure : "");
  }
  if (count == 0)
    paper_print(paper, STYLE_BODY, "%s", _("Nobody, as far as their files show."));
}

static void add_name(GString *grid, const char *name)
{
  glong length = MIN(g_utf8_strlen(name, -1), NAME_WIDTH);
  g_autofree char *cut = g_utf8_substring(name, 0, length);
  g_string_append_printf(grid, "%s%*s", cut, (int)(NAME_WIDTH - length), "");
}

static void write_grid(Paper *paper, const void *data)
{
  const Stretch *stretch = data;
  const Class *class = stretch->class;
  g_autoptr(GString) grid = g_string_new(NULL);
  g_autoptr(GString) titles = g_string_new(NULL);
  add_name(grid, "");
  for (int i = stretch->first; i < stretch->first + stretch->count; i++) {
    const Step *step = class_step(class, i);
    g_string_append_printf(grid, "%3d", step->index + 1);
    g_string_append_printf(titles, "%s%d\u00A0%s", titles->len ? " · " : "", step->index + 1,
                           step_passage(step, NULL)->title);
  }
  for (guint row = 0; row < class->pupils->len; row++) {
    const Pupil *pupil = class_pupil(class, row);
    add_name(g_string_append_c(grid, '\n'), pupil->name);
    for (int i = stretch->first; i < stretch->first + stretch->count; i++)
      g_string_append_printf(
        grid, "  %s", standing_sign(work_standing(pupil_work(pupil, i), class_step(class, i))));
  }
  paper_print(paper, STYLE_HEADING, "%s",
              lesson_passage(class_step(class, stretch->first)->lesson)->title);
  paper_print(paper, STYLE_NOTE, "%s", titles->str);
  paper_print(paper, STYLE_CODE, "%s", grid->str);
}

static void write_answers(Paper *paper, const Step *step, const Answers *answers)
{
  paper_write(paper, STYLE_STRONG, step_passage(step, "question")->title_markup);
  for (int i = 0; i < (int)answers->choices->len; i++) {
    g_autofree char *line =
      g_strdup_printf("<b>%d</b>  %s", g_array_index(answers->choices, int, i),
                      step_choice_passage(step, i)->title_markup);
    paper_choice(paper, i == answers->right_choice, line);
  }
  paper_print(paper, STYLE_NOTE, _("%d of %d predicted rightly."), answers->right,
              answers->answered);
}

static void write_step(Paper *paper, const void *data)
{
  const Stretch *stretch = data;
  const Step *step = class_step(stretch->class, stretch->first);
  g_auto(Answers) answers = class_answers(stretch->class, stretch->first);
  g_autoptr(GArray) failures = class_failures(stretch->class, stretch->first);
  if (answers.answered == 0 && failures->len == 0)
    return;
  paper_print(paper, STYLE_LABEL, "%s › %d. %s", lesson_passage(step->lesson)->title,
              step->index + 1, step_passage(step, NULL)->title);
  if (answers.answered > 0)
    write_answers(paper, step, &answers);
  if (failures->len > 0)
    paper_print(paper, STYLE_STRONG, "%s", _("What went wrong in their code"));
  for (guint i = 0; i < MIN(failures->len, FAILURES_SHOWN); i++)
    paper_print(paper, STYLE_BODY, "<b>%d</b>  %s", g_array_index(failures, Failure, i).pupils,
                g_array_index(failures, Failure, i).sentence);
}

static void write_grids(Paper *paper, const Class *class)
{
  for (Standing standing = BEGUN; standing < STANDING_COUNT; standing++)
    if (standing != BEING_CHECKED)
      paper_print(paper, STYLE_NOTE, "<tt>%s</tt>  %s", standing_sign(standing),
                  standing_meaning(standing));
  for (int first = 0; first < (int)class->steps->len; first++) {
    const Step *step = class_step(class, first);
    Stretch stretch = {class, first,
                       MIN(lesson_step_count(step->lesson) - step->index, STEPS_ACROSS)};
    if (step->index % STEPS_ACROSS == 0 && class_has_begun(class, step->lesson))
      paper_keep_together(paper, write_grid, &stretch);
  }
}

bool class_save_sheets(Class *class, const char *path, GError **error)
{
  class_collect_marks(class, true);
  g_autofree char *title = class_title(class);
  g_autoptr(Paper) paper = paper_new(title);
  paper_print(paper, STYLE_NOTE, _("Pupils: %u · %s"), class->pupils->len,
              moment_in_words(g_get_real_time() / G_USEC_PER_SEC).text);
  paper_print(paper, STYLE_TITLE, "%s", title);
  for (guint i = 0; i < class->notes->len; i++)
    paper_print(paper, STYLE_NOTE, "%s", (const char *)class->notes->pdata[i]);
  write_stuck(paper, class);
  paper_divide(paper);
  write_grids(paper, class);

  paper_turn(paper);
  paper_print(paper, STYLE_TITLE, "%s", _("How the class answered"));
  for (int step = 0; step < (int)class->steps->len; step++)
    paper_keep_together(paper, write_step, &(Stretch){class, step, 1});
  return paper_save(paper, path, error);
}
