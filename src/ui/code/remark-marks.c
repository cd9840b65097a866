#include "ui/code/remark-marks.h"

#include "ui/code/shown-rule.h"

typedef struct {
  const char *line_tag, *span_tag, *sign;
  GdkRGBA colour;
  PangoUnderline underline;
} Marking;

/* The later goes over the earlier. */
enum {
  AS_WARNING,
  AS_MISTAKE,
  MARKING_COUNT,
};

static const Marking markings[MARKING_COUNT] = {
  [AS_WARNING] = {.line_tag = "warning-line",
                  .span_tag = "warning",
                  .sign = WARNING_SIGN,
                  .colour = {0.80F, 0.55F, 0.0F, 1},
                  .underline = PANGO_UNDERLINE_SINGLE},
  [AS_MISTAKE] = {.line_tag = "mistake-line",
                  .span_tag = "mistake",
                  .sign = MISTAKE_SIGN,
                  .colour = {0.88F, 0.11F, 0.14F, 1},
                  .underline = PANGO_UNDERLINE_DOUBLE},
};

static GtkTextTag *find_tag(GtkTextBuffer *buffer, const char *name)
{
  return gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), name);
}

static void create_tags(GtkTextBuffer *buffer, const Marking *marking)
{
  GdkRGBA faint = marking->colour;
  GdkRGBA stronger = marking->colour;
  faint.alpha = 0.12F;
  stronger.alpha = 0.2F;
  gtk_text_buffer_create_tag(buffer, marking->line_tag, "paragraph-background-rgba", &faint, NULL);
  gtk_text_buffer_create_tag(buffer, marking->span_tag, "underline", marking->underline,
                             "underline-rgba", &marking->colour, "background-rgba", &stronger,
                             NULL);
}

void remark_bounds(CodeBuffer *buffer, const Remark *remark, GtkTextIter *start, GtkTextIter *end)
{
  *start = code_buffer_at_byte(buffer, remark->span.start);
  *end = code_buffer_at_byte(buffer, remark->span.end);
  if (remark->span.end == 0) {
    *start = *end = code_buffer_at_line(buffer, remark->line);
    if (!gtk_text_iter_ends_line(end))
      gtk_text_iter_forward_to_line_end(end);
  }
  /* Something is missing there, after this letter. */
  if (gtk_text_iter_equal(start, end))
    gtk_text_iter_backward_char(start);
}

static void mark(CodeBuffer *buffer, const Remark *remark, const Marking *marking)
{
  if (remark->line == 0)
    return;
  GtkTextIter start = code_buffer_at_line(buffer, remark->line);
  GtkTextIter end = start;
  gtk_text_iter_forward_line(&end);
  gtk_text_buffer_apply_tag_by_name(GTK_TEXT_BUFFER(buffer), marking->line_tag, &start, &end);
  remark_bounds(buffer, remark, &start, &end);
  gtk_text_buffer_apply_tag_by_name(GTK_TEXT_BUFFER(buffer), marking->span_tag, &start, &end);
}

void remarks_mark(CodeBuffer *buffer, const Remarks *remarks)
{
  GtkTextBuffer *text = GTK_TEXT_BUFFER(buffer);
  for (const Marking *marking = markings; marking < markings + MARKING_COUNT; marking++) {
    if (!find_tag(text, marking->line_tag))
      create_tags(text, marking);
    code_buffer_clear_tag(buffer, find_tag(text, marking->line_tag));
    code_buffer_clear_tag(buffer, find_tag(text, marking->span_tag));
  }
  for (int i = 0; i < remarks->warning_count; i++)
    mark(buffer, &remarks->warnings[i], &markings[AS_WARNING]);
  mark(buffer, &remarks->mistake, &markings[AS_MISTAKE]);
}

static void write_number(GtkSourceGutterRendererText *numbers, GtkSourceGutterLines *lines,
                         guint line, const Play *play)
{
  GtkTextIter start;
  gtk_source_gutter_lines_get_iter_at_line(lines, &start, line);
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&start);
  const char *sign = "";
  for (const Marking *marking = markings; marking < markings + MARKING_COUNT; marking++) {
    GtkTextTag *tag = find_tag(buffer, marking->line_tag);
    if (tag && gtk_text_iter_has_tag(&start, tag))
      sign = marking->sign;
  }
  int number = shown_line_number(play, &start);
  g_autofree char *text = number > 0 ? g_strdup_printf("%s%d", sign, number) : g_strdup("");
  gtk_source_gutter_renderer_text_set_text(numbers, text, -1);
}

GtkSourceGutterRenderer *line_numbers_new(Play *play)
{
  GtkSourceGutterRenderer *numbers = gtk_source_gutter_renderer_text_new();
  g_object_set(numbers, "xalign", 1.0, "xpad", 2, "alignment-mode",
               GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_FIRST, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(numbers), "line-numbers");
  g_signal_connect(numbers, "query-data", G_CALLBACK(write_number), play);
  return numbers;
}
