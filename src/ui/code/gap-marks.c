#include "ui/code/gap-marks.h"

#include "lesson/gap.h"

static GtkTextTag *gap_tag(GtkTextBuffer *buffer)
{
  return gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "gap");
}

static bool find_gap(GtkTextIter from, GtkTextIter *start, GtkTextIter *end)
{
  if (!gtk_text_iter_forward_search(&from, BLANK, 0, start, end, NULL))
    return false;
  while (gtk_text_iter_get_char(end) == '_')
    gtk_text_iter_forward_char(end);
  return true;
}

static void tint_gaps(GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag(buffer, gap_tag(buffer), &start, &end);
  for (end = start; find_gap(end, &start, &end);)
    gtk_text_buffer_apply_tag(buffer, gap_tag(buffer), &start, &end);
}

static void on_mark_set(GtkTextBuffer *buffer, const GtkTextIter *place, GtkTextMark *mark)
{
  GtkTextTag *tag = gap_tag(buffer);
  if (mark != gtk_text_buffer_get_selection_bound(buffer) ||
      gtk_text_buffer_get_has_selection(buffer) || !gtk_text_iter_has_tag(place, tag) ||
      gtk_text_iter_starts_tag(place, tag))
    return;
  GtkTextIter start = *place;
  GtkTextIter end = *place;
  gtk_text_iter_backward_to_tag_toggle(&start, tag);
  gtk_text_iter_forward_to_tag_toggle(&end, tag);
  gtk_text_buffer_select_range(buffer, &end, &start);
}

void gaps_mark(CodeBuffer *code)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(code);
  GdkRGBA gold = {1, 0.82F, 0.15F, 0.45F};
  gtk_text_buffer_create_tag(buffer, "gap", "background-rgba", &gold, NULL);
  g_signal_connect_after(buffer, "changed", G_CALLBACK(tint_gaps), NULL);
  g_signal_connect_after(buffer, "mark-set", G_CALLBACK(on_mark_set), NULL);
  tint_gaps(buffer);
}

void gaps_select_first(CodeBuffer *code)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_start_iter(GTK_TEXT_BUFFER(code), &start);
  if (find_gap(start, &start, &end))
    gtk_text_buffer_select_range(GTK_TEXT_BUFFER(code), &end, &start);
}
