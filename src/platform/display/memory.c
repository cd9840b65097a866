#include "platform/display/memory.h"

#include <malloc.h>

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

void memory_keep_frame_buffers(GdkSurface *surface)
{
  static cairo_surface_t *occupant;
  keep_freed_blocks_below(LARGEST_FRAME);
  if (occupant)
    return;
  /* A large image has Cairo make a large pool, and a small one then stays in it for good. */
  int scale = gdk_surface_get_scale_factor(surface);
  cairo_surface_t *large = shared_image_new(gdk_surface_get_width(surface) * scale,
                                            gdk_surface_get_height(surface) * scale);
  occupant = shared_image_new(SMALL_IMAGE, SMALL_IMAGE);
  cairo_surface_destroy(large);
}
