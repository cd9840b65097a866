#include "web/script.h"

#include "engine/event-text.h"
#include "game/dialect.h"
#include "game/host.h"
#include "i18n/i18n.h"
#include "language/running/costs.h"
#include "language/running/interpreter.h"
#include "web/common-c.h"
#include "web/json.h"

static const unsigned char runtime[] = {
#include "runtime.js.inc"
  0};

static const struct {
  const char *name;
  int value;
} constants[] = {
#include "constants.inc"
};

static void write_constants(GString *script)
{
  for (size_t i = 0; i < G_N_ELEMENTS(constants); i++)
    g_string_append_printf(script, "%s%s=%d", i ? "," : "const ", constants[i].name,
                           constants[i].value);
  g_string_append(script, ";\n");
}

static void write_keys(GString *script)
{
  g_string_append(script, "const KEY_NAMES={");
  for (int code = 0; code < FIRST_EFFECT; code++)
    if (key_of_code(code) != KEY_COUNT)
      g_string_append_printf(script, "%d:\"%s\",", code, key_name(key_of_code(code)));
  g_string_append(script, "};\n");
}

static void write_colours(GString *script)
{
  g_string_append(script, "const LETTER_COLOURS={");
  for (int letter = ' '; letter <= 'z'; letter++) {
    guint32 colour = 0;
    if (!letter_colour((char)letter, G_MAXUINT32, &colour))
      g_string_append_printf(script, "\"%c\":-1,", letter);
    else if (colour != G_MAXUINT32)
      g_string_append_printf(script, "\"%c\":%u,", letter, colour);
  }
  g_autoptr(Frame) frame = frame_new();
  g_string_append_printf(script, "},FIRST_BACKGROUND=%u;\n", frame->background);
}

static void write_brush(GString *script)
{
  Brush brush = brush_new();
  g_string_append_printf(script,
                         "const FIRST_BRUSH={colour:%u,opacity:%s,thickness:%s,textSize:%s,"
                         "spriteSize:%s,turn:0,flipped:false,cameraX:0,cameraY:0};\n",
                         brush.colour, number_exact(brush.opacity).text,
                         number_exact(brush.thickness).text, number_exact(brush.text_size).text,
                         number_exact(brush.sprite_size).text);
}

static gboolean add_translation(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
  g_autofree char *quoted = g_match_info_fetch(match, 1);
  g_autofree char *english = g_strcompress(quoted);
  json_add_text(text, translate(english));
  return FALSE;
}

static void write_runtime(GString *script)
{
  g_autoptr(GRegex) marked =
    g_regex_new("\\b_\\('((?:[^'\\\\]|\\\\.)*)'\\)", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *text = g_regex_replace_eval(marked, (const char *)runtime, -1, 0,
                                               G_REGEX_MATCH_DEFAULT, add_translation, NULL, NULL);
  g_string_append(script, text);
}

GString *script_new(const GPtrArray *programs)
{
  GString *script = g_string_new("\"use strict\";\n");
  write_constants(script);
  write_keys(script);
  write_colours(script);
  write_brush(script);
  write_runtime(script);
  common_c_write(script, programs);
  return script;
}
