#include "ui/widgets/widgets.h"

GtkWidget *styled(GtkWidget *widget, const char *classes)
{
  g_auto(GStrv) names = g_strsplit(classes, " ", -1);
  for (char **name = names; *name; name++)
    gtk_widget_add_css_class(widget, *name);
  return widget;
}

void set_style(GtkWidget *widget, const char *class, bool on)
{
  if (on)
    gtk_widget_add_css_class(widget, class);
  else
    gtk_widget_remove_css_class(widget, class);
}

void set_index(void *widget, int index)
{
  g_object_set_data(widget, "index", GINT_TO_POINTER(index));
}

int index_of(void *widget)
{
  return GPOINTER_TO_INT(g_object_get_data(widget, "index"));
}
