/* The class's games, to play and to read. None is added to the teacher's own. */
#include "ui/class/class-stage.h"
#include "ui/class/views.h"
#include "ui/code/listing.h"

enum {
  LIST_WIDTH = 230,
};

G_DECLARE_FINAL_TYPE(GamesView, games_view, REBOTE, GAMES_VIEW, GtkBox)

struct _GamesView {
  GtkBox parent;
  ClassPage *page;
  guint edition;
  GArray *games; /* of PageGame, which are the pupils' own, and last as long as that edition */
  GtkStringList *titles;
  GtkSingleSelection *selection;
  bool is_listing;      /* so a change in the selection is not the teacher's */
  char *title, *source; /* of the one on the stage */
  GtkWidget *heading, *buttons, *shows_code;
  Listing *listing;
  ClassStage *stage;
};

G_DEFINE_FINAL_TYPE(GamesView, games_view, GTK_TYPE_BOX)

static void show_chosen(GamesView *view)
{
  if (view->is_listing)
    return;
  guint place = gtk_single_selection_get_selected(view->selection);
  gtk_widget_set_sensitive(view->buttons, place < view->games->len);
  const PageGame *game =
    place < view->games->len ? &g_array_index(view->games, PageGame, place) : NULL;
  const char *title =
    game ? gtk_string_list_get_string(view->titles, place) : _("Nobody has a game yet.");
  const char *source = game ? game->source : "";
  if (g_strcmp0(title, view->title) == 0 && g_strcmp0(source, view->source) == 0)
    return;
  g_free(view->title);
  g_free(view->source);
  view->title = g_strdup(title);
  view->source = g_strdup(source);
  label_set(view->heading, "%s", title);
  listing_show(view->listing, NULL, source);
  listing_set_spoken(view->listing, _("Their code"), "");
  if (game)
    class_stage_load_game(view->stage, game->title, source);
  else
    class_stage_show_trouble(view->stage, NULL);
}

static void refresh(GtkWidget *widget)
{
  GamesView *view = REBOTE_GAMES_VIEW(widget);
  const Class *class = view->page->class;
  if (view->edition == view->page->edition)
    return;
  view->edition = view->page->edition;
  g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
  g_array_set_size(view->games, 0);
  guint chosen = 0;
  for (guint i = 0; i < class->pupils->len; i++) {
    const GArray *games = class_pupil(class, i)->games;
    for (guint j = 0; j < games->len; j++) {
      const PageGame *game = &g_array_index(games, PageGame, j);
      g_autofree char *title = g_strdup_printf("%s: %s", game->author, game->title);
      if (g_strcmp0(title, view->title) == 0)
        chosen = view->games->len;
      g_strv_builder_add(titles, title);
      g_array_append_vals(view->games, game, 1);
    }
  }
  view->is_listing = true;
  strings_become(view->titles, titles);
  gtk_single_selection_set_selected(view->selection, chosen);
  view->is_listing = false;
  show_chosen(view);
}

static void play_chosen(GamesView *view)
{
  guint place = gtk_single_selection_get_selected(view->selection);
  class_stage_load_game(view->stage, g_array_index(view->games, PageGame, place).title,
                        view->source);
  class_stage_play(view->stage);
}

static void games_view_finalize(GObject *object)
{
  GamesView *view = REBOTE_GAMES_VIEW(object);
  g_array_unref(view->games);
  g_free(view->title);
  g_free(view->source);
  G_OBJECT_CLASS(games_view_parent_class)->finalize(object);
}

static void games_view_class_init(GamesViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = games_view_finalize;
}

static void games_view_init(GamesView *self)
{
  self->games = g_array_new(FALSE, FALSE, sizeof(PageGame));
}

static GtkWidget *list_new(GamesView *view)
{
  view->titles = gtk_string_list_new(NULL);
  view->selection = gtk_single_selection_new(G_LIST_MODEL(view->titles));
  GtkWidget *list = named(text_list_new(GTK_SELECTION_MODEL(view->selection)), N_("Games"));
  g_signal_connect_object(view->selection, "notify::selected", G_CALLBACK(show_chosen), view,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(play_chosen), view);
  GtkWidget *scroller = list_scroller_new(list);
  gtk_widget_set_size_request(scroller, LIST_WIDTH, -1);
  return steady(scroller);
}

GtkWidget *games_view_new(ClassPage *page)
{
  GtkWidget *row = row_of_type(games_view_get_type(), 12);
  GamesView *view = REBOTE_GAMES_VIEW(row);
  view->page = page;
  view->stage = class_stage_new();
  view->listing = REBOTE_LISTING(listing_new(view->stage->play));
  view->heading = widened(one_line_new("title-4"));
  view->shows_code = saying(gtk_toggle_button_new(), "label", N_("Their code"));
  view->buttons =
    ROW(6, view->shows_code,
        styled(button_calling(N_("▶ Play"), G_CALLBACK(play_chosen), view), "suggested-action"));
  gtk_widget_set_vexpand(GTK_WIDGET(view->listing), TRUE);
  GtkWidget *code = steady(styled(COLUMN(0, GTK_WIDGET(view->listing)), "panel code-pane"));
  GtkWidget *halves = halves_new(code, GTK_WIDGET(view->stage));
  g_object_bind_property(view->shows_code, "active", gtk_widget_get_first_child(halves), "visible",
                         G_BINDING_SYNC_CREATE);
  gtk_box_append(GTK_BOX(row), list_new(view));
  gtk_box_append(GTK_BOX(row), widened(beside_others(
                                 COLUMN(8, steady(ROW(6, view->heading, view->buttons)), halves))));
  class_page_follow(page, row, refresh);
  return row;
}
