/* The step's goal, how close the learner is, and the hints. */
#include "tutor/goal.h"
#include "tutor/question.h"
#include "tutor/words/goal-words.h"
#include "ui/panes.h"
#include "ui/prose/hint-list.h"

G_DECLARE_FINAL_TYPE(GoalCard, goal_card, REBOTE, GOAL_CARD, GtkBox)

struct _GoalCard {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *heading, *text, *body, *meter, *status, *hints;
  GtkWidget *try_button, *hint_button, *solution_button;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(GoalCard, goal_card, GTK_TYPE_BOX)

static const char *status_in_words(const Tutor *tutor)
{
  switch (tutor_goal_status(tutor)) {
  case GOAL_NEEDS_OTHER_MODE:
    return tutor->step->goal->version == VERSION_BUGGY ? _("This goal is for the buggy rule.")
                                                       : _("This goal is for the fixed rule.");
  case GOAL_NEEDS_PLAYER:
    return _("What the demo does will not count.");
  case GOAL_SOLUTION_PLAYING:
    return _("Watching does not count: now do it yourself.");
  default:
    return "";
  }
}

static void show_meter(GoalCard *card)
{
  g_autofree char *text = card->tutor->aiming.met ? NULL : goal_progress_in_words(card->tutor);
  gtk_widget_set_visible(card->meter, text != NULL);
  if (text)
    label_set(card->meter, "%s", text);
}

static void show_hints(GoalCard *card, const GPtrArray *hints)
{
  int given = card->tutor->aiming.hints;
  hint_list_show(card->hints, hints, given);
  gtk_widget_set_visible(card->solution_button, given >= (int)hints->len);
  hint_button_show(card->hint_button, given, (int)hints->len, card->solution_button);
}

static void show_goal(GoalCard *card)
{
  const Tutor *tutor = card->tutor;
  const Passage *passage = step_passage(tutor->step, "goal");
  bool met_before = progress_has(tutor->progress, tutor->step, FEAT_GOAL);
  label_set(card->heading, "%s",
            tutor->aiming.met ? _("✓ Goal met!")
            : met_before      ? _("✓ Goal (you have met it before)")
                              : _("Goal"));
  set_style(GTK_WIDGET(card), "met", tutor->aiming.met);
  paragraph_show(card->text, passage->title_markup);
  paragraph_show(card->body, passage->body);
  paragraph_show(card->status, status_in_words(tutor));
  gtk_widget_set_visible(card->try_button, !tutor->aiming.met);
  show_hints(card, passage->hints);
}

static void update(void *data, Changes changes)
{
  GoalCard *card = data;
  const Tutor *tutor = card->tutor;
  if (!is_time_to_show(tutor->play, changes, &card->last_shown, 2))
    return;
  bool shown = tutor->step->goal && !tutor_withholds_truth(tutor);
  gtk_widget_set_visible(GTK_WIDGET(card), shown);
  if (shown && changes != CHANGED_TICK)
    show_goal(card);
  if (shown)
    show_meter(card);
}

static void on_try(GoalCard *card)
{
  gtk_widget_activate_action(GTK_WIDGET(card), "win.focus-stage", NULL);
  tutor_try_goal(card->tutor);
}

static void on_hint(GoalCard *card)
{
  tutor_next_hint(card->tutor);
  scroll_into_view(gtk_widget_get_parent(card->hint_button));
}

static void goal_card_class_init(G_GNUC_UNUSED GoalCardClass *class)
{
}

static void goal_card_init(G_GNUC_UNUSED GoalCard *self)
{
}

GtkWidget *goal_card_new(Tutor *tutor)
{
  GtkWidget *column = styled(column_of_type(goal_card_get_type(), 8), "panel");
  GoalCard *card = REBOTE_GOAL_CARD(column);
  card->tutor = tutor;
  card->heading = paragraph("heading");
  card->text = paragraph("reading");
  card->body = paragraph("reading");
  card->meter = paragraph("quiet caption numeric");
  card->status = paragraph("quiet caption");
  card->hints = paragraph("reading");
  card->try_button = button_calling(N_("Try it"), G_CALLBACK(on_try), card);
  card->hint_button = button_calling(NULL, G_CALLBACK(on_hint), card);
  card->solution_button = button_calling(N_("▶ Solution"), G_CALLBACK(tutor_play_solution), tutor);
  GtkWidget *buttons = ROW(6, card->try_button, card->hint_button, card->solution_button);
  gtk_box_append(GTK_BOX(column), steady(COLUMN(8, card->heading, card->text, card->body)));
  gtk_box_append(GTK_BOX(column), steady(card->meter));
  gtk_box_append(GTK_BOX(column), steady(COLUMN(8, card->status, card->hints, buttons)));
  play_observe(tutor->play,
               CHANGED_WORDS | CHANGED_TASKS | CHANGED_TICK | CHANGED_STEERING | CHANGED_RULES,
               update, card);
  return column;
}
