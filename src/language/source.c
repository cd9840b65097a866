#include "language/source.h"

#include "i18n/i18n.h"

#include <string.h>

enum {
  LONGEST_EXCERPT = 60,
};

Source source_of(const char *library, const char *header, const char *own, size_t length)
{
  GString *text = g_string_append_c(g_string_append(g_string_new(library), header), '\n');
  Source source = {.own_start = (int)text->len,
                   .line_starts = g_array_new(FALSE, FALSE, sizeof(int))};
  source.length = (int)g_string_append_len(text, own, (gssize)length)->len;
  source.text = g_string_free(text, FALSE);
  for (int at = source.own_start; at <= source.length; at++)
    if (source.text[at - 1] == '\n')
      g_array_append_val(source.line_starts, at);
  return source;
}

void source_clear(Source *source)
{
  g_free(source->text);
  g_array_unref(source->line_starts);
  g_clear_pointer(&source->seams, g_array_unref);
}

int source_line(const Source *source, Span span)
{
  guint low = 1;
  for (guint high = source->line_starts->len; low < high;) {
    guint middle = (low + high) / 2;
    if (g_array_index(source->line_starts, int, middle) <= span.start)
      low = middle + 1;
    else
      high = middle;
  }
  return (int)low;
}

static Seam seam_above(const Source *source, Span span)
{
  int line = source_line(source, span);
  Seam found = {.line = 1, .own_line = 1};
  for (guint i = 0; source->seams && i < source->seams->len; i++)
    if (g_array_index(source->seams, Seam, i).line <= line)
      found = g_array_index(source->seams, Seam, i);
  return found;
}

int source_line_in_part(const Source *source, Span span)
{
  Seam seam = seam_above(source, span);
  return source_line(source, span) - seam.line + seam.own_line;
}

Excerpt line_quoted(const char *text, int offset)
{
  const char *start = text + offset;
  while (start > text && start[-1] != '\n')
    start--;
  start += strspn(start, " \t");
  Excerpt quoted;
  g_snprintf(quoted.text, sizeof quoted.text, _("“%s” of the whole game"),
             excerpt_of(start, strcspn(start, "\n")).text);
  return quoted;
}

Excerpt source_citation(const Source *source, Span cited, Span from)
{
  if (seam_above(source, cited).line == seam_above(source, from).line)
    return excerpt_of_number(source_line_in_part(source, cited));
  return line_quoted(source->text, cited.start);
}

Span source_own_span(const Source *source, Span span)
{
  return (Span){MAX(span.start - source->own_start, 0), MAX(span.end - source->own_start, 0)};
}

Excerpt excerpt_of(const char *text, size_t length)
{
  Excerpt excerpt = {""};
  size_t used = 0;
  for (const char *at = text; at < text + length;) {
    if (used >= LONGEST_EXCERPT) {
      g_strlcat(excerpt.text, "…", sizeof excerpt.text);
      break;
    }
    gunichar letter = g_utf8_get_char_validated(at, text + length - at);
    bool is_valid = g_unichar_validate(letter);
    at = is_valid ? g_utf8_next_char(at) : at + 1;
    if (is_valid && g_unichar_isgraph(letter))
      used += (size_t)g_unichar_to_utf8(letter, excerpt.text + used);
    else if (used > 0 && excerpt.text[used - 1] != ' ')
      excerpt.text[used++] = ' ';
  }
  return excerpt;
}

Excerpt source_excerpt(const Source *source, Span span)
{
  return excerpt_of(source->text + span.start, (size_t)(span.end - span.start));
}

Excerpt excerpt_of_number(double number)
{
  Excerpt excerpt = {"NaN"};
  if (number == number)
    g_ascii_formatd(excerpt.text, sizeof excerpt.text, "%.12g", number);
  return excerpt;
}

void remark_write(Remark *remark, const Source *source, Span span, const char *wording,
                  va_list arguments)
{
  *remark = (Remark){
    .line = source_line(source, span),
    .span = source_own_span(source, span),
    .wording = wording,
  };
  g_vsnprintf(remark->text, sizeof remark->text, translate(wording), arguments);

  /* A sentence that did not fit may have been cut inside a letter. */
  const char *valid_end = NULL;
  g_utf8_validate(remark->text, -1, &valid_end);
  remark->text[valid_end - remark->text] = '\0';
}

bool remark_fail(Remark *remark, const Source *source, Span span, const char *wording, ...)
{
  va_list arguments;
  va_start(arguments, wording);
  remark_write(remark, source, span, wording, arguments);
  va_end(arguments);
  return false;
}

char *cure_apply(const Cure *cure, const char *text)
{
  return g_strdup_printf("%.*s%s%s", cure->replaced.start, text, cure->text,
                         text + cure->replaced.end);
}
