#include "ui/rendering.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

static void add_to_list(const char *variable, const char *item)
{
  const char *before = g_getenv(variable);
  g_autofree char *list = g_strjoin(",", item, before, NULL);
  g_setenv(variable, list, TRUE);
}

/* With no GPU, GTK's usual renderer is software OpenGL: half the frames for fifty times the CPU.
 * Even starting GL costs time and memory. Someone who chose a renderer keeps it. */
void draw_with_cairo(void)
{
  if (g_getenv("GSK_RENDERER"))
    return;
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  if (gtk_get_minor_version() >= 16)
    add_to_list("GDK_DISABLE", "gl,vulkan");
  else
    add_to_list("GDK_DEBUG", "gl-disable");
}

#ifdef GDK_WINDOWING_X11
/* Cairo asks Xlib this, and finds our answer first. Told yes, it would copy each frame into pools
 * of shared memory, which for a few small patches costs more CPU than the socket does, and 3 MB. */
Bool XShmQueryExtension(Display *display);
Bool XShmQueryExtension(G_GNUC_UNUSED Display *display)
{
  return False;
}
#endif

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
