#include "ui/prose/illustrated-text.h"

#include "print/illustration.h"
#include "ui/pane-kit.h"
#include "ui/widgets/passages.h"

enum {
  /* About as wide as the text's column ever is. */
  USUAL_WIDTH = 300,
};

/* The first child is the text up to any picture. The last is a box with all that follows. */
GtkWidget *illustrated_text_new(void)
{
  return COLUMN(12, paragraph("reading"), gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
}

static GtkWidget *picture_of(const Illustration *illustration)
{
  g_autoptr(GdkPixbuf) pixbuf = illustration_load(illustration);
  if (!pixbuf) {
    GtkWidget *words = paragraph("reading");
    gtk_label_set_text(GTK_LABEL(words), illustration->words);
    return words;
  }
  g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(pixbuf);
  GtkWidget *picture = gtk_picture_new_for_paintable(GDK_PAINTABLE(texture));
  gtk_picture_set_alternative_text(GTK_PICTURE(picture), illustration->words);
  gtk_picture_set_content_fit(GTK_PICTURE(picture), GTK_CONTENT_FIT_SCALE_DOWN);
  /* A picture that may shrink would otherwise be given no height at all. */
  int width = gdk_pixbuf_get_width(pixbuf);
  gtk_widget_set_size_request(picture, -1,
                              gdk_pixbuf_get_height(pixbuf) * MIN(width, USUAL_WIDTH) / width);
  return picture;
}

static size_t end_before(const Passage *passage, guint picture)
{
  return picture < passage->pictures->len
           ? g_array_index(passage->pictures, Illustration, picture).at
           : strlen(passage->body);
}

static void show_stretch(GtkWidget *label, const char *body, size_t start, size_t end)
{
  g_autofree char *markup = g_strstrip(g_strndup(body + start, end - start));
  paragraph_show(label, markup);
}

void illustrated_text_show(GtkWidget *text, const Passage *passage)
{
  show_stretch(gtk_widget_get_first_child(text), passage->body, 0, end_before(passage, 0));
  GtkWidget *rest = gtk_widget_get_last_child(text);
  box_clear(rest);
  gtk_widget_set_visible(rest, passage->pictures->len > 0);

  for (guint i = 0; i < passage->pictures->len; i++) {
    GtkWidget *label = paragraph("reading");
    gtk_box_append(GTK_BOX(rest), picture_of(&g_array_index(passage->pictures, Illustration, i)));
    gtk_box_append(GTK_BOX(rest), label);
    show_stretch(label, passage->body, end_before(passage, i), end_before(passage, i + 1));
  }
}
