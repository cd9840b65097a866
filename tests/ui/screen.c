#include "screen.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

cairo_surface_t *screen_picture_new(void)
{
  Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
  int width = DisplayWidth(display, 0);
  int height = DisplayHeight(display, 0);
  XImage *image =
    XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
  cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  memcpy(cairo_image_surface_get_data(picture), image->data,
         (size_t)height * image->bytes_per_line);
  cairo_surface_mark_dirty(picture);
  XDestroyImage(image);
  return picture;
}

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
