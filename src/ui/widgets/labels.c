#include "ui/widgets/labels.h"

#include "ui/launch.h"
#include "ui/widgets/paragraph-layout.h"
#include "ui/widgets/widgets.h"

double text_size_of(GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context(widget);
  /* GTK's styles always give the size in pixels, never in points. */
  return (double)pango_font_description_get_size(pango_context_get_font_description(context)) /
         PANGO_SCALE;
}

static gboolean follow_link(GtkWidget *label, const char *address)
{
  static const char step[] = "step:";
  if (!g_str_has_prefix(address, step))
    return launch_uri(label, address);
  gtk_widget_activate_action(label, "win.open-step", "s", address + strlen(step));
  return TRUE;
}

GtkWidget *paragraph(const char *classes)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, "width-chars", PARAGRAPH_LEAST_LETTERS,
                                  "max-width-chars", PARAGRAPH_NATURAL_LETTERS, NULL);
  gtk_widget_set_layout_manager(label, paragraph_layout_new());
  g_signal_connect(label, "activate-link", G_CALLBACK(follow_link), NULL);
  return styled(label, classes);
}

void label_set(GtkWidget *label, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
    gtk_label_set_text(GTK_LABEL(label), text);
}
