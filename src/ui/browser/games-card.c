/* One of the learner's games: its picture, which opens it, and a menu. */
#include "store/games/names.h"
#include "tutor/notices.h"
#include "ui/browser/games-parts.h"

G_DECLARE_FINAL_TYPE(GameCard, game_card, REBOTE, GAME_CARD, AdwBin)

struct _GameCard {
  AdwBin parent;
  Tutor *tutor;
  GameEntry entry;
  Language language;
  GtkWidget *menu;
  GtkWidget *refusal; /* of a name, in the menu */
};

G_DEFINE_FINAL_TYPE(GameCard, game_card, ADW_TYPE_BIN)

static Games *games_of(const GameCard *card)
{
  return progress_games(card->tutor->progress);
}

static void on_name_typed(GtkEditable *entry, GameCard *card)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path =
    games_rename(games_of(card), card->entry.path, gtk_editable_get_text(entry), &error);
  if (path) {
    gtk_menu_button_popdown(GTK_MENU_BUTTON(card->menu));
    return;
  }
  label_set(card->refusal, _("It was not renamed: %s"), error->message);
  gtk_widget_set_visible(card->refusal, TRUE);
  set_spoken_description(GTK_WIDGET(entry), error->message);
}

static void on_copy(GameCard *card)
{
  gtk_menu_button_popdown(GTK_MENU_BUTTON(card->menu));
  g_autoptr(GError) error = NULL;
  g_autofree char *copy = games_copy(games_of(card), card->entry.path, &error);
  g_autofree char *name = copy ? game_name_of(copy) : NULL;
  if (copy)
    toast(GTK_WIDGET(card), _("The copy is called “%s”"), name);
  else
    tutor_notify(card->tutor, error->message);
}

static void on_remove(GameCard *card)
{
  gtk_menu_button_popdown(GTK_MENU_BUTTON(card->menu));
  g_autoptr(GError) error = NULL;
  g_autofree char *removed = games_remove(games_of(card), card->entry.path, &error);
  if (removed)
    toast_offer_undo(toast(GTK_WIDGET(card), _("Removed “%s”"), card->entry.name),
                     "win.restore-game", removed);
  else
    tutor_notify(card->tutor, error->message);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
  GameCard *card = data;
  GtkWidget *entry =
    g_object_new(GTK_TYPE_ENTRY, "text", card->entry.name, "width-chars", 26, NULL);
  g_signal_connect(named(entry, N_("The game's name")), "activate", G_CALLBACK(on_name_typed),
                   card);
  GtkWidget *how =
    saying(paragraph("quiet caption"), "label", N_("To rename it, type a name and press Enter."));
  card->refusal = paragraph("caption error");
  g_object_set(card->refusal, "visible", FALSE, "max-width-chars", 30, NULL);
  GtkWidget *buttons = ROW(6, widened(button_calling(N_("Make a Copy"), G_CALLBACK(on_copy), card)),
                           widened(button_calling(N_("Remove"), G_CALLBACK(on_remove), card)));
  gtk_menu_button_set_popover(
    button,
    g_object_new(GTK_TYPE_POPOVER, "child", COLUMN(8, how, entry, card->refusal, buttons), NULL));
}

void game_card_close_menu(GtkWidget *card)
{
  gtk_menu_button_popdown(GTK_MENU_BUTTON(REBOTE_GAME_CARD(card)->menu));
}

bool game_card_shows(GtkWidget *widget, const GameEntry *entry)
{
  const GameCard *card = REBOTE_GAME_CARD(widget);
  return card->entry.date == entry->date && g_str_equal(card->entry.path, entry->path) &&
         card->language == language_current();
}

static void game_card_finalize(GObject *object)
{
  g_free(REBOTE_GAME_CARD(object)->entry.path);
  g_free(REBOTE_GAME_CARD(object)->entry.name);
  G_OBJECT_CLASS(game_card_parent_class)->finalize(object);
}

static void game_card_class_init(GameCardClass *class)
{
  G_OBJECT_CLASS(class)->finalize = game_card_finalize;
}

static void game_card_init(G_GNUC_UNUSED GameCard *self)
{
}

GtkWidget *game_card_new(Tutor *tutor, const GameEntry *entry)
{
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", entry->name, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  g_autofree char *when = game_date_in_words(entry);
  GtkWidget *date = g_object_new(GTK_TYPE_LABEL, "label", when, "xalign", 0.0, NULL);
  GtkWidget *words = COLUMN(0, styled(name, "title-4"), styled(date, "quiet caption"));
  GtkWidget *button =
    game_button_new(tutor, entry, GTK_ORIENTATION_VERTICAL, styled(words, "beside-menu"));
  set_spoken_description(button, when);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", styled(button, "opening"), NULL);

  GameCard *card = g_object_new(game_card_get_type(), "child", overlay, NULL);
  card->tutor = tutor;
  card->entry =
    (GameEntry){.path = g_strdup(entry->path), .name = g_strdup(entry->name), .date = entry->date};
  card->language = language_current();
  card->menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "halign",
                            GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  g_autofree char *purpose = g_strdup_printf(_("Rename, copy or remove “%s”"), entry->name);
  set_spoken_name(card->menu, purpose);
  set_tooltip(card->menu, purpose);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(card->menu), fill_menu, card, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), styled(card->menu, "flat"));
  return GTK_WIDGET(card);
}
