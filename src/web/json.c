#include "web/json.h"

#include <gio/gio.h>
#include <string.h>

void json_add_text(GString *json, const char *text)
{
  g_string_append_c(json, '"');
  for (; *text; text++) {
    if ((guchar)*text < ' ' || strchr("\"\\<", *text))
      g_string_append_printf(json, "\\u%04x", *text);
    else
      g_string_append_c(json, *text);
  }
  g_string_append_c(json, '"');
}

void json_close(GString *json, char bracket)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate(json, json->len - 1);
  g_string_append_c(json, bracket);
}

char *text_packed(const GString *text)
{
  g_autoptr(GZlibCompressor) zipper = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zipper));
  g_output_stream_write_all(stream, text->str, text->len, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  GMemoryOutputStream *zipped = G_MEMORY_OUTPUT_STREAM(memory);
  return g_base64_encode(g_memory_output_stream_get_data(zipped),
                         g_memory_output_stream_get_data_size(zipped));
}
