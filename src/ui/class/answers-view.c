/* How the class answered each question, and what went wrong in each exercise, a slide at a time.
 * It names nobody and shows nothing that a pupil typed, so it can be projected. */
#include "lesson/trial.h"
#include "play/present.h"
#include "play/suspense.h"
#include "ui/class/bars.h"
#include "ui/class/class-stage.h"
#include "ui/class/views.h"
#include "ui/code/listing.h"

typedef struct {
  int step;
  bool is_question; /* or else its failures */
} Slide;

G_DECLARE_FINAL_TYPE(AnswersView, answers_view, REBOTE, ANSWERS_VIEW, GtkBox)

struct _AnswersView {
  GtkBox parent;
  ClassPage *page;
  GArray *slides;
  GtkStringList *titles;
  Slide slide;          /* the one on show */
  const Step *on_stage; /* or NULL. The play keeps it alive */
  Truth truth;
  bool is_listing; /* so a change in the chooser is not the teacher's */
  GtkWidget *chooser, *reveal, *heading, *bars, *total, *code, *right_half;
  Listing *listing;
  ClassStage *stage;
};

G_DEFINE_FINAL_TYPE(AnswersView, answers_view, GTK_TYPE_BOX)

static bool is_revealed(const AnswersView *view)
{
  return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(view->reveal));
}

static void add_slide(AnswersView *view, GStrvBuilder *titles, Slide slide)
{
  g_autofree char *place = step_in_course(class_step(view->page->class, slide.step));
  g_autofree char *title =
    g_strdup_printf("%s · %s", place, slide.is_question ? _("question") : _("code"));
  g_strv_builder_add(titles, title);
  g_array_append_val(view->slides, slide);
}

static void list_slides(AnswersView *view)
{
  const Class *class = view->page->class;
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  g_array_set_size(view->slides, 0);
  for (int step = 0; step < (int)class->steps->len; step++) {
    bool is_answered = false, has_failed = false;
    for (guint i = 0; i < class->pupils->len; i++) {
      const Work *work = pupil_work(class_pupil(class, i), step);
      is_answered |= work->has_predicted;
      has_failed |= work->marking.failure || work->effort.last_failure;
    }
    if (is_answered)
      add_slide(view, titles, (Slide){step, true});
    if (has_failed && step_asks_for_code(class_step(class, step)))
      add_slide(view, titles, (Slide){step, false});
  }
  strings_become(view->titles, titles);
}

/* The one on show, unless another step has been chosen since: then the nearest to that. */
static guint nearest_slide(const AnswersView *view)
{
  int step = view->page->step;
  guint nearest = 0;
  for (guint i = 0; i < view->slides->len; i++) {
    Slide slide = g_array_index(view->slides, Slide, i);
    int best = g_array_index(view->slides, Slide, nearest).step;
    if (abs(slide.step - step) < abs(best - step) ||
        (slide.step == view->slide.step && slide.step == step && !view->slide.is_question))
      nearest = i;
  }
  return nearest;
}

static void show_question(AnswersView *view, const Step *step, GArray *bars)
{
  g_auto(Answers) answers = class_answers(view->page->class, view->slide.step);
  gtk_label_set_markup(GTK_LABEL(view->heading), step_passage(step, "question")->title_markup);
  for (int i = 0; i < (int)answers.choices->len; i++) {
    Bar bar = {.markup = g_strdup(step_choice_passage(step, i)->title_markup),
               .count = g_array_index(answers.choices, int, i),
               .is_right = is_revealed(view) && i == view->truth.choice};
    g_array_append_val(bars, bar);
  }
  if (is_revealed(view) && answers.right + answers.wrong == answers.answered)
    label_set(view->total, _("%d of %d predicted rightly."), answers.right, answers.answered);
  else
    label_set(view->total,
              answers.marks->len > 0 ? _("Each dot is a pupil's mark. Answers: %d")
                                     : _("Answers: %d"),
              answers.answered);
}

