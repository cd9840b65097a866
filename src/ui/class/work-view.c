/* One pupil's work in one step: their code beside what they started from, and how it went. */
#include "ui/class/class-stage.h"
#include "ui/class/views.h"
#include "ui/code/listing.h"

G_DECLARE_FINAL_TYPE(WorkView, work_view, REBOTE, WORK_VIEW, GtkBox)

struct _WorkView {
  GtkBox parent;
  ClassPage *page;
  GtkWidget *name, *step, *body, *verdict, *account, *record, *codes, *run_theirs, *changes;
  Listing *given, *theirs;
  ClassStage *stage;
  char *on_stage; /* tells what was loaded, so that other pupils' news does not restart it */
};

G_DEFINE_FINAL_TYPE(WorkView, work_view, GTK_TYPE_BOX)

static const Work *chosen_work(const ClassPage *page)
{
  return pupil_work(class_pupil(page->class, page->pupil), page->step);
}

static const Step *chosen_step(const ClassPage *page, GError **error)
{
  return step_in_full(class_step(page->class, page->step), error);
}

static const Progress *chosen_progress(const ClassPage *page)
{
  return class_pupil(page->class, page->pupil)->progress;
}

/* An array of OwnCode: what was judged, or where nothing is asked for, all that they changed. */
static GArray *their_code(const ClassPage *page, const Step *step)
{
  if (!step_asks_for_code(step))
    return progress_unchecked_code(chosen_progress(page), step);
  GArray *all = own_codes_new();
  OwnCode judged = {.feature = step_asked_feature(step),
                    .replaces = step_given_rule(step),
                    .text = g_strdup(chosen_work(page)->marking.code)};
  return judged.text ? g_array_append_val(all, judged) : all;
}

/* A project's step starts from their own file as it passed the step before. Otherwise NULL. */
static char *carried_code(const ClassPage *page, const Step *step)
{
  const Step *before = step->in_project ? step_before_in_project(step) : NULL;
  return before ? progress_passed_code(chosen_progress(page), before) : NULL;
}

/* One after another: their texts, or those of the rules that they replace. */
static char *joined(const GArray *code, bool as_given)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < code->len; i++) {
    const OwnCode *own = &g_array_index(code, OwnCode, i);
    g_string_append(text, i > 0 ? "\n" : "");
    g_string_append(text, as_given ? own->replaces->code->source : own->text);
  }
  return g_string_free(text, FALSE);
}

static char *starting_code(const ClassPage *page, const Step *step, const GArray *theirs)
{
  char *carried = carried_code(page, step);
  if (carried)
    return carried;
  return step_asks_for_code(step) ? g_strdup(step_given_rule(step)->code->source)
                                  : joined(theirs, true);
}

static void add_line(GString *text, const char *line)
{
  g_string_append(g_string_append(text, text->len > 0 ? "\n" : ""), line);
}

static void tell_of_code(GString *text, const Marking *marking)
{
  if (marking->verdict == CODE_NONE)
    add_line(text, _("They have written no code here."));
  if (marking->verdict == CODE_FAILS) {
    g_autofree char *line = g_strdup_printf(_("Their code fails: %s"), marking->failure);
    add_line(text, line);
  }
  if (marking->verdict == CODE_PASSES)
    add_line(text, marking->is_solution
                     ? _("It is the lesson's own solution, but for spaces and comments.")
                     : _("It is not the same text as the lesson's solution."));
}

static void tell_of_prediction(GString *text, const Work *work, const Step *step)
{
  static const char *const signs[] = {
    [RIGHTNESS_UNKNOWN] = "", [PREDICTED_RIGHT] = "✓ ", [PREDICTED_WRONG] = "✗ "};
  int choice = work->prediction.choice;
  g_autofree char *line =
    !work->has_predicted
      ? g_strdup(_("They have not answered the question."))
      : g_strdup_printf(_("Their prediction: %s%s"), signs[work->marking.rightness],
                        choice >= 0 ? step_choice_passage(step, choice)->title
                                    : _("a mark on the stage"));
  add_line(text, line);
}

