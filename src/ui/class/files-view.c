/* The files that were passed over or added together, each by name. */
#include "ui/class/views.h"

G_DECLARE_FINAL_TYPE(FilesView, files_view, REBOTE, FILES_VIEW, GtkBox)

struct _FilesView {
  GtkBox parent;
  ClassPage *page;
  GtkWidget *summary;
  GtkStringList *notes;
};

G_DEFINE_FINAL_TYPE(FilesView, files_view, GTK_TYPE_BOX)

static void refresh(GtkWidget *widget)
{
  FilesView *view = REBOTE_FILES_VIEW(widget);
  const GPtrArray *notes = view->page->class->notes;
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  for (guint i = 0; i < notes->len; i++) {
    g_autofree char *valid = g_utf8_make_valid(notes->pdata[i], -1);
    g_strv_builder_add(lines, valid);
  }
  strings_become(view->notes, lines);
  label_set(view->summary, "%s",
            notes->len > 0 ? _("These did not stop the rest from being read.")
                           : _("No file was passed over."));
}

static void files_view_class_init(G_GNUC_UNUSED FilesViewClass *class)
{
}

static void files_view_init(G_GNUC_UNUSED FilesView *self)
{
}

GtkWidget *files_view_new(ClassPage *page)
{
  GtkWidget *column = column_of_type(files_view_get_type(), 8);
  FilesView *view = REBOTE_FILES_VIEW(column);
  view->page = page;
  view->summary = paragraph("");
  view->notes = gtk_string_list_new(NULL);
  GtkWidget *list =
    text_list_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(view->notes))));
  gtk_box_append(GTK_BOX(column), view->summary);
  gtk_box_append(GTK_BOX(column), list_scroller_new(named(list, N_("Files"))));
  class_page_follow(page, column, refresh);
  return column;
}
