#include "store/csv.h"

#include "i18n/i18n.h"
#include "store/mode.h"
#include "store/save-file.h"

enum {
  ROWS_AT_A_TIME = 512,
};

static void write_header(const Scene *scene, Columns columns, int run_count, GString *text)
{
  g_string_append(text, "tick");
  for (int i = 0; i < columns.count; i++)
    for (int run = 0; run < run_count; run++)
      if (run_count > 1)
        g_string_append_printf(text, ",%s:%s", mode_name(mode_of(run)),
                               scene_quantity(scene, columns.quantities[i])->name);
      else
        g_string_append_printf(text, ",%s", scene_quantity(scene, columns.quantities[i])->name);
  g_string_append_c(text, '\n');
}

static void write_rows(const Samples *samples, int run_count, GString *text)
{
  /* Most columns repeat the row above, and finding a number's digits is the slow part. */
  Words cells[VERSION_COUNT][MAX_QUANTITIES];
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
}

/* With a file, the text goes there as it grows, so that a long table takes little memory. */
static bool write_table(Run *const *runs, int run_count, Columns columns, int last, GString *text,
                        FILE *file, GError **error)
{
  write_header(run_machine(runs[0])->scene, columns, run_count, text);

  const gsize block = (gsize)ROWS_AT_A_TIME * MAX_QUANTITIES;
  g_autofree double *rows = g_new(double, block *VERSION_COUNT);
  for (int first = 0; first <= last && !(file && ferror(file)); first += ROWS_AT_A_TIME) {
    Samples samples[VERSION_COUNT] = {0};
    for (int run = 0; run < run_count; run++) {
      samples[run] = (Samples){.rows = rows + run * block,
                               .column_count = columns.count,
                               .first_tick = first,
                               .count = MIN(last - first + 1, ROWS_AT_A_TIME)};
      if (!run_sample(runs[run], first, samples[run].count, columns, rows + run * block, error))
        return false;
    }
    write_rows(samples, run_count, text);
    if (file) {
      fputs(text->str, file);
      g_string_truncate(text, 0);
    }
  }
  return true;
}

bool csv_save(Run *const *runs, int run_count, int last, const char *path, GError **error)
{
  int quantities[MAX_QUANTITIES];
  Columns columns = columns_of_all(run_machine(runs[0])->scene, quantities);
  g_autoptr(GString) text = g_string_new(NULL);
  return write_table(runs, run_count, columns, last, text, NULL, error) &&
         save_file(path, text->str, text->len, error);
}

bool csv_print(Run *run, Columns columns, int last, FILE *file, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  if (!write_table(&run, 1, columns, last, text, file, error))
    return false;
  return (fflush(file) == 0 && !ferror(file)) ||
         fail(error, ERROR_FILE, _("the table could not be written in full"));
}