static void show_words(WorkView *view, const Work *work, const Step *step)
{
  Standing standing = work_standing(work, step);
  label_set(view->verdict, "%s %s", standing_sign(standing), standing_meaning(standing));
  g_autoptr(GString) account = g_string_new(NULL);
  if (work->begun && step_asks_for_code(step))
    tell_of_code(account, &work->marking);
  if (work->begun && step->question)
    tell_of_prediction(account, work, step);
  if (work->begun && step->goal)
    add_line(account, work->met_goal ? _("They met the goal.") : _("They have not met the goal."));
  label_set(view->account, "%s", account->str);
  gtk_widget_set_visible(view->account, account->len > 0);
  g_autofree char *record = work->begun ? effort_in_full(&work->effort, step) : g_strdup("");
  label_set(view->record, "%s", record);
}

static void show_code(WorkView *view, const Step *step, const GArray *theirs)
{
  g_autofree char *given = starting_code(view->page, step, theirs);
  g_autofree char *code = theirs->len > 0 ? joined(theirs, false) : NULL;
  listing_show_at_difference(view->given, given, code ? code : given);
  if (code && gtk_check_button_get_active(GTK_CHECK_BUTTON(view->changes)))
    listing_show(view->theirs, given, code);
  else
    listing_show_at_difference(view->theirs, code ? code : "", code ? given : "");
  listing_set_spoken(view->given, _("What they started from"), "");
  listing_set_spoken(view->theirs, _("Their code"), "");
  gtk_widget_set_sensitive(view->run_theirs, code != NULL);
}

static void load(WorkView *view, const Step *step, const GArray *theirs)
{
  const ClassPage *page = view->page;
  g_autofree char *code = joined(theirs, false);
  g_autofree char *key = g_strdup_printf("%p %s %s", (const void *)step,
                                         class_pupil(page->class, page->pupil)->name, code);
  if (g_strcmp0(key, view->on_stage) == 0)
    return;
  g_free(view->on_stage);
  view->on_stage = g_steal_pointer(&key);
  class_stage_load_step(view->stage, step, theirs);
}

static void refresh(GtkWidget *widget)
{
  WorkView *view = REBOTE_WORK_VIEW(widget);
  const ClassPage *page = view->page;
  gtk_widget_set_visible(view->body, page->pupil >= 0);
  if (page->pupil < 0) {
    label_set(view->name, "%s", "—");
    label_set(view->step, "%s", "—");
    return;
  }
  const Work *work = chosen_work(page);
  g_autofree char *place = step_in_course(class_step(page->class, page->step));
  label_set(view->name, "%s", class_pupil(page->class, page->pupil)->name);
  label_set(view->step, "%s", place);
  show_words(view, work, class_step(page->class, page->step));

  g_autoptr(GError) error = NULL;
  const Step *step = chosen_step(page, &error);
  if (!step) {
    gtk_widget_set_visible(view->codes, FALSE);
    g_clear_pointer(&view->on_stage, g_free);
    class_stage_show_trouble(view->stage, error->message);
    return;
  }
  g_autoptr(GArray) theirs = their_code(page, step);
  bool has_code = step_asks_for_code(step) || theirs->len > 0;
  gtk_widget_set_visible(view->codes, has_code);
  if (has_code)
    show_code(view, step, theirs);
  load(view, step, theirs);
}

static void run_theirs(WorkView *view)
{
  const Step *step = chosen_step(view->page, NULL);
  g_autoptr(GArray) theirs = their_code(view->page, step);
  class_stage_load_step(view->stage, step, theirs);
  class_stage_play(view->stage);
}

static void run_given(WorkView *view)
{
  const Step *step = chosen_step(view->page, NULL);
  g_autoptr(GArray) code = own_codes_new();
  int feature = step_open_feature(step);
  char *text =
    step->exercise ? starting_code(view->page, step, code) : carried_code(view->page, step);
  if (text) {
    OwnCode given = {.feature = feature,
                     .replaces =
                       step->exercise ? step_given_rule(step) : step->machine.rules[feature],
                     .text = text};
    g_array_append_val(code, given);
  }
  class_stage_load_step(view->stage, step, code);
  class_stage_play(view->stage);
}

