#include "platform/display/memory.h"

#include <malloc.h>
#include <stdbool.h>

#ifdef GDK_WINDOWING_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

enum {
  LARGE_BLOCK = 1024 * 1024,
  LARGEST_FRAME = 32 * LARGE_BLOCK,
  SMALL_IMAGE = 64,
  STARTING_MILLISECONDS = 1000,
};

static bool keeps_buffers;

/* Cairo sends frames to X through a pool of shared memory, and drops the pool when an image that is
 * freed leaves it empty. This gives an image from that pool; or NULL, where there is no X. */
static cairo_surface_t *shared_image_new(G_GNUC_UNUSED int width, G_GNUC_UNUSED int height)
{
  cairo_surface_t *image = NULL;
#ifdef GDK_WINDOWING_X11
  if (!GDK_IS_X11_DISPLAY(gdk_display_get_default()))
    return NULL;
  gdk_display_sync(gdk_display_get_default());
  Display *display = gdk_x11_display_get_xdisplay(gdk_display_get_default());
  cairo_surface_t *screen = cairo_xlib_surface_create(
    display, DefaultRootWindow(display), DefaultVisual(display, DefaultScreen(display)), 1, 1);
  image = cairo_surface_create_similar_image(screen, CAIRO_FORMAT_RGB24, width, height);
  cairo_surface_destroy(screen);
#endif
  return image;
}

static void keep_freed_blocks_below(G_GNUC_UNUSED int bytes)
{
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, bytes);
  mallopt(M_TRIM_THRESHOLD, bytes);
#endif
}

static void give_back_first_frames(G_GNUC_UNUSED void *data)
{
  if (keeps_buffers)
    return;
  cairo_surface_destroy(shared_image_new(SMALL_IMAGE, SMALL_IMAGE));
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

void memory_keep_small(void)
{
  /* Left alone, this limit rises to fit the largest block yet freed, and its like are kept. */
  keep_freed_blocks_below(LARGE_BLOCK);
  g_timeout_add_once(STARTING_MILLISECONDS, give_back_first_frames, NULL);
}

/* The system gives a page of memory only as it is first written. */
static void paint_and_free(cairo_surface_t *image)
{
  cairo_t *cr = cairo_create(image);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

void memory_keep_frame_buffers(GdkSurface *surface)
{
  static cairo_surface_t *occupant;
  if (keeps_buffers)
    return;
  keeps_buffers = true;
  keep_freed_blocks_below(LARGEST_FRAME);
  int width = gdk_surface_get_width(surface) * gdk_surface_get_scale_factor(surface);
  int height = gdk_surface_get_height(surface) * gdk_surface_get_scale_factor(surface);
  paint_and_free(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  /* A large image has Cairo make a large pool, and a small one then stays in it for good. */
  cairo_surface_t *large = shared_image_new(width, height);
  occupant = shared_image_new(SMALL_IMAGE, SMALL_IMAGE);
  if (occupant)
    paint_and_free(large);
}
