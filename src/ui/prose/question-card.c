/* The step's prediction: the question, then how the answer turned out. */
#include "draw/marks.h"
#include "tutor/question.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(QuestionCard, question_card, REBOTE, QUESTION_CARD, GtkBox)

struct _QuestionCard {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *heading, *question, *choices, *confirm, *outcome, *again;
};

G_DEFINE_FINAL_TYPE(QuestionCard, question_card, GTK_TYPE_BOX)

static void on_chosen(GtkWidget *button, Tutor *tutor)
{
  gtk_widget_activate_action(button, "win.focus-stage", NULL);
  tutor_answer(tutor, index_of(button));
}

static void on_confirmed(Tutor *tutor)
{
  tutor_answer(tutor, -1);
}

static void show_choices(QuestionCard *card)
{
  const Step *step = card->tutor->step;
  box_clear(card->choices);
  for (int i = 0; i < (int)step->question->choices->len; i++) {
    GtkWidget *label = NULL;
    GtkWidget *button = wordy_button(&label);
    paragraph_show(label, step_choice_passage(step, i)->title_markup);
    set_index(button, i);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), card->tutor);
    gtk_box_append(GTK_BOX(card->choices), button);
  }
}

static void add_paragraph(GString *markup, const char *more)
{
  if (more[0])
    g_string_append(g_string_append(markup, markup->len > 0 ? "\n\n" : ""), more);
}

static char *outcome_markup(const Tutor *tutor)
{
  const Step *step = tutor->step;
  const Asking *asking = &tutor->asking;
  GString *markup = g_string_new(NULL);
  if (asking->prediction.choice < 0) {
    g_string_printf(
      markup, _("Your mark was %s px away."),
      number_rounded(point_distance(asking->prediction.mark, asking->truth.place), 0).text);
  } else {
    const Passage *chosen = step_choice_passage(step, asking->prediction.choice);
    g_string_printf(markup, _("You said: <b>%s</b>"), chosen->title_markup);
    add_paragraph(markup, chosen->body);
    if (!asking->right) {
      g_autofree char *truth = g_strdup_printf(
        _("The answer: <b>%s</b>"), step_choice_passage(step, asking->truth.choice)->title_markup);
      add_paragraph(markup, truth);
      add_paragraph(markup, step_choice_passage(step, asking->truth.choice)->body);
    }
  }
  add_paragraph(markup, step_passage(step, "question")->body);
  return g_string_free(markup, FALSE);
}

static const char *heading_for(const Asking *asking)
{
  switch (asking->phase) {
  case QUESTION_RUNNING:
    return _("Let's see…");
  case QUESTION_ANSWERED:
    return asking->right ? _("✓ You predicted it") : _("✗ Not quite");
  default:
    return _("Predict");
  }
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  QuestionCard *card = data;
  const Tutor *tutor = card->tutor;
  QuestionPhase phase = tutor->asking.phase;
  gtk_widget_set_visible(GTK_WIDGET(card), phase != QUESTION_NONE);
  if (phase == QUESTION_NONE)
    return;

  bool asking = phase == QUESTION_ASKING;
  bool by_mark = tutor->step->question->choices->len == 0;
  g_autofree char *outcome = phase == QUESTION_ANSWERED ? outcome_markup(tutor) : NULL;
  label_set(card->heading, "%s", heading_for(&tutor->asking));
  set_style(GTK_WIDGET(card), "waiting", asking);
  set_style(card->question, "quiet", phase == QUESTION_ANSWERED);
  paragraph_show(card->question, step_passage(tutor->step, "question")->title_markup);
  paragraph_show(card->outcome, outcome);
  if (asking)
    show_choices(card);
  gtk_widget_set_visible(card->choices, asking && !by_mark);
  gtk_widget_set_visible(card->confirm, asking && by_mark);
  gtk_widget_set_sensitive(card->confirm, tutor->asking.marked);
  gtk_widget_set_visible(card->again, phase == QUESTION_ANSWERED || phase == QUESTION_SKIPPED);
  gtk_button_set_label(GTK_BUTTON(card->again),
                       phase == QUESTION_SKIPPED ? _("Answer") : _("Again"));
}

static void question_card_class_init(G_GNUC_UNUSED QuestionCardClass *class)
{
}

static void question_card_init(G_GNUC_UNUSED QuestionCard *self)
{
}

GtkWidget *question_card_new(Tutor *tutor)
{
  GtkWidget *column = styled(column_of_type(question_card_get_type(), 8), "panel");
  QuestionCard *card = REBOTE_QUESTION_CARD(column);
  card->tutor = tutor;
  card->heading = widened(paragraph("heading"));
  card->question = paragraph("reading");
  card->choices = COLUMN(6, NULL);
  card->confirm = styled(button_calling(N_("That is my mark"), G_CALLBACK(on_confirmed), tutor),
                         "suggested-action");
  card->outcome = paragraph("reading");
  card->again = styled(button_calling(NULL, G_CALLBACK(tutor_ask), tutor), "flat small");
  gtk_box_append(GTK_BOX(column), COLUMN(8, ROW(6, card->heading, card->again), card->question,
                                         card->choices, card->confirm, card->outcome));
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_TASKS, update, card);
  return column;
}
