#include "print/illustration.h"

enum {
  MOST_PIXELS = 25000000,
  LONGEST_SIDE = 900,
};

static const Point ROOM_ON_PAPER = {230, 170};

/* A size of nothing makes the loader give up. */
static void choose_size(GdkPixbufLoader *loader, int width, int height)
{
  double scale = fmin(1, (double)LONGEST_SIDE / MAX(width, height));
  if ((gint64)width * height > MOST_PIXELS)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size(loader, (int)ceil(width * scale), (int)ceil(height * scale));
}

/* The kind is not left to be guessed, since an SVG under this name could refer to other files. */
GdkPixbuf *illustration_load(const Illustration *illustration)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  if (!g_file_get_contents(illustration->path, &bytes, &length, NULL))
    return NULL;
  g_autoptr(GdkPixbufLoader) loader =
    gdk_pixbuf_loader_new_with_type(g_str_has_prefix(bytes, "\x89PNG") ? "png" : "jpeg", NULL);
  if (!loader)
    return NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), NULL);
  bool is_read = gdk_pixbuf_loader_write(loader, (const guchar *)bytes, length, NULL);
  if (!gdk_pixbuf_loader_close(loader, NULL) || !is_read)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
}

static double scale_on_paper(const GdkPixbuf *picture)
{
  return fmin(1, fmin(ROOM_ON_PAPER.x / gdk_pixbuf_get_width(picture),
                      ROOM_ON_PAPER.y / gdk_pixbuf_get_height(picture)));
}

/* As it looks on white paper. */
static cairo_surface_t *surface_of(const GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width(picture);
  int height = gdk_pixbuf_get_height(picture);
  g_autoptr(GdkPixbuf) flat = gdk_pixbuf_composite_color_simple(
    picture, width, height, GDK_INTERP_NEAREST, G_MAXUINT8, 1, 0xFFFFFF, 0xFFFFFF);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  guint32 *to = (guint32 *)cairo_image_surface_get_data(surface);
  for (int y = 0; y < height; y++) {
    const guint8 *from =
      gdk_pixbuf_read_pixels(flat) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(flat);
    for (int x = 0; x < width; x++, from += gdk_pixbuf_get_n_channels(flat))
      *to++ = (guint32)from[0] << 16 | (guint32)from[1] << 8 | from[2];
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

static void paint(cairo_t *cr, const void *picture)
{
  cairo_surface_t *surface = surface_of(picture);
  cairo_scale(cr, scale_on_paper(picture), scale_on_paper(picture));
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(surface);
}

void illustrations_print(Paper *paper, const GArray *illustrations)
{
  for (guint i = 0; i < illustrations->len; i++) {
    const Illustration *illustration = &g_array_index(illustrations, Illustration, i);
    g_autoptr(GdkPixbuf) picture = illustration_load(illustration);
    if (picture)
      paper_picture(paper,
                    (Point){gdk_pixbuf_get_width(picture) * scale_on_paper(picture),
                            gdk_pixbuf_get_height(picture) * scale_on_paper(picture)},
                    paint, picture);
    if (paper_is_compact(paper))
      paper_pass_picture(paper);
    paper_print(paper, STYLE_NOTE, "%s", illustration->words);
  }
}
