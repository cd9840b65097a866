#include "tutor/picture.h"

#include "i18n/i18n.h"
#include "store/save-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

enum {
  GAP = 8,
  PNG_SCALE = 2,
};

static void draw(Track *const *tracks, int count, Box box, cairo_t *cr)
{
  double device_scale = 1;
  cairo_surface_get_device_scale(cairo_get_target(cr), &device_scale, NULL);
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas,
               (Medium){.theme = THEME_NIGHT, .device_scale = device_scale, .text_size = 14});

  double width = floor((box.width - (count - 1) * GAP) / count);
  for (int i = 0; i < count; i++) {
    State blend;
    Stage stage = track_stage(tracks[i], 1, &blend);
    stage_draw(canvas, &stage, (Box){box.x + i * (width + GAP), box.y, width, box.height});
  }
  canvas_paint(canvas, cr);
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_for(const char *ending, Box box, GByteArray *bytes)
{
  if (g_ascii_strcasecmp(ending, ".svg") == 0)
    return cairo_svg_surface_create_for_stream(collect, bytes, box.width, box.height);
  if (g_ascii_strcasecmp(ending, ".pdf") == 0)
    return cairo_pdf_surface_create_for_stream(collect, bytes, box.width, box.height);
  if (g_ascii_strcasecmp(ending, ".png") != 0)
    return NULL;
  cairo_surface_t *image = cairo_image_surface_create(
    CAIRO_FORMAT_ARGB32, (int)box.width * PNG_SCALE, (int)box.height * PNG_SCALE);
  cairo_surface_set_device_scale(image, PNG_SCALE, PNG_SCALE);
  return image;
}

bool picture_save(Track *const *tracks, int count, const char *path, GError **error)
{
  const Scene *scene = tracks[0]->piece.machine.scene;
  Box box = {0, 0, count * scene->width + (count - 1) * GAP, scene->height};
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  const char *ending = strrchr(path, '.');
  cairo_surface_t *surface = ending ? surface_for(ending, box, bytes) : NULL;
  if (!surface)
    return fail(error, ERROR_USAGE, _("“%s” must end in .png, .svg or .pdf"), path);

  cairo_t *cr = cairo_create(surface);
  draw(tracks, count, box, cr);
  cairo_destroy(cr);
  if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_write_to_png_stream(surface, collect, bytes);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return save_file(path, bytes->data, bytes->len, error);
}
