#include "ui/browser/games-parts.h"

GtkWidget *game_button_new(Tutor *tutor, const GameEntry *entry, GtkOrientation orientation,
                           GtkWidget *words)
{
  g_autofree char *source = games_read(progress_games(tutor->progress), entry->path, NULL);
  GtkWidget *inside =
    box_of(orientation, 6, (GtkWidget *[]){game_picture_new(source), words, NULL});
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", inside, NULL);
  set_spoken_name(button, entry->name);
  button_set_target(button, "win.open-game", g_variant_new_bytestring(entry->path));
  return styled(button, "flat wordy");
}

GtkWidget *game_grid_new(void)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "max-children-per-line", 4, "row-spacing", 8,
                                 "column-spacing", 8, "halign", GTK_ALIGN_START, NULL);
  return styled(with_passing_cells(grid), "cards");
}

void game_grid_insert(GtkWidget *grid, GtkWidget *card, int place)
{
  gtk_flow_box_insert(GTK_FLOW_BOX(grid), styled(card, "panel game-card"), place);
  gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
}

GtkWidget *new_game_button_new(void)
{
  return centred(
    styled(button_for_action(N_("+ New Game"), "win.page::starters"), "suggested-action"));
}

void button_starts_game(GtkWidget *button, const char *name, const char *source)
{
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ss)", name, source);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.new-game");
}

char *game_date_in_words(const GameEntry *entry)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(entry->date / G_USEC_PER_SEC);
  g_autofree char *today = g_date_time_format(now, "%F");
  g_autofree char *day = g_date_time_format(date ? date : now, "%F");
  g_autofree char *time = g_date_time_format(date ? date : now, "%R");
  return g_str_equal(day, today) ? g_strdup_printf(_("Today at %s"), time) : g_steal_pointer(&day);
}

typedef struct {
  Tutor *tutor;
  void (*refresh)(GtkWidget *widget);
  GSignalGroup *games;
  guint waiting;
} GamesFollower;

static GamesFollower *follower_of(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), "games-follower");
}

static void stop_waiting(GtkWidget *widget)
{
  g_clear_handle_id(&follower_of(widget)->waiting, g_source_remove);
}

static void refresh_now(void *widget)
{
  GamesFollower *follower = follower_of(widget);
  stop_waiting(widget);
  g_signal_group_set_target(follower->games, progress_games(follower->tutor->progress));
  follower->refresh(widget);
}

/* An import brings many games at once, and a card's own menu may be what is changing them. */
static void refresh_soon(void *widget)
{
  GamesFollower *follower = follower_of(widget);
  if (gtk_widget_get_mapped(widget) && !follower->waiting)
    follower->waiting = g_idle_add_once(refresh_now, widget);
}

static void on_tutor_changed(void *widget, G_GNUC_UNUSED Changes changes)
{
  refresh_soon(widget);
}

static void games_follower_free(void *follower)
{
  g_object_unref(((GamesFollower *)follower)->games);
  g_free(follower);
}

void games_follow(Tutor *tutor, GtkWidget *widget, void (*refresh)(GtkWidget *widget))
{
  GamesFollower *follower = g_new(GamesFollower, 1);
  *follower = (GamesFollower){
    .tutor = tutor, .refresh = refresh, .games = g_signal_group_new(games_get_type())};
  g_object_set_data_full(G_OBJECT(widget), "games-follower", follower, games_follower_free);
  g_signal_group_connect_swapped(follower->games, "changed", G_CALLBACK(refresh_soon), widget);
  g_signal_connect_after(widget, "map", G_CALLBACK(refresh_now), NULL);
  g_signal_connect(widget, "unmap", G_CALLBACK(stop_waiting), NULL);
  play_observe(tutor->play, CHANGED_PROGRESS | CHANGED_LANGUAGE, on_tutor_changed, widget);
}
