/* On a lesson's last step: a game like the lesson's, to take to the workshop. */
#include "ui/browser/games-parts.h"
#include "workshop/lesson-starters.h"

G_DECLARE_FINAL_TYPE(StarterCard, starter_card, REBOTE, STARTER_CARD, GtkBox)

struct _StarterCard {
  GtkBox parent;
  Tutor *tutor;
};

G_DEFINE_FINAL_TYPE(StarterCard, starter_card, GTK_TYPE_BOX)

static Starter *starter_on_offer(const Step *step)
{
  if (!step || step->index < lesson_step_count(step->lesson) - 1)
    return NULL;
  /* There the code pane offers the same game, with the learner's changes in it. */
  if (step->free_play && lesson_offers_own_game(step->lesson))
    return NULL;
  return starter_of_lesson(step->lesson);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  GtkWidget *card = data;
  Starter *starter = starter_on_offer(REBOTE_STARTER_CARD(card)->tutor->step);
  gtk_widget_set_visible(card, starter != NULL);
  box_clear(card);
  if (!starter)
    return;
  GtkWidget *words = paragraph("");
  label_set(words, _("Take “%s” to the workshop, where every line is yours to change."),
            starter->title);
  GtkWidget *button = button_for_action(N_("Make It Mine"), NULL);
  button_starts_game(button, starter->title, starter->source);
  gtk_box_append(GTK_BOX(card), ROW(8, game_picture_new(starter->source), beside_others(words)));
  gtk_box_append(GTK_BOX(card), button);
  starter_free(starter);
}

static void starter_card_class_init(G_GNUC_UNUSED StarterCardClass *class)
{
}

static void starter_card_init(G_GNUC_UNUSED StarterCard *self)
{
}

GtkWidget *starter_card_new(Tutor *tutor)
{
  GtkWidget *card = styled(column_of_type(starter_card_get_type(), 8), "panel starter-card");
  REBOTE_STARTER_CARD(card)->tutor = tutor;
  play_observe(tutor->play, CHANGED_WORDS, update, card);
  update(card, 0);
  return card;
}
