#include "platform/display/rendering.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

/* Each variable that we have set, and what it held before: NULL for nothing. */
static GHashTable *originals;

static void add_to_variable(const char *variable, const char *item)
{
  char *before = g_strdup(g_getenv(variable));
  g_hash_table_insert(originals, g_strdup(variable), before);
  g_autofree char *list = g_strjoin(",", item, before, NULL);
  g_setenv(variable, list, TRUE);
}

/* With no GPU, GTK's usual renderer is software OpenGL, which is far slower than Cairo. Even
 * starting GL costs time and memory. Someone who chose a renderer keeps it. */
void draw_with_cairo(void)
{
  originals = g_hash_table_new(g_str_hash, g_str_equal);
  if (g_getenv("GSK_RENDERER"))
    return;
  add_to_variable("GSK_RENDERER", "cairo");
  if (gtk_get_minor_version() >= 16)
    add_to_variable("GDK_DISABLE", "gl,vulkan");
  else
    add_to_variable("GDK_DEBUG", "gl-disable");
}

static void restore_variable(void *variable, void *original, void *context)
{
  if (original)
    g_app_launch_context_setenv(context, variable, original);
  else
    g_app_launch_context_unsetenv(context, variable);
}

void rendering_restore_environment(GAppLaunchContext *context)
{
  g_hash_table_foreach(originals, restore_variable, context);
}

/* Only a compositor can pace frames. Without one, GTK still asks the X server whether there is a
 * window manager that does, and waits for the answer, twice in every frame. */
void pace_frames_only_if_composited(G_GNUC_UNUSED GtkWidget *window)
{
#ifdef GDK_WINDOWING_X11
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  if (GDK_IS_X11_SURFACE(surface) && !gdk_display_is_composited(gtk_widget_get_display(window)))
    gdk_x11_surface_set_frame_sync_enabled(surface, FALSE);
#endif
}
