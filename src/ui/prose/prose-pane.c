/* The step's text, with the cards under it, and Back and Next. */
#include "tutor/editing.h"
#include "tutor/writing.h"
#include "ui/panes.h"
#include "ui/prose/illustrated-text.h"
#include "ui/shortcuts.h"

enum {
  /* In sizes of the text. A pane that is shorter lets the dots scroll away. */
  LEAST_HEIGHT_TO_PIN_DOTS = 42,
};

G_DECLARE_FINAL_TYPE(ProsePane, prose_pane, REBOTE, PROSE_PANE, GtkBox)

struct _ProsePane {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *scroller, *dots, *fallback, *title, *body, *next;
  GtkWidget *dots_pinned, *dots_scrolling; /* one of them holds the dots */
  GtkWidget *to_question;
  GtkWidget *fix_card, *cause, *fix, *fix_body;
  GtkWidget *writing, *question, *goal;
  QuestionPhase last_phase;
};

G_DEFINE_FINAL_TYPE(ProsePane, prose_pane, GTK_TYPE_BOX)

static void show_text(ProsePane *pane)
{
  const Step *step = pane->tutor->step;
  const Passage *passage = step_passage(step, NULL);
  paragraph_show(pane->title, passage->title_markup);
  illustrated_text_show(pane->body, passage);

  const char *language = lesson_prose_with(step->lesson, step->id)->language;
  const char *wanted = tutor_language_shown(pane->tutor);
  label_set(pane->fallback, _("This step has no text in %s, so it is shown in %s."),
            own_name_of_code(wanted), own_name_of_code(language));
  gtk_widget_set_visible(pane->fallback, !g_str_equal(language, wanted));
  bool last = step->index == lesson_step_count(step->lesson) - 1;
  g_autofree char *down = g_strconcat("↓ ", _("Predict"), NULL);
  gtk_button_set_label(GTK_BUTTON(pane->to_question), down);
  gtk_button_set_label(GTK_BUTTON(pane->next), last ? _("Next lesson ›") : _("Next ›"));
}

/* The fix stays unseen until the learner asks for it, or finds it themselves. */
static void show_fix(ProsePane *pane)
{
  const Tutor *tutor = pane->tutor;
  const Step *step = tutor->step;
  bool asked = tutor_shows_solution(tutor) || tutor->editing->check == CHECK_PASSED;
  const Passage *cause = step_passage(step, "cause");
  const Passage *fix = step_passage(step, "fix");

  gtk_widget_set_visible(pane->fix_card, step->bug && asked && (cause || fix));
  g_autofree char *cause_line = cause ? g_strconcat("✗ ", cause->title_markup, NULL) : NULL;
  g_autofree char *fix_line = fix ? g_strconcat("✓ ", fix->title_markup, NULL) : NULL;
  paragraph_show(pane->cause, cause_line);
  paragraph_show(pane->fix, fix_line);
  paragraph_show(pane->fix_body, fix ? fix->body : NULL);
}

/* What the learner has just brought about may be below the fold. */
static void scroll_to_news(ProsePane *pane, bool fix_was_shown)
{
  if (!fix_was_shown && gtk_widget_get_visible(pane->fix_card))
    scroll_into_view(pane->fix_card);
  if (pane->tutor->asking.phase == QUESTION_ANSWERED && pane->last_phase != QUESTION_ANSWERED) {
    /* As much of the next task as fits under the whole of the answer. */
    scroll_into_view(gtk_widget_get_visible(pane->writing) ? pane->writing : pane->goal);
    scroll_into_view(pane->question);
  }
}

static void place_dots(ProsePane *pane)
{
  GtkWidget *widget = GTK_WIDGET(pane);
  bool pins = gtk_widget_get_height(widget) >= LEAST_HEIGHT_TO_PIN_DOTS * text_size_of(widget);
  GtkWidget *from = pins ? pane->dots_scrolling : pane->dots_pinned;
  GtkWidget *to = pins ? pane->dots_pinned : pane->dots_scrolling;
  if (gtk_widget_get_visible(to))
    return;
  if (gtk_widget_get_focus_child(from))
    gtk_widget_grab_focus(pane->next);
  g_autoptr(GtkWidget) dots = g_object_ref(adw_bin_get_child(ADW_BIN(from)));
  g_object_set(from, "visible", FALSE, "child", NULL, NULL);
  g_object_set(to, "child", dots, "visible", TRUE, NULL);
}

/* Next is always in view, so a question whose answers are not would be skipped unseen. */
static void point_to_question(ProsePane *pane)
{
  graphene_rect_t card;
  bool is_below = pane->tutor->asking.phase == QUESTION_ASKING &&
                  gtk_widget_compute_bounds(pane->question, pane->scroller, &card) &&
                  card.origin.y > 1 &&
                  card.origin.y + card.size.height - text_size_of(pane->question) >
                    (float)gtk_widget_get_height(pane->scroller);
  gtk_widget_set_visible(pane->to_question, is_below);
}

