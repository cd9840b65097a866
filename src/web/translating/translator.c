#include "web/translating/translator.h"

void put(Translator *t, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(t->script, format, arguments);
  va_end(arguments);
}

void refuse_to_translate(const Translator *t, Span span)
{
  g_error("“%s” is beyond the C that web/translating takes",
          source_excerpt(&t->program->source, span).text);
}
