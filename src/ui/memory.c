#include "ui/memory.h"

#include <malloc.h>

#ifdef GDK_WINDOWING_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

#ifdef __GLIBC__
enum {
  LARGE_BLOCK = 1024 * 1024,
  LARGEST_FRAME = 32 * LARGE_BLOCK,
  STARTING_MILLISECONDS = 1000,
};

static void trim_heap(G_GNUC_UNUSED void *data)
{
  malloc_trim(0);
}
#endif

void memory_keep_small(void)
{
#ifdef __GLIBC__
  /* Left alone, these limits rise to fit the largest block yet freed, and its like are kept. */
  mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
  mallopt(M_TRIM_THRESHOLD, LARGE_BLOCK);
  g_timeout_add_once(STARTING_MILLISECONDS, trim_heap, NULL);
#endif
}

#ifdef GDK_WINDOWING_X11
/* Cairo sends frames to X through a pool of shared memory, which it drops whenever that is empty.
 * A large image has it make a large pool, and a small one is then left there for good. */
static cairo_surface_t *occupy_shared_pool(GdkSurface *surface)
{
  Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
  int scale = gdk_surface_get_scale_factor(surface);
  cairo_surface_t *screen = cairo_xlib_surface_create(
    display, DefaultRootWindow(display), DefaultVisual(display, DefaultScreen(display)), 1, 1);
  cairo_surface_t *large = cairo_surface_create_similar_image(
    screen, CAIRO_FORMAT_RGB24, gdk_surface_get_width(surface) * scale,
    gdk_surface_get_height(surface) * scale);
  cairo_surface_t *small = cairo_surface_create_similar_image(screen, CAIRO_FORMAT_RGB24, 64, 64);
  cairo_surface_destroy(large);
  cairo_surface_destroy(screen);
  return small;
}
#endif

void memory_keep_frame_buffers(G_GNUC_UNUSED GdkSurface *surface)
{
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, LARGEST_FRAME);
  mallopt(M_TRIM_THRESHOLD, LARGEST_FRAME);
#endif
#ifdef GDK_WINDOWING_X11
  static cairo_surface_t *occupant;
  if (!occupant && GDK_IS_X11_SURFACE(surface))
    occupant = occupy_shared_pool(surface);
#endif
}
