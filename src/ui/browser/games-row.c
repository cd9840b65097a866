/* My games in the browser, in one slim row: the last few, the way to the rest, and New Game. */
#include "ui/browser/games-parts.h"

enum {
  MOST_GAMES = 3,
};

G_DECLARE_FINAL_TYPE(GamesRow, games_row, REBOTE, GAMES_ROW, GtkBox)

struct _GamesRow {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *invitation, *latest, *all;
};

G_DEFINE_FINAL_TYPE(GamesRow, games_row, GTK_TYPE_BOX)

static void refresh(GtkWidget *widget)
{
  GamesRow *row = REBOTE_GAMES_ROW(widget);
  g_autoptr(GPtrArray) entries = games_list(progress_games(row->tutor->progress));
  if (gtk_widget_get_focus_child(row->latest))
    gtk_widget_grab_focus(row->all);
  box_clear(row->latest);
  for (guint i = 0; i < MIN(entries->len, MOST_GAMES); i++) {
    const GameEntry *entry = entries->pdata[i];
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", entry->name, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
    gtk_box_append(GTK_BOX(row->latest),
                   game_button_new(row->tutor, entry, GTK_ORIENTATION_HORIZONTAL, name));
  }
  gtk_widget_set_visible(row->invitation, entries->len == 0);
  gtk_widget_set_visible(row->latest, entries->len > 0);
  g_autofree char *all =
    entries->len > 0 ? g_strdup_printf(_("My games (%u)"), entries->len) : g_strdup(_("My games"));
  gtk_button_set_label(GTK_BUTTON(row->all), all);
}

static void games_row_class_init(G_GNUC_UNUSED GamesRowClass *class)
{
}

static void games_row_init(G_GNUC_UNUSED GamesRow *self)
{
}

GtkWidget *games_row_new(Tutor *tutor)
{
  GtkWidget *box = styled(row_of_type(games_row_get_type(), 8), "panel games-row");
  GamesRow *row = REBOTE_GAMES_ROW(box);
  row->tutor = tutor;
  row->all = centred(button_for_action(NULL, "win.page::games"));
  row->latest = widened(ROW(4, NULL));
  row->invitation = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(box), new_game_button_new());
  gtk_box_append(GTK_BOX(box), saying(row->invitation, "label",
                                      N_("Make a game of your own, and send it to a friend.")));
  gtk_box_append(GTK_BOX(box), row->latest);
  gtk_box_append(GTK_BOX(box), row->all);
  games_follow(tutor, box, refresh);
  return box;
}
