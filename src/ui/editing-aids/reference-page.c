#include "ui/editing-aids/reference-page.h"

#include "game/frame.h"
#include "platform/display/desktop.h"
#include "ui/editing-aids/example-card.h"
#include "ui/editing-aids/swatch.h"
#include "ui/shortcuts.h"
#include "workshop/writing/reference.h"

enum {
  /* Making all the rows and laying them out would take several frames. */
  ROWS_IN_A_FRAME = 5,
};

G_DECLARE_FINAL_TYPE(ReferencePage, reference_page, REBOTE, REFERENCE_PAGE, GtkBox)

struct _ReferencePage {
  GtkBox parent;
  CodeEditor *editor;
  GtkWidget *search, *list, *nothing_found;
  GtkWidget *headings[TOPIC_COUNT];
  GPtrArray *rows; /* a column for each of reference_rows, as far as they have been needed */
  GtkWidget *card; /* under the row that is open; or NULL */
  int open_row;
  guint rows_ready, filler; /* the rest stay hidden, until a tick callback gets to them */
};

G_DEFINE_FINAL_TYPE(ReferencePage, reference_page, GTK_TYPE_BOX)

static void close_page(ReferencePage *page)
{
  g_signal_emit_by_name(page, "closed");
}

static void on_row_clicked(ReferencePage *page, GtkWidget *button);

static GtkWidget *colour_chart(void)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-homogeneous", TRUE, NULL);
  for (int i = 0; i < NAMED_COLOUR_COUNT; i++)
    gtk_grid_attach(GTK_GRID(grid),
                    ROW(6, swatch_new(named_colours[i].colour, named_colours[i].letter),
                        styled(gtk_label_new(named_colours[i].name), "code monospace")),
                    i % 4, i / 4, 1, 1);
  return grid;
}

static GtkWidget *row_new(ReferencePage *page, const ReferenceRow *row)
{
  GtkWidget *button = named(button_calling(NULL, G_CALLBACK(on_row_clicked), page), row->form);
  GtkWidget *words = COLUMN(1, saying(paragraph("monospace form"), "label", row->form),
                            saying(paragraph(""), "label", row->meaning));
  if (reference_row_lists_colours(row))
    gtk_box_append(GTK_BOX(words), colour_chart());
  gtk_button_set_child(
    GTK_BUTTON(button),
    ROW(6, widened(words),
        styled(gtk_image_new_from_icon_name("media-playback-start-symbolic"), "quiet")));
  set_index(button, (int)(row - reference_rows));
  return COLUMN(0, styled(button, "flat wordy"));
}

static void make_rows_up_to(ReferencePage *page, guint last)
{
  while (page->rows->len <= last) {
    const ReferenceRow *row = &reference_rows[page->rows->len];
    if (!page->headings[row->topic]) {
      page->headings[row->topic] = paragraph("title-4 reference-note");
      label_set(page->headings[row->topic], "%s", reference_topic_title(row->topic));
      gtk_widget_set_visible(page->headings[row->topic], FALSE);
      gtk_box_append(GTK_BOX(page->list), page->headings[row->topic]);
    }
    GtkWidget *column = row_new(page, row);
    gtk_widget_set_visible(column, FALSE);
    g_ptr_array_add(page->rows, column);
    gtk_box_append(GTK_BOX(page->list), column);
  }
}

static void close_row(ReferencePage *page)
{
  if (page->card)
    gtk_box_remove(page->rows->pdata[page->open_row], g_steal_pointer(&page->card));
}

static void open_row(ReferencePage *page, int index)
{
  close_row(page);
  make_rows_up_to(page, (guint)index);
  page->open_row = index;
  page->card = example_card_new(page->editor, &reference_rows[index].example);
  g_signal_connect_swapped(page->card, "inserted", G_CALLBACK(close_page), page);
  gtk_box_append(page->rows->pdata[index], page->card);
  scroll_into_view(page->rows->pdata[index]);
}

static void on_row_clicked(ReferencePage *page, GtkWidget *button)
{
  if (page->card && page->open_row == index_of(button))
    close_row(page);
  else
    open_row(page, index_of(button));
}

static void filter(ReferencePage *page)
{
  const char *words = gtk_editable_get_text(GTK_EDITABLE(page->search));
  bool topic_has_any[TOPIC_COUNT] = {0};
  bool has_any = false;
  guint shown = 0;
  for (guint i = 0; reference_rows[i].form; i++) {
    bool matches = reference_row_matches(&reference_rows[i], words);
    bool is_shown = matches && shown < page->rows_ready;
    if (is_shown)
      make_rows_up_to(page, i);
    if (i < page->rows->len)
      gtk_widget_set_visible(page->rows->pdata[i], is_shown);
    topic_has_any[reference_rows[i].topic] |= is_shown;
    has_any |= matches;
    shown += is_shown;
  }
  for (ReferenceTopic topic = 0; topic < TOPIC_COUNT; topic++)
    if (page->headings[topic])
      gtk_widget_set_visible(page->headings[topic], topic_has_any[topic]);
  gtk_widget_set_visible(page->nothing_found, !has_any);
}

static gboolean show_more_rows(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                               G_GNUC_UNUSED void *data)
{
  ReferencePage *page = REBOTE_REFERENCE_PAGE(widget);
  for (int i = 0; i < ROWS_IN_A_FRAME && reference_rows[page->rows_ready].form; i++)
    page->rows_ready++;
  filter(page);
  if (page->card)
    scroll_into_view(page->rows->pdata[page->open_row]);
  if (reference_rows[page->rows_ready].form)
    return G_SOURCE_CONTINUE;
  page->filler = 0;
  return G_SOURCE_REMOVE;
}

