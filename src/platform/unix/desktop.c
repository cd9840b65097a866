#include "platform/display/desktop.h"

#include "platform/display/rendering.h"

typedef struct {
  GtkWidget *window;
  void (*on_failure)(GtkWidget *window);
} Launch;

/* The window manager places it. */
void desktop_present(GtkWindow *window)
{
  gtk_window_present(window);
}

static void on_launched(G_GNUC_UNUSED GObject *source, GAsyncResult *result, void *data)
{
  g_autofree Launch *launch = data;
  g_autoptr(GtkWidget) window = launch->window;
  if (!g_app_info_launch_default_for_uri_finish(result, NULL) && gtk_widget_get_mapped(window))
    launch->on_failure(window);
}

void desktop_open(GtkWidget *window, const char *uri, void (*on_failure)(GtkWidget *window))
{
  g_autoptr(GAppLaunchContext) context =
    G_APP_LAUNCH_CONTEXT(gdk_display_get_app_launch_context(gtk_widget_get_display(window)));
  rendering_restore_environment(context);
  Launch launch = {g_object_ref(window), on_failure};
  g_app_info_launch_default_for_uri_async(uri, context, NULL, on_launched,
                                          g_memdup2(&launch, sizeof launch));
}
