#include "game/parts.h"

#include <string.h>

Whole whole_new(void)
{
  return (Whole){.text = g_string_new(""),
                 .parts = g_array_new(FALSE, FALSE, sizeof(Part)),
                 .seams = g_array_new(FALSE, FALSE, sizeof(Seam))};
}

void whole_clear(Whole *whole)
{
  g_string_free(whole->text, TRUE);
  g_array_unref(whole->parts);
  g_array_unref(whole->seams);
}

bool wholes_match(const Whole *a, const Whole *b)
{
  return g_string_equal(a->text, b->text) && a->parts->len == b->parts->len &&
         memcmp(a->parts->data, b->parts->data, a->parts->len * sizeof(Part)) == 0;
}

int count_lines(const char *text, size_t length)
{
  int count = 0;
  for (size_t i = 0; i < length; i++)
    count += text[i] == '\n';
  return count;
}

void whole_add(Whole *whole, Part part, const char *text, size_t length)
{
  part.start = (int)whole->text->len;
  part.line = whole->line_count + 1;
  g_array_append_val(whole->parts, part);
  g_array_append_vals(whole->seams, &(Seam){.line = part.line, .own_line = part.own_line}, 1);
  g_string_append_len(whole->text, text, (gssize)length);
  whole->line_count += count_lines(text, length);
}

const Part *whole_part_at(const Whole *whole, int offset)
{
  const Part *first = &g_array_index(whole->parts, Part, 0);
  const Part *part = first + whole->parts->len - 1;
  while (part > first && part->start > offset)
    part--;
  return part;
}

Span part_span(const Part *part, Span span)
{
  int shift = part->own_start - part->start;
  return (Span){span.start + shift, span.end + shift};
}

int part_line(const Part *part, int line)
{
  return line - part->line + part->own_line;
}

static int start_of_line(const char *source, int offset)
{
  while (offset > 0 && source[offset - 1] != '\n')
    offset--;
  return offset;
}

static const char *past_blanks(const char *text)
{
  return text + strspn(text, " \t");
}

Span definition_lines(const char *source, const Definition *definition)
{
  Span span = definition->span;
  if (past_blanks(source + start_of_line(source, span.start)) == source + span.start) {
    span.start = start_of_line(source, span.start);
    while (span.start > 0 &&
           g_str_has_prefix(past_blanks(source + start_of_line(source, span.start - 1)), "//"))
      span.start = start_of_line(source, span.start - 1);
  }
  if (*past_blanks(source + span.end) == '\n')
    span.end = (int)(past_blanks(source + span.end) - source) + 1;
  return span;
}
