#include "ui/class/bars.h"

#include "ui/pane-kit.h"

static GtkWidget *bar_new(const Bar *bar, int total)
{
  GtkWidget *words = widened(paragraph(""));
  g_autofree char *markup = g_strconcat(bar->is_right ? "✓ " : "", bar->markup, NULL);
  gtk_label_set_markup(GTK_LABEL(words), markup);
  GtkWidget *count = styled(gtk_label_new(number_exact(bar->count).text), "heading numeric");
  GtkWidget *length =
    g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", (double)bar->count / MAX(total, 1), NULL);
  set_spoken_name(length, gtk_label_get_text(GTK_LABEL(words)));
  GtkWidget *row = COLUMN(4, ROW(12, words, count), length);
  set_style(row, "right", bar->is_right);
  return row;
}

static void bar_clear(void *bar)
{
  g_free(((Bar *)bar)->markup);
}

GArray *bars_new(void)
{
  GArray *bars = g_array_new(FALSE, FALSE, sizeof(Bar));
  g_array_set_clear_func(bars, bar_clear);
  return bars;
}

void bars_show(GtkWidget *column, const GArray *bars)
{
  int total = 0;
  g_autoptr(GString) key = g_string_new(NULL);
  for (guint i = 0; i < bars->len; i++) {
    const Bar *bar = &g_array_index(bars, Bar, i);
    total += bar->count;
    g_string_append_printf(key, "%d %d %s\n", bar->count, bar->is_right, bar->markup);
  }
  if (g_strcmp0(key->str, g_object_get_data(G_OBJECT(column), "shown")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(column), "shown", g_strdup(key->str), g_free);
  box_clear(column);
  for (guint i = 0; i < bars->len; i++)
    gtk_box_append(GTK_BOX(column), bar_new(&g_array_index(bars, Bar, i), total));
}
