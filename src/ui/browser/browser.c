/* The lesson browser: a way in for newcomers, search by symptom, and the lessons by chapter. */
#include "tutor/words/search.h"
#include "ui/panes.h"

enum {
  MOST_RESULTS = 12,
};

typedef struct {
  Tutor *tutor;
  GtkWidget *page, *start, *search, *results, *chapters;
  GtkWidget *cards; /* of the latest chapter */
  const char *chapter;
  guint next_shelf;
  guint filler;
  bool stale;
} Browser;

static void start_chapter(Browser *browser, const char *title)
{
  GtkWidget *heading = paragraph("title-2 chapter");
  label_set(heading, "%s", title);
  browser->chapter = title;
  browser->cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "homogeneous", TRUE, "max-children-per-line", 4, "row-spacing", 8,
                                "column-spacing", 8, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(browser->chapters), heading);
  gtk_box_append(GTK_BOX(browser->chapters), styled(browser->cards, "cards"));
}

/* Cards come a few at a time, so that the window answers at once however many lessons there are. */
static gboolean add_cards(void *data)
{
  Browser *browser = data;
  Library *library = browser->tutor->library;
  if (library_read_one_more(library))
    return G_SOURCE_CONTINUE;
  const GPtrArray *shelves = library_shelves(library);
  guint last = MIN(shelves->len, browser->next_shelf + MAX(4, browser->next_shelf / 4));
  for (; browser->next_shelf < last; browser->next_shelf++) {
    const Shelf *shelf = shelves->pdata[browser->next_shelf];
    const char *title = shelf->lesson && shelf->in_course
                          ? library_chapter_title(library, shelf->lesson->chapter)
                          : NULL;
    if (!title)
      title = shelf->lesson ? _("Your lessons") : _("Lessons that need mending");
    if (title != browser->chapter)
      start_chapter(browser, title);
    GtkWidget *card = lesson_card_new(browser->tutor, shelf);
    gtk_flow_box_append(GTK_FLOW_BOX(browser->cards), card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
  }
  if (browser->next_shelf < shelves->len)
    return G_SOURCE_CONTINUE;
  browser->filler = 0;
  return G_SOURCE_REMOVE;
}

static void stop_filling(Browser *browser)
{
  browser->stale |= browser->filler != 0;
  g_clear_handle_id(&browser->filler, g_source_remove);
}

static GtkWidget *result_new(const Step *step)
{
  GtkWidget *label = NULL;
  GtkWidget *button = wordy_button(&label);
  g_autofree char *markup = g_strdup_printf("<b>%s%s</b>  ·  %s", step->bug ? "✗ " : "",
                                            step_passage(step, NULL)->title_markup,
                                            lesson_passage(step->lesson)->title_markup);
  paragraph_show(label, markup);
  button_opens_step(button, step);
  return button;
}

static void show_results(Browser *browser)
{
  const char *query = gtk_editable_get_text(GTK_EDITABLE(browser->search));
  g_autoptr(GPtrArray) steps = search_steps(browser->tutor->library, query, MOST_RESULTS);
  box_clear(browser->results);
  for (guint i = 0; i < steps->len; i++)
    gtk_box_append(GTK_BOX(browser->results), result_new(steps->pdata[i]));
  if (steps->len == 0)
    gtk_box_append(GTK_BOX(browser->results),
                   gtk_label_new(_("Nothing found. Try saying what you see the game do.")));
  gtk_widget_set_visible(browser->results, query[0] != '\0');
  gtk_widget_set_visible(browser->chapters, query[0] == '\0');
}

static void open_best_result(Browser *browser)
{
  GtkWidget *best = gtk_widget_get_first_child(browser->results);
  if (GTK_IS_BUTTON(best))
    g_signal_emit_by_name(best, "clicked");
}

static void fill_if_stale(Browser *browser)
{
  if (!browser->stale || !gtk_widget_get_mapped(browser->page))
    return;
  stop_filling(browser);
  box_clear(browser->chapters);
  browser->chapter = NULL;
  browser->next_shelf = 0;
  browser->stale = false;
  browser->filler = g_idle_add(add_cards, browser);
  gtk_button_set_label(GTK_BUTTON(browser->start),
                       browser->tutor->step ? _("▶ Carry on") : _("▶ Start the first lesson"));
  show_results(browser);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  Browser *browser = data;
  browser->stale = true;
  fill_if_stale(browser);
}

void browser_start_search(GtkWidget *browser)
{
  gtk_widget_grab_focus(((Browser *)state_of(browser))->search);
}

GtkWidget *browser_new(Tutor *tutor)
{
  GtkWidget *column = styled(COLUMN(12, NULL), "browser");
  GtkWidget *page = scrolling(no_wider_than(column, 82));
  Browser *browser = STATE_OF(page, Browser);
  *browser = (Browser){
    .tutor = tutor,
    .page = page,
    .start = centred(styled(button_for_action(NULL, "win.start"), "suggested-action pill")),
    .search = saying(named(gtk_search_entry_new(), N_("Search by symptom")), "placeholder-text",
                     N_("What is your game doing wrong? Try “stuck” or “goes through”")),
    .results = COLUMN(6, NULL),
    .chapters = COLUMN(8, NULL),
    .stale = true,
  };
  GtkWidget *welcome = COLUMN(
    4, saying(paragraph("title-1"), "label", N_("See how games work, and why they break")),
    saying(paragraph("quiet"), "label",
           N_("Every classic bug runs for real beside its fix. Go in order, or jump anywhere.")));
  gtk_box_append(GTK_BOX(column), ROW(18, widened(welcome), browser->start));
  gtk_box_append(GTK_BOX(column), browser->search);
  gtk_box_append(GTK_BOX(column), browser->results);
  gtk_box_append(GTK_BOX(column), browser->chapters);

  g_signal_connect_swapped(browser->search, "changed", G_CALLBACK(show_results), browser);
  g_signal_connect_swapped(browser->search, "activate", G_CALLBACK(open_best_result), browser);
  g_signal_connect_data(page, "map", G_CALLBACK(fill_if_stale), browser, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(page, "unmap", G_CALLBACK(stop_filling), browser);
  tutor_observe(tutor, CHANGED_PROGRESS | CHANGED_LIBRARY | CHANGED_LANGUAGE, update, browser);
  return page;
}
