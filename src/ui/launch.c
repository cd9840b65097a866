#include "ui/launch.h"

#include "i18n/i18n.h"
#include "platform/display/desktop.h"
#include "ui/widgets/toasts.h"

static void say_it_failed(GtkWidget *window)
{
  toast(window, "%s", _("No browser could be opened"));
}

gboolean launch_uri(GtkWidget *widget, const char *uri)
{
  desktop_open(GTK_WIDGET(gtk_widget_get_root(widget)), uri, say_it_failed);
  return TRUE;
}