static void open_best_match(ReferencePage *page)
{
  const char *words = gtk_editable_get_text(GTK_EDITABLE(page->search));
  const ReferenceRow *named = reference_find(words);
  for (guint i = named ? (guint)(named - reference_rows) : 0; reference_rows[i].form; i++) {
    if (reference_row_matches(&reference_rows[i], words)) {
      open_row(page, (int)i);
      return;
    }
  }
}

void reference_page_show(GtkWidget *widget, const char *name)
{
  ReferencePage *page = REBOTE_REFERENCE_PAGE(widget);
  const ReferenceRow *row = name ? reference_find(name) : NULL;
  gtk_widget_grab_focus(page->search);
  if (row) {
    gtk_editable_set_text(GTK_EDITABLE(page->search), "");
    open_row(page, (int)(row - reference_rows));
  }
}

static void on_language_changed(void *data, G_GNUC_UNUSED Changes changes)
{
  ReferencePage *page = data;
  for (ReferenceTopic topic = 0; topic < TOPIC_COUNT; topic++)
    if (page->headings[topic])
      label_set(page->headings[topic], "%s", reference_topic_title(topic));
  page->rows_ready = 0;
  if (!page->filler)
    page->filler = gtk_widget_add_tick_callback(data, show_more_rows, NULL, NULL);
  filter(page);
  if (page->card)
    open_row(page, page->open_row);
}

static GtkWidget *list_new(ReferencePage *page)
{
  page->list = COLUMN(0, saying(paragraph("quiet reference-note"), "label",
                                N_("Click any line to see an example run.")));
  page->nothing_found = saying(paragraph("reference-note"), "label",
                               N_("Nothing here has those words. Try others, or look in Add… for "
                                  "things like jumping and lives."));
  return styled(COLUMN(0, page->list, page->nothing_found), "reference-list");
}

static void print(ReferencePage *page)
{
  gtk_widget_activate_action(GTK_WIDGET(page->editor), "win.save", "s", "library");
}

static gboolean on_escape(GtkWidget *page, G_GNUC_UNUSED GVariant *arguments,
                          G_GNUC_UNUSED void *data)
{
  close_page(REBOTE_REFERENCE_PAGE(page));
  return TRUE;
}

static gboolean on_find_key(GtkWidget *page, G_GNUC_UNUSED GVariant *arguments,
                            G_GNUC_UNUSED void *data)
{
  return gtk_widget_grab_focus(REBOTE_REFERENCE_PAGE(page)->search);
}

static void reference_page_finalize(GObject *object)
{
  g_ptr_array_unref(REBOTE_REFERENCE_PAGE(object)->rows);
  G_OBJECT_CLASS(reference_page_parent_class)->finalize(object);
}

static void reference_page_class_init(ReferencePageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = reference_page_finalize;
  g_signal_new("closed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void reference_page_init(ReferencePage *page)
{
  page->rows = g_ptr_array_new();
}

GtkWidget *reference_page_new(CodeEditor *editor)
{
  GtkWidget *column = column_of_type(reference_page_get_type(), 0);
  ReferencePage *page = REBOTE_REFERENCE_PAGE(column);
  const char *invitation = N_("Search the help");
  page->editor = editor;
  page->search =
    widened(named(saying(gtk_search_entry_new(), "placeholder-text", invitation), invitation));
  GtkWidget *close =
    explained(button_calling(NULL, G_CALLBACK(close_page), page), N_("Close the help"));
  gtk_button_set_icon_name(GTK_BUTTON(close), "window-close-symbolic");
  gtk_box_append(
    GTK_BOX(column),
    styled(ROW(6, page->search, button_calling(N_("PDF to print"), G_CALLBACK(print), page),
               styled(close, "flat")),
           "tools"));
  GtkWidget *window = scrolling(list_new(page));
  gtk_widget_set_vexpand(window, TRUE);
  gtk_box_append(GTK_BOX(column), window);

  g_signal_connect_swapped(page->search, "changed", G_CALLBACK(filter), page);
  g_signal_connect_swapped(page->search, "activate", G_CALLBACK(open_best_match), page);
  g_signal_connect_swapped(page->search, "stop-search", G_CALLBACK(close_page), page);
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "Escape", on_escape, NULL);
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "<Ctrl>f", on_find_key, NULL);
  play_observe(code_editor_play(editor), CHANGED_LANGUAGE, on_language_changed, page);
  on_language_changed(page, 0);
  return column;
}

static void destroy_window(void *window)
{
  gtk_window_destroy(window);
}

static void forget_window(GObject *editor)
{
  g_object_set_data(editor, "help-window", NULL);
}

void reference_window_show(CodeEditor *editor, const char *name)
{
  GtkWindow *window = g_object_get_data(G_OBJECT(editor), "help-window");
  if (!window) {
    GtkWidget *page = reference_page_new(editor);
    window = g_object_new(GTK_TYPE_WINDOW, "child", page, "transient-for",
                          gtk_widget_get_root(GTK_WIDGET(editor)), "hide-on-close", TRUE,
                          "default-width", 600, "default-height", 600, NULL);
    saying(GTK_WIDGET(window), "title", N_("Help with games"));
    g_object_set_data_full(G_OBJECT(editor), "help-window", window, destroy_window);
    g_signal_connect_swapped(page, "closed", G_CALLBACK(gtk_window_close), window);
    g_signal_connect_object(editor, "unmap", G_CALLBACK(forget_window), window, 0);
  }
  desktop_present(window);
  reference_page_show(gtk_window_get_child(window), name);
}
