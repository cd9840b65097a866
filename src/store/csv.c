#include "store/csv.h"

#include "i18n/i18n.h"
#include "store/mode.h"
#include "store/save-file.h"

#include <stdlib.h>

enum {
  ROWS_AT_A_TIME = 512,
};

static void write_header(const Scene *scene, Columns columns, int run_count, FILE *file)
{
  fputs("tick", file);
  for (int i = 0; i < columns.count; i++)
    for (int run = 0; run < run_count; run++)
      if (run_count > 1)
        fprintf(file, ",%s:%s", mode_name(mode_of(run)),
                scene_quantity(scene, columns.quantities[i])->name);
      else
        fprintf(file, ",%s", scene_quantity(scene, columns.quantities[i])->name);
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

bool csv_write(Run *const *runs, int run_count, int last, FILE *file, GError **error)
{
  int quantities[MAX_QUANTITIES];
  Columns columns = columns_of_all(run_machine(runs[0])->scene, quantities);
  return csv_write_columns(runs, run_count, columns, last, file, error);
}

bool csv_save(Run *const *runs, int run_count, int last, const char *path, GError **error)
{
  char *text = NULL;
  size_t length = 0;
  FILE *memory = open_memstream(&text, &length);
  bool written = csv_write(runs, run_count, last, memory, error);
  fclose(memory);
  written = written && save_file(path, text, length, error);
  free(text);
  return written;
}

bool csv_write_columns(Run *const *runs, int run_count, Columns columns, int last, FILE *file,
                       GError **error)
{
  write_header(run_machine(runs[0])->scene, columns, run_count, file);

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