static void show_failures(AnswersView *view, GArray *bars)
{
  g_autoptr(GArray) failures = class_failures(view->page->class, view->slide.step);
  label_set(view->heading, "%s", _("What went wrong in their code"));
  for (guint i = 0; i < failures->len; i++) {
    const Failure *failure = &g_array_index(failures, Failure, i);
    Bar bar = {.markup = g_markup_escape_text(failure->sentence, -1), .count = failure->pupils};
    g_array_append_val(bars, bar);
  }
  label_set(view->total, "%s", _("Each pupil counts once, for the last thing that went wrong."));
}

/* Until the answer is asked for, the stage keeps its look-ahead to itself. */
static void set_stage(AnswersView *view)
{
  Play *play = view->stage->play;
  class_stage_load_step(view->stage, view->on_stage, NULL);
  if (!is_revealed(view)) {
    play_await_prediction(play);
  } else if (view->truth.tick >= 0) {
    play_unfold_to(play, view->truth.tick);
    play_set_playing(play, !play_reveal_if_decided(play));
  }
  play_settle(play);
}

static void turn_to(AnswersView *view, Slide slide)
{
  const Step *step = step_in_full(class_step(view->page->class, slide.step), NULL);
  gtk_widget_set_visible(view->right_half, step != NULL);
  bool is_on_stage = step == view->on_stage && slide.is_question == view->slide.is_question;
  view->slide = slide;
  if (is_on_stage)
    return;
  view->on_stage = NULL;
  view->truth = (Truth){.tick = -1, .choice = -1};
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(view->reveal), FALSE);
  if (!step)
    return;
  view->on_stage = step;
  if (slide.is_question)
    trial_question(step, &view->truth, NULL);
  set_stage(view);
  bool has_code = step_asks_for_code(step) &&
                  (step->exercise || scene_is_game(step->machine.scene) || !slide.is_question);
  if (has_code)
    listing_show(view->listing, NULL, step_given_rule(step)->code->source);
  gtk_widget_set_visible(view->code, has_code);
  gtk_widget_set_visible(GTK_WIDGET(view->stage), slide.is_question);
}

static void refresh(GtkWidget *widget)
{
  AnswersView *view = REBOTE_ANSWERS_VIEW(widget);
  if (view->is_listing)
    return;
  view->is_listing = true;
  list_slides(view);
  g_autoptr(GArray) bars = bars_new();
  if (view->slides->len == 0) {
    label_set(view->heading, "%s", _("Nobody has answered a question or failed a check yet."));
    label_set(view->total, "%s", "");
    gtk_widget_set_visible(view->right_half, FALSE);
  } else {
    guint place = nearest_slide(view);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(view->chooser), place);
    turn_to(view, g_array_index(view->slides, Slide, place));
    if (view->slide.is_question)
      show_question(view, class_step(view->page->class, view->slide.step), bars);
    else
      show_failures(view, bars);
  }
  bars_show(view->bars, bars);
  gtk_widget_set_sensitive(view->reveal, view->slides->len > 0 && view->slide.is_question);
  view->is_listing = false;
}

static void on_chosen(AnswersView *view)
{
  guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(view->chooser));
  if (view->is_listing || place >= view->slides->len)
    return;
  view->is_listing = true;
  turn_to(view, g_array_index(view->slides, Slide, place));
  view->is_listing = false;
  class_page_choose(view->page, view->page->pupil, view->slide.step);
}

static void on_turned(GtkWidget *button, AnswersView *view)
{
  guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(view->chooser)) + index_of(button);
  if (place < view->slides->len)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(view->chooser), place);
}

static void on_revealed(AnswersView *view)
{
  if (view->on_stage)
    set_stage(view);
  refresh(GTK_WIDGET(view));
}

