#include "screen.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

guint32 screen_colour_at(GtkWidget *window, int x, int y)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
  XImage *image =
    XGetImage(display, gdk_x11_surface_get_xid(surface), x, y, 1, 1, AllPlanes, ZPixmap);
  guint32 colour = XGetPixel(image, 0, 0) & 0xFFFFFF;
  XDestroyImage(image);
  return colour;
}
