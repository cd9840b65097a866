#include "ui/widgets/passages.h"

#include "lesson/markup.h"
#include "ui/widgets/labels.h"

static void show_piece(GtkWidget *label, const char *markup)
{
  /* A whole empty line between paragraphs is too much for a narrow column. */
  g_autoptr(GString) tighter = g_string_new(markup);
  g_string_replace(tighter, "\n\n", "\n<span size=\"40%\">\n</span>", 0);
  if (!g_str_equal(gtk_label_get_label(GTK_LABEL(label)), tighter->str))
    gtk_label_set_markup(GTK_LABEL(label), tighter->str);
}

/* The label under this one in its box, which looks the same and carries on its text. */
static GtkWidget *sequel_of(GtkWidget *label, GtkWidget *first)
{
  GtkWidget *sequel = g_object_get_data(G_OBJECT(label), "sequel");
  if (sequel)
    return sequel;
  sequel = paragraph("");
  g_auto(GStrv) classes = gtk_widget_get_css_classes(first);
  gtk_widget_set_css_classes(sequel, (const char **)classes);
  g_object_bind_property(first, "visible", sequel, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(label)), sequel, label);
  g_object_set_data(G_OBJECT(label), "sequel", sequel);
  return sequel;
}

static void remove_sequels(GtkWidget *label)
{
  GtkWidget *sequel = g_object_steal_data(G_OBJECT(label), "sequel");
  while (sequel) {
    GtkWidget *next = g_object_get_data(G_OBJECT(sequel), "sequel");
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(label)), sequel);
    sequel = next;
  }
}

void paragraph_show(GtkWidget *label, const char *markup)
{
  g_auto(GStrv) pieces = markup_in_pieces(markup ? markup : "");
  show_piece(label, pieces[0]);
  gtk_widget_set_visible(label, pieces[0][0] != '\0');

  GtkWidget *last = label;
  for (char **piece = pieces + 1; *piece && GTK_IS_BOX(gtk_widget_get_parent(label)); piece++) {
    last = sequel_of(last, label);
    show_piece(last, *piece);
  }
  remove_sequels(last);
}
