/* The lesson browser: a way in for newcomers, search by symptom, and the lessons by chapter. */
#include "ui/browser/browser.h"
#include "tutor/words/search.h"
#include "ui/browser/games-parts.h"

G_DECLARE_FINAL_TYPE(Browser, browser, REBOTE, BROWSER, AdwBin)

struct _Browser {
  AdwBin parent;
  Tutor *tutor;
  GtkWidget *search, *results, *course;
  CourseSearch *index; /* NULL until somebody searches, so that starting does not wait for it */
};

G_DEFINE_FINAL_TYPE(Browser, browser, ADW_TYPE_BIN)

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

static void forget_index(Browser *browser)
{
  g_clear_pointer(&browser->index, search_free);
}

static void add_results(Browser *browser, const char *query)
{
  if (!browser->index)
    browser->index = search_new(browser->tutor->library);
  g_autoptr(GPtrArray) steps = search_steps(browser->index, query);
  for (guint i = 0; i < steps->len; i++)
    gtk_box_append(GTK_BOX(browser->results), result_new(steps->pdata[i]));
  if (steps->len == 0)
    gtk_box_append(GTK_BOX(browser->results),
                   saying(paragraph(""), "label",
                          N_("No step fits those words. Try saying what you see the game do.")));
}

static void show_results(Browser *browser)
{
  const char *query = gtk_editable_get_text(GTK_EDITABLE(browser->search));
  box_clear(browser->results);
  if (query[0] != '\0')
    add_results(browser, query);
  gtk_widget_set_visible(browser->results, query[0] != '\0');
  gtk_widget_set_visible(browser->course, query[0] == '\0');
}

static void open_best_result(Browser *browser)
{
  GtkWidget *best = gtk_widget_get_first_child(browser->results);
  if (GTK_IS_BUTTON(best))
    g_signal_emit_by_name(best, "clicked");
}

static void update(void *data, Changes changes)
{
  Browser *browser = data;
  if (changes & CHANGED_LIBRARY)
    forget_index(browser);
  if (changes & (CHANGED_LIBRARY | CHANGED_LANGUAGE))
    show_results(browser);
}

void browser_start_search(GtkWidget *browser)
{
  gtk_widget_grab_focus(REBOTE_BROWSER(browser)->search);
}

static void browser_dispose(GObject *object)
{
  forget_index(REBOTE_BROWSER(object));
  G_OBJECT_CLASS(browser_parent_class)->dispose(object);
}

static void browser_class_init(BrowserClass *class)
{
  G_OBJECT_CLASS(class)->dispose = browser_dispose;
}

static void browser_init(G_GNUC_UNUSED Browser *self)
{
}

GtkWidget *browser_new(Tutor *tutor)
{
  GtkWidget *column = styled(COLUMN(12, NULL), "browser");
  GtkWidget *page = scrolling(no_wider_than(column, 86));
  Browser *browser = g_object_new(browser_get_type(), "child", page, NULL);
  browser->tutor = tutor;
  browser->search =
    saying(named(gtk_search_entry_new(), N_("Search by symptom")), "placeholder-text",
           N_("What is your game doing wrong? Try “stuck” or “goes through”"));
  browser->results = COLUMN(6, NULL);
  GtkWidget *ways = ways_new(tutor);
  GtkWidget *contents = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  browser->course =
    COLUMN(6, ways, games_row_new(tutor), contents, chapters_new(tutor, contents, ways));
  GtkWidget *welcome =
    saying(paragraph("title-2"), "label", N_("See how games work, and why they break"));
  GtkWidget *top = ROW(12, beside_others(welcome), centred(browser->search));
  gtk_box_set_homogeneous(GTK_BOX(top), TRUE);
  gtk_box_append(GTK_BOX(column), top);
  gtk_box_append(GTK_BOX(column), browser->results);
  gtk_box_append(GTK_BOX(column), browser->course);

  g_signal_connect_swapped(browser->search, "changed", G_CALLBACK(show_results), browser);
  g_signal_connect_swapped(browser->search, "activate", G_CALLBACK(open_best_result), browser);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_LIBRARY, update, browser);
  update(browser, CHANGED_LANGUAGE);
  return GTK_WIDGET(browser);
}