static void follow_layout(GtkWidget *pane)
{
  place_dots(REBOTE_PROSE_PANE(pane));
  point_to_question(REBOTE_PROSE_PANE(pane));
}

static void follow_layout_soon(GtkWidget *pane)
{
  after_next_frame(pane, follow_layout);
}

static void update(void *data, Changes changes)
{
  ProsePane *pane = data;
  Tutor *tutor = pane->tutor;
  if (!tutor->step)
    return;
  if (changes & (CHANGED_WORDS | CHANGED_PROGRESS))
    step_dots_show(pane->dots, tutor, tutor->lesson, tutor->step);
  if (changes & CHANGED_WORDS)
    show_text(pane);
  if (changes & CHANGED_STEP)
    gtk_adjustment_set_value(
      gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(pane->scroller)), 0);
  bool fix_was_shown = gtk_widget_get_visible(pane->fix_card);
  show_fix(pane);
  if (!(changes & CHANGED_STEP))
    scroll_to_news(pane, fix_was_shown);
  if ((changes & CHANGED_STEP) || pane->last_phase != tutor->asking.phase) {
    set_style(pane->next, "suggested-action", tutor->asking.phase != QUESTION_ASKING);
    follow_layout_soon(GTK_WIDGET(pane));
  }
  pane->last_phase = tutor->asking.phase;
}

static gboolean turn_page(GtkWidget *scroller, G_GNUC_UNUSED GVariant *arguments, void *how)
{
  gboolean turned = FALSE;
  g_signal_emit_by_name(scroller, "scroll-child", GPOINTER_TO_INT(how), FALSE, &turned);
  return turned;
}

static void prose_pane_class_init(G_GNUC_UNUSED ProsePaneClass *class)
{
}

static void prose_pane_init(G_GNUC_UNUSED ProsePane *self)
{
}

static GtkWidget *with_way_to_question(ProsePane *pane)
{
  pane->to_question = styled(button_calling(NULL, G_CALLBACK(scroll_into_view), pane->question),
                             "suggested-action to-question");
  /* Tab goes to the answers themselves, and scrolls to them. */
  g_object_set(pane->to_question, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "focusable",
               FALSE, "visible", FALSE, NULL);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", pane->scroller, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), pane->to_question);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(pane->scroller));
  g_signal_connect_object(scroll, "notify", G_CALLBACK(follow_layout_soon), pane,
                          G_CONNECT_SWAPPED);
  return overlay;
}

GtkWidget *prose_pane_new(Tutor *tutor, GtkWidget *under_text)
{
  GtkWidget *column = column_of_type(prose_pane_get_type(), 0);
  ProsePane *pane = REBOTE_PROSE_PANE(column);
  pane->tutor = tutor;
  pane->dots = step_dots_new();
  pane->dots_pinned =
    styled(g_object_new(ADW_TYPE_BIN, "child", steady(one_tab_stop(pane->dots)), NULL), "pinned");
  pane->dots_scrolling = beside_others(NULL);
  gtk_widget_set_visible(pane->dots_scrolling, FALSE);
  pane->fallback = paragraph("quiet caption");
  pane->title = paragraph("step-title");
  pane->body = illustrated_text_new();
  pane->cause = paragraph("buggy-text");
  pane->fix = paragraph("fixed-text heading");
  pane->fix_body = paragraph("reading");
  pane->question = question_card_new(tutor);
  pane->goal = goal_card_new(tutor);
  pane->next = styled(button_for_action(NULL, "win.next"), "suggested-action");
  pane->writing = writing_card_new(tutor);
  pane->fix_card = styled(COLUMN(8, pane->cause, pane->fix, pane->fix_body), "panel");
  GtkWidget *reading = COLUMN(12, pane->fallback, pane->title, pane->body, c_links_new(tutor),
                              pane->fix_card, pane->question, pane->writing, guess_card_new(tutor));
  pane->scroller = with_room_for_scrollbar(
    scrolling(styled(COLUMN(12, pane->dots_scrolling, steady(reading), pane->goal,
                            starter_card_new(tutor), under_text, record_note_new(tutor)),
                     "page prose")));
  shortcut_add(pane->scroller, GTK_SHORTCUT_SCOPE_GLOBAL, "Page_Down", turn_page,
               GINT_TO_POINTER(GTK_SCROLL_PAGE_FORWARD));
  shortcut_add(pane->scroller, GTK_SHORTCUT_SCOPE_GLOBAL, "Page_Up", turn_page,
               GINT_TO_POINTER(GTK_SCROLL_PAGE_BACKWARD));
  gtk_box_append(GTK_BOX(column), pane->dots_pinned);
  gtk_box_append(GTK_BOX(column), with_way_to_question(pane));
  gtk_box_append(GTK_BOX(column), steady(styled(ROW(6, button_for_action(N_("‹ Back"), "win.back"),
                                                    widened(ROW(0, NULL)), pane->next),
                                                "footer")));
  play_observe(tutor->play,
               CHANGED_WORDS | CHANGED_RULES | CHANGED_PROGRESS | CHANGED_TASKS | CHANGED_EDITING,
               update, pane);
  return column;
}