static void draw_marks(AnswersView *view, Canvas *canvas)
{
  const Class *class = view->page->class;
  if (!view->on_stage || !view->slide.is_question || view->slide.step >= (int)class->steps->len)
    return;
  g_auto(Answers) answers = class_answers(class, view->slide.step);
  const Question *question = view->on_stage->question;
  bool is_decided = is_revealed(view) && view->stage->play->suspense == SUSPENSE_NONE;
  for (guint i = 0; i < answers.marks->len; i++) {
    Point mark = g_array_index(answers.marks, Point, i);
    bool is_right = is_decided && truth_bears_out(&view->truth, question, -1, mark);
    draw_marked_place(canvas, mark, is_right ? INK_GOOD : INK_GOLD);
  }
  if (is_decided && answers.marks->len > 0)
    canvas_circle(canvas, view->truth.place, question->within,
                  (Pen){.ink = INK_GOOD, .width = 2, .dashed = true});
}

static void answers_view_finalize(GObject *object)
{
  g_array_unref(REBOTE_ANSWERS_VIEW(object)->slides);
  G_OBJECT_CLASS(answers_view_parent_class)->finalize(object);
}

static void answers_view_class_init(AnswersViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = answers_view_finalize;
}

static void answers_view_init(AnswersView *self)
{
  self->slides = g_array_new(FALSE, FALSE, sizeof(Slide));
  self->slide = (Slide){.step = -1, .is_question = true};
}

static void set_up_title(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = one_line_new("");
  GtkExpression *string = gtk_property_expression_new(
    GTK_TYPE_STRING_OBJECT, gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"),
    "string");
  gtk_expression_bind(string, label, "label", item);
  gtk_list_item_set_child(item, label);
}

static GtkWidget *controls_new(AnswersView *view)
{
  view->titles = gtk_string_list_new(NULL);
  view->chooser = named(gtk_drop_down_new(G_LIST_MODEL(view->titles), NULL), N_("Which step"));
  /* The focus goes to a button within it. */
  named(gtk_widget_get_first_child(view->chooser), N_("Which step"));
  /* The usual label cannot be cut short, and would widen the window. */
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_title), NULL);
  gtk_drop_down_set_factory(GTK_DROP_DOWN(view->chooser), factory);
  view->reveal = saying(gtk_toggle_button_new(), "label", N_("Show the Answer"));
  g_signal_connect_swapped(view->chooser, "notify::selected", G_CALLBACK(on_chosen), view);
  g_signal_connect_swapped(view->reveal, "toggled", G_CALLBACK(on_revealed), view);
  return ROW(6, arrow_button_new(-1, N_("Previous step"), G_CALLBACK(on_turned), view),
             arrow_button_new(1, N_("Next step"), G_CALLBACK(on_turned), view),
             widened(view->chooser), view->reveal);
}

GtkWidget *answers_view_new(ClassPage *page)
{
  GtkWidget *column = column_of_type(answers_view_get_type(), 10);
  AnswersView *view = REBOTE_ANSWERS_VIEW(column);
  view->page = page;
  view->stage = class_stage_new();
  view->listing = REBOTE_LISTING(listing_new(view->stage->play));
  gtk_widget_set_vexpand(GTK_WIDGET(view->listing), TRUE);
  view->code = steady(styled(COLUMN(0, GTK_WIDGET(view->listing)), "panel code-pane short-code"));
  view->right_half = COLUMN(8, view->code, GTK_WIDGET(view->stage));
  view->heading = paragraph("heading");
  view->bars = COLUMN(14, NULL);
  view->total = paragraph("quiet caption");
  GtkWidget *words = styled(COLUMN(16, view->heading, view->bars, view->total), "slide");
  gtk_box_append(GTK_BOX(column), steady(controls_new(view)));
  gtk_box_append(GTK_BOX(column), halves_new(steady(scrolling(words)), view->right_half));
  g_signal_connect_swapped(view->stage->pane, "draw-notes", G_CALLBACK(draw_marks), view);
  class_page_follow(page, column, refresh);
  return column;
}
