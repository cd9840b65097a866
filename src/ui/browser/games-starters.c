/* The page that New Game leads to: a card for each game that a new one can begin as. */
#include "ui/browser/games-parts.h"
#include "workshop/lesson-starters.h"

G_DECLARE_FINAL_TYPE(StartersPage, starters_page, REBOTE, STARTERS_PAGE, AdwBin)

struct _StartersPage {
  AdwBin parent;
  Tutor *tutor;
  GtkWidget *grid;
  guint next_shelf, worker;
};

G_DEFINE_FINAL_TYPE(StartersPage, starters_page, ADW_TYPE_BIN)

static GtkWidget *choice_new(const Starter *starter, const char *name)
{
  GtkWidget *title = paragraph("title-4"), *description = paragraph("");
  g_object_set(title, "label", starter->title, "max-width-chars", 1, NULL);
  g_object_set(description, "label", starter->description, "max-width-chars", 1, NULL);
  GtkWidget *button =
    g_object_new(GTK_TYPE_BUTTON, "child",
                 COLUMN(6, game_picture_new(starter->source), title, description), NULL);
  set_spoken_name(button, starter->title);
  set_spoken_description(button, starter->description);
  button_starts_game(button, name, starter->source);
  return g_object_new(ADW_TYPE_BIN, "child", styled(button, "flat wordy opening"), NULL);
}

/* Reading a lesson's game takes a moment, so they come one at a time. */
static gboolean add_a_lessons_game(void *data)
{
  StartersPage *page = data;
  if (library_read_one_more(page->tutor->library))
    return G_SOURCE_CONTINUE;
  const GPtrArray *shelves = library_shelves(page->tutor->library);
  if (page->next_shelf >= shelves->len) {
    page->worker = 0;
    return G_SOURCE_REMOVE;
  }
  const Lesson *lesson = ((const Shelf *)shelves->pdata[page->next_shelf++])->lesson;
  Starter *starter = lesson && lesson_offers_own_game(lesson) ? starter_of_lesson(lesson) : NULL;
  if (starter) {
    game_grid_insert(page->grid, choice_new(starter, starter->title), -1);
    starter_free(starter);
  }
  return G_SOURCE_CONTINUE;
}

static void stop_work(StartersPage *page)
{
  g_clear_handle_id(&page->worker, g_source_remove);
}

static void start_work(StartersPage *page)
{
  if (!page->worker && gtk_widget_get_mapped(GTK_WIDGET(page)))
    page->worker = g_idle_add(add_a_lessons_game, page);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  StartersPage *page = data;
  page->grid = game_grid_new();
  g_autoptr(GPtrArray) starters = starters_built_in();
  for (guint i = 0; i < starters->len; i++) {
    const Starter *starter = starters->pdata[i];
    game_grid_insert(page->grid, choice_new(starter, i == 0 ? _("My game") : starter->title), -1);
  }
  GtkWidget *title = saying(paragraph("title-1"), "label", N_("What shall your game start as?"));
  GtkWidget *advice = saying(paragraph("quiet"), "label",
                             N_("You get a copy of your own, and can change any line of it."));
  GtkWidget *column = styled(COLUMN(12, COLUMN(4, title, advice), page->grid), "browser");
  adw_bin_set_child(data, scrolling(no_wider_than(column, 86)));
  page->next_shelf = 0;
  start_work(page);
}

static void starters_page_class_init(G_GNUC_UNUSED StartersPageClass *class)
{
}

static void starters_page_init(G_GNUC_UNUSED StartersPage *self)
{
}

GtkWidget *starters_page_new(Tutor *tutor)
{
  StartersPage *page = g_object_new(starters_page_get_type(), NULL);
  page->tutor = tutor;
  g_signal_connect_after(GTK_WIDGET(page), "map", G_CALLBACK(start_work), NULL);
  g_signal_connect(GTK_WIDGET(page), "unmap", G_CALLBACK(stop_work), NULL);
  play_observe(tutor->play, CHANGED_LANGUAGE | CHANGED_LIBRARY, update, page);
  update(page, 0);
  return GTK_WIDGET(page);
}
