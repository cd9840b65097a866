#include "ui/launch.h"

#include "i18n/i18n.h"
#include "platform/display/rendering.h"
#include "ui/widgets/toasts.h"

static void on_launched(G_GNUC_UNUSED GObject *source, GAsyncResult *result, void *data)
{
  g_autoptr(GtkWidget) window = data;
  if (!g_app_info_launch_default_for_uri_finish(result, NULL) && gtk_widget_get_mapped(window))
    toast(window, "%s", _("No browser could be opened"));
}

gboolean launch_uri(GtkWidget *widget, const char *uri)
{
  g_autoptr(GAppLaunchContext) context =
    G_APP_LAUNCH_CONTEXT(gdk_display_get_app_launch_context(gtk_widget_get_display(widget)));
  rendering_restore_environment(context);
  g_app_info_launch_default_for_uri_async(uri, context, NULL, on_launched,
                                          g_object_ref(gtk_widget_get_root(widget)));
  return TRUE;
}
