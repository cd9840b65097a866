#include "play/words/diff.h"

enum {
  /* The work grows with the square of this. Past it, a text is shown as wholly replaced. */
  MOST_LINES_COMPARED = 1000,
};

static void line_clear(void *line)
{
  g_free(((DiffLine *)line)->text);
}

static GStrv lines_of(const char *text)
{
  g_autofree char *trimmed = g_strchomp(g_strdup(text));
  return g_strsplit(trimmed, "\n", -1);
}

/* Cell (i, j) is how many lines can be kept from old line i and new line j onward. */
static int *count_common(GStrv old, int old_count, GStrv new, int new_count)
{
  int width = new_count + 1;
  int *common = g_new0(int, (gsize)(old_count + 1) * (gsize)width);
  for (int i = old_count - 1; i >= 0; i--)
    for (int j = new_count - 1; j >= 0; j--)
      common[i * width + j] = g_str_equal(old[i], new[j])
                                ? common[(i + 1) * width + j + 1] + 1
                                : MAX(common[(i + 1) * width + j], common[i * width + j + 1]);
  return common;
}

GArray *diff_lines(const char *before, const char *after)
{
  g_auto(GStrv) old = lines_of(before);
  g_auto(GStrv) new = lines_of(after);
  int old_count = (int)g_strv_length(old);
  int new_count = (int)g_strv_length(new);
  g_autofree int *common = MAX(old_count, new_count) <= MOST_LINES_COMPARED
                             ? count_common(old, old_count, new, new_count)
                             : NULL;

  GArray *lines = g_array_new(FALSE, FALSE, sizeof(DiffLine));
  g_array_set_clear_func(lines, line_clear);
  int width = new_count + 1;
  for (int i = 0, j = 0; i < old_count || j < new_count;) {
    DiffLine line = {.fate = i < old_count ? LINE_REMOVED : LINE_ADDED};
    if (common && i < old_count && j < new_count) {
      if (g_str_equal(old[i], new[j]))
        line.fate = LINE_KEPT;
      else if (common[(i + 1) * width + j] < common[i * width + j + 1])
        line.fate = LINE_ADDED;
    }
    line.text = g_strdup(line.fate == LINE_ADDED ? new[j] : old[i]);
    i += line.fate != LINE_ADDED;
    j += line.fate != LINE_REMOVED;
    g_array_append_val(lines, line);
  }
  return lines;
}
