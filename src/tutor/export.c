#include "tutor/export.h"

#include "i18n/i18n.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

enum {
  GAP = 8,
  PNG_SCALE = 2,
  ROWS_AT_A_TIME = 512,
};

void export_draw(Track *const *tracks, int count, Theme theme, Box box, cairo_t *cr)
{
  double device_scale = 1;
  cairo_surface_get_device_scale(cairo_get_target(cr), &device_scale, NULL);
  g_autoptr(Canvas) canvas = canvas_new();
  canvas_clear(canvas, (Medium){.theme = theme, .device_scale = device_scale, .text_size = 14});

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

bool export_picture(Track *const *tracks, int count, const char *path, GError **error)
{
  const Scene *scene = tracks[0]->step->lesson->scene;
  Box box = {0, 0, count * scene->width + (count - 1) * GAP, scene->height};
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  const char *ending = strrchr(path, '.');
  cairo_surface_t *surface = ending ? surface_for(ending, box, bytes) : NULL;
  if (!surface)
    return fail(error, ERROR_USAGE, _("“%s” must end in .png, .svg or .pdf"), path);

  cairo_t *cr = cairo_create(surface);
  export_draw(tracks, count, THEME_NIGHT, box, cr);
  cairo_destroy(cr);
  if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_write_to_png_stream(surface, collect, bytes);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return export_bytes(path, bytes->data, bytes->len, error);
}

bool export_bytes(const char *path, const void *bytes, size_t length, GError **error)
{
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents(path, bytes, (gssize)length, &cause))
    return true;
  const char *reason = cause->code == G_FILE_ERROR_NOENT   ? _("its folder does not exist")
                       : cause->code == G_FILE_ERROR_NOSPC ? _("the disk is full")
                       : cause->code == G_FILE_ERROR_ACCES || cause->code == G_FILE_ERROR_ROFS
                         ? _("you may not write in its folder")
                         : cause->message;
  return fail(error, ERROR_FILE, _("cannot save %s: %s"), path, reason);
}

static void write_header(const Scene *scene, int run_count, FILE *file)
{
  static const char *const prefixes[VERSION_COUNT] = {"buggy:", "fixed:"};
  fputs("tick", file);
  for (int i = 0; i < scene->quantities->count; i++)
    for (int run = 0; run < run_count; run++)
      fprintf(file, ",%s%s", run_count > 1 ? prefixes[run] : "", scene_quantity(scene, i)->name);
  fputc('\n', file);
}

static void write_rows(const Samples *samples, int run_count, FILE *file)
{
  /* Most columns repeat the row above, and finding a number's digits is the slow part. */
  Words cells[VERSION_COUNT][MAX_QUANTITIES];
  g_autoptr(GString) text = g_string_new(NULL);
  for (int tick = samples->first_tick; tick < samples->first_tick + samples->count; tick++) {
    g_string_append(text, number_exact(tick).text);
    for (int column = 0; column < samples->column_count; column++) {
      for (int run = 0; run < run_count; run++) {
        double value = samples_at(&samples[run], tick, column);
        if (tick == samples->first_tick || value != samples_at(&samples[run], tick - 1, column))
          cells[run][column] = number_exact(value);
        g_string_append(g_string_append_c(text, ','), cells[run][column].text);
      }
    }
    g_string_append_c(text, '\n');
  }
  fputs(text->str, file);
}

bool export_csv_of_both(Run *const *runs, int run_count, int last, FILE *file, GError **error)
{
  const Scene *scene = run_machine(runs[0])->scene;
  int quantities[MAX_QUANTITIES];
  Columns columns = columns_of_all(scene, quantities);
  write_header(scene, run_count, file);

  const gsize block = (gsize)ROWS_AT_A_TIME * MAX_QUANTITIES;
  g_autofree double *rows = g_new(double, block *VERSION_COUNT);
  for (int first = 0; first <= last && !ferror(file); first += ROWS_AT_A_TIME) {
    Samples samples[VERSION_COUNT] = {0};
    for (int run = 0; run < run_count; run++) {
      samples[run] = (Samples){.rows = rows + run * block,
                               .column_count = columns.count,
                               .first_tick = first,
                               .count = MIN(last - first + 1, ROWS_AT_A_TIME)};
      if (!run_sample(runs[run], first, samples[run].count, columns, rows + run * block, error))
        return false;
    }
    write_rows(samples, run_count, file);
  }
  if (fflush(file) != 0 || ferror(file))
    return fail(error, ERROR_FILE, _("the table could not be written in full"));
  return true;
}

bool export_csv(Run *run, int last, FILE *file, GError **error)
{
  return export_csv_of_both(&run, 1, last, file, error);
}
