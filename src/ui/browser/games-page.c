/* All the learner's games, the last changed first. Cards are made only as they are scrolled to. */
#include "ui/browser/games-parts.h"

enum {
  CARDS_AT_A_TIME = 24,
  CARDS_IN_A_FRAME = 4,
};

G_DECLARE_FINAL_TYPE(GamesPage, games_page, REBOTE, GAMES_PAGE, AdwBin)

struct _GamesPage {
  AdwBin parent;
  Tutor *tutor;
  guint card_count, most_cards;
  GtkWidget *new_game, *none, *grid, *more, *removed, *removed_list;
};

G_DEFINE_FINAL_TYPE(GamesPage, games_page, ADW_TYPE_BIN)

static GtkWidget *card_at(const GamesPage *page, int place)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(page->grid), place);
  return child ? gtk_flow_box_child_get_child(child) : NULL;
}

static gboolean is_card_of(const void *entry, const void *card)
{
  return game_card_shows((GtkWidget *)card, entry);
}

/* The cards that stay keep their pictures, their order and the focus. */
static void show_cards(GamesPage *page, GPtrArray *entries)
{
  int lost_focus_at = -1;
  for (int place = 0; card_at(page, place);) {
    GtkWidget *card = card_at(page, place);
    if (g_ptr_array_find_with_equal_func(entries, card, is_card_of, NULL)) {
      place++;
      continue;
    }
    /* A menu that closed later would hand the focus back to a card that is gone. */
    game_card_close_menu(card);
    if (gtk_widget_get_focus_child(card)) {
      lost_focus_at = place;
      gtk_widget_grab_focus(page->new_game);
    }
    gtk_flow_box_remove(GTK_FLOW_BOX(page->grid), card);
  }
  for (int place = 0; place < (int)entries->len; place++)
    if (!card_at(page, place) || !game_card_shows(card_at(page, place), entries->pdata[place]))
      game_grid_insert(page->grid, game_card_new(page->tutor, entries->pdata[place]), place);
  if (lost_focus_at >= 0 && card_at(page, lost_focus_at))
    gtk_widget_child_focus(card_at(page, lost_focus_at), GTK_DIR_TAB_FORWARD);
}

static GtkWidget *removed_row_new(const GameEntry *entry)
{
  g_autofree char *when = game_date_in_words(entry);
  g_autofree char *purpose = g_strdup_printf(_("Restore “%s”"), entry->name);
  GtkWidget *button = styled(gtk_button_new_with_label(purpose), "small");
  button_set_target(button, "win.restore-game", g_variant_new_bytestring(entry->path));
  return ROW(12, button, styled(gtk_label_new(when), "quiet caption"));
}

static void show_removed(GamesPage *page)
{
  g_autoptr(GPtrArray) entries = games_list_removed(progress_games(page->tutor->progress));
  if (gtk_widget_get_focus_child(page->removed_list))
    gtk_widget_grab_focus(entries->len > 0 ? page->removed : page->new_game);
  box_clear(page->removed_list);
  g_autofree char *label = g_strdup_printf(_("Removed games (%u)"), entries->len);
  g_object_set(page->removed, "label", label, "visible", entries->len > 0, NULL);
  set_spoken_name(page->removed, label);
  if (gtk_expander_get_expanded(GTK_EXPANDER(page->removed)))
    for (guint i = 0; i < entries->len; i++)
      gtk_box_append(GTK_BOX(page->removed_list), removed_row_new(entries->pdata[i]));
}

static void refresh(GtkWidget *widget)
{
  GamesPage *page = REBOTE_GAMES_PAGE(widget);
  g_autoptr(GPtrArray) entries = games_list(progress_games(page->tutor->progress));
  guint wanted = MIN(entries->len, page->most_cards);
  page->card_count = MIN(wanted, page->card_count + CARDS_IN_A_FRAME);
  bool has_more = wanted < entries->len && page->card_count >= CARDS_AT_A_TIME;
  g_ptr_array_set_size(entries, (int)page->card_count);
  show_cards(page, entries);
  if (page->card_count < wanted)
    after_next_frame(widget, refresh);
  gtk_widget_set_visible(page->none, entries->len == 0);
  gtk_widget_set_visible(page->more, has_more);
  show_removed(page);
}

static void show_more(GamesPage *page)
{
  page->most_cards += CARDS_AT_A_TIME;
  refresh(GTK_WIDGET(page));
}

static void on_edge_reached(GamesPage *page, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM && gtk_widget_get_visible(page->more))
    show_more(page);
}

static void games_page_class_init(G_GNUC_UNUSED GamesPageClass *class)
{
}

static void games_page_init(GamesPage *self)
{
  self->most_cards = CARDS_AT_A_TIME;
}

GtkWidget *games_page_new(Tutor *tutor)
{
  GamesPage *page = g_object_new(games_page_get_type(), NULL);
  page->tutor = tutor;
  page->new_game = new_game_button_new();
  page->none = saying(paragraph("quiet"), "label",
                      N_("You have no games yet. Press New Game: you can start from one that "
                         "already works, and make it your own."));
  page->grid = game_grid_new();
  page->more = button_calling(N_("Show More Games"), G_CALLBACK(show_more), page);
  page->removed_list = styled(COLUMN(6, NULL), "page");
  page->removed = g_object_new(GTK_TYPE_EXPANDER, "child", page->removed_list, NULL);
  g_signal_connect_swapped(page->removed, "notify::expanded", G_CALLBACK(show_removed), page);

  GtkWidget *top =
    ROW(8, widened(saying(paragraph("title-1"), "label", N_("My games"))), page->new_game,
        centred(button_for_action(N_("Open a Game's File…"), "win.open::game")));
  GtkWidget *column = COLUMN(12, top, page->none, page->removed, page->grid, page->more);
  GtkWidget *scroller = scrolling(no_wider_than(styled(column, "browser"), 86));
  g_signal_connect_swapped(scroller, "edge-reached", G_CALLBACK(on_edge_reached), page);
  adw_bin_set_child(ADW_BIN(page), scroller);
  games_follow(tutor, GTK_WIDGET(page), refresh);
  return GTK_WIDGET(page);
}
