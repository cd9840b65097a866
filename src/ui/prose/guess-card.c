/* Asks which secret rule is running, and then tells. */
#include "play/clock.h"
#include "tutor/editing.h"
#include "tutor/guess.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(GuessCard, guess_card, REBOTE, GUESS_CARD, GtkBox)

struct _GuessCard {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *heading, *choices, *outcome, *again;
};

G_DEFINE_FINAL_TYPE(GuessCard, guess_card, GTK_TYPE_BOX)

static void on_guessed(GtkWidget *button, Tutor *tutor)
{
  gtk_widget_activate_action(button, "win.focus-stage", NULL);
  const Menu *menu = tutor_secret_menu(tutor);
  if (menu && index_of(button) < (int)menu->rules->len)
    tutor_guess(tutor, menu->rules->pdata[index_of(button)]);
}

static void show_choices(GuessCard *card, const Menu *menu)
{
  box_clear(card->choices);
  for (guint i = 0; i < menu->rules->len; i++) {
    GtkWidget *label = NULL;
    GtkWidget *button = wordy_button(&label);
    label_set(label, "%s",
              lesson_translate(card->tutor->lesson, ((const Rule *)menu->rules->pdata[i])->title));
    set_index(button, (int)i);
    g_signal_connect(button, "clicked", G_CALLBACK(on_guessed), card->tutor);
    gtk_box_append(GTK_BOX(card->choices), button);
  }
}

static void update(void *data, Changes changes)
{
  GuessCard *card = data;
  const Tutor *tutor = card->tutor;
  const Menu *menu = tutor->step ? tutor_secret_menu(tutor) : NULL;
  gtk_widget_set_visible(GTK_WIDGET(card), menu != NULL);
  if (!menu)
    return;

  const Rule *guess = tutor->guessing.guess;
  const Rule *truth = editing_filed_under(tutor, menu->feature);
  label_set(card->heading, "%s",
            !guess           ? _("Which rule is it?")
            : guess == truth ? _("✓ You spotted it")
                             : _("✗ Not quite"));
  label_set(card->outcome, _("It was “%s”. %s"),
            lesson_translate(card->tutor->lesson, truth->title),
            lesson_translate(card->tutor->lesson, truth->explanation));
  if (changes & CHANGED_WORDS)
    show_choices(card, menu);
  gtk_widget_set_visible(card->choices, !guess);
  gtk_widget_set_visible(card->outcome, guess != NULL);
  gtk_widget_set_visible(card->again, guess != NULL);
}

static void guess_card_class_init(G_GNUC_UNUSED GuessCardClass *class)
{
}

static void guess_card_init(G_GNUC_UNUSED GuessCard *self)
{
}

GtkWidget *guess_card_new(Tutor *tutor)
{
  GtkWidget *column = styled(column_of_type(guess_card_get_type(), 0), "panel");
  GuessCard *card = REBOTE_GUESS_CARD(column);
  card->tutor = tutor;
  card->heading = paragraph("heading");
  card->choices = COLUMN(6, NULL);
  card->outcome = paragraph("reading");
  card->again = button_calling(N_("Try another"), G_CALLBACK(play_restart), tutor->play);
  gtk_box_append(GTK_BOX(column),
                 COLUMN(8, card->heading, card->choices, card->outcome, card->again));
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_TASKS, update, card);
  return column;
}