static void on_other_pupil(GtkWidget *button, ClassPage *page)
{
  int count = (int)page->class->pupils->len;
  if (page->pupil >= 0)
    class_page_choose(page, (page->pupil + index_of(button) + count) % count, page->step);
}

static void on_other_step(GtkWidget *button, ClassPage *page)
{
  int column = class_page_column(page) + index_of(button);
  if (page->pupil >= 0 && column >= 0 && column < (int)page->begun->len)
    class_page_choose(page, page->pupil, step_of_column(page, column));
}

static void draw_mark(WorkView *view, Canvas *canvas)
{
  const Work *work = view->page->pupil >= 0 ? chosen_work(view->page) : NULL;
  if (work && work->has_predicted && work->prediction.choice < 0)
    draw_marked_place(canvas, work->prediction.mark, INK_GOLD);
}

static void work_view_finalize(GObject *object)
{
  g_free(REBOTE_WORK_VIEW(object)->on_stage);
  G_OBJECT_CLASS(work_view_parent_class)->finalize(object);
}

static void work_view_class_init(WorkViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = work_view_finalize;
}

static void work_view_init(G_GNUC_UNUSED WorkView *self)
{
}

static GtkWidget *code_panel_new(const char *title, GtkWidget *buttons, Listing *listing)
{
  GtkWidget *heading = widened(saying(one_line_new("heading"), "label", title));
  gtk_widget_set_vexpand(GTK_WIDGET(listing), TRUE);
  return styled(COLUMN(0, styled(ROW(6, heading, buttons), "code-heading"), GTK_WIDGET(listing)),
                "panel code-pane");
}

static GtkWidget *codes_new(WorkView *view)
{
  view->given = REBOTE_LISTING(listing_new(view->stage->play));
  view->theirs = REBOTE_LISTING(listing_new(view->stage->play));
  view->changes = saying(gtk_check_button_new(), "label", N_("Changes"));
  g_signal_connect_swapped(view->changes, "toggled", G_CALLBACK(refresh), view);
  view->run_theirs = styled(button_calling(N_("▶ Run Theirs"), G_CALLBACK(run_theirs), view),
                            "small suggested-action");
  GtkWidget *run = styled(button_calling(N_("▶ Run This"), G_CALLBACK(run_given), view), "small");
  GtkWidget *codes =
    ROW(8, code_panel_new(N_("What they started from"), run, view->given),
        code_panel_new(N_("Their code"), ROW(6, view->changes, view->run_theirs), view->theirs));
  gtk_box_set_homogeneous(GTK_BOX(codes), TRUE);
  return steady(codes);
}

GtkWidget *work_view_new(ClassPage *page)
{
  GtkWidget *column = column_of_type(work_view_get_type(), 6);
  WorkView *view = REBOTE_WORK_VIEW(column);
  view->page = page;
  view->stage = class_stage_new();
  view->name = one_line_new("title-4");
  view->step = one_line_new("");
  view->verdict = paragraph("heading");
  view->account = paragraph("reading");
  view->record = paragraph("quiet");
  view->codes = codes_new(view);

  GtkWidget *pupils =
    ROW(6, arrow_button_new(-1, N_("Previous pupil"), G_CALLBACK(on_other_pupil), page),
        arrow_button_new(1, N_("Next pupil"), G_CALLBACK(on_other_pupil), page), view->name);
  GtkWidget *steps =
    ROW(6, arrow_button_new(-1, N_("Previous step"), G_CALLBACK(on_other_step), page),
        arrow_button_new(1, N_("Next step"), G_CALLBACK(on_other_step), page), view->step);
  GtkWidget *words = steady(scrolling(COLUMN(6, view->verdict, view->account, view->record)));
  view->body = COLUMN(8, view->codes, halves_new(words, GTK_WIDGET(view->stage)));
  gtk_box_append(GTK_BOX(column), steady(halves_new(pupils, steps)));
  gtk_box_append(GTK_BOX(column), view->body);
  g_signal_connect_swapped(view->stage->pane, "draw-notes", G_CALLBACK(draw_mark), view);
  class_page_follow(page, column, refresh);
  return column;
}
