/* Makes a program of a case in a remarks.txt. */
#pragma once

#include "language/remark.h"

#include <string.h>

static const char preamble[] =
  "typedef struct { double x, y; } Point; "
  "struct Ball { Point centre; double radius; } ball, *held = &ball; "
  "int score, lives[3]; double speed; void jump(void) {} void (*const jumping)(void) = jump;\n";

static const char game_preamble[] = "const double jump = 7; double x, y; int score, i; "
                                    "Picture bird = {\"Y\"}; Map level = {\"#\"};\n";

static inline gboolean repeat(const GMatchInfo *match, GString *result, G_GNUC_UNUSED void *data)
{
  g_autofree char *count = g_match_info_fetch(match, 1);
  g_autofree char *text = g_match_info_fetch(match, 2);
  for (gint64 left = g_ascii_strtoll(count, NULL, 10); left > 0; left--)
    g_string_append(result, text);
  return FALSE;
}

/* Returns where the mark was, or -1. */
static inline int take_mark(GString *source, const char *mark)
{
  const char *at = strstr(source->str, mark);
  int offset = at ? (int)(at - source->str) : -1;
  g_string_replace(source, mark, "", 1);
  return offset;
}

static inline char *program_of(char *const *lines, bool in_games, Span *underlined)
{
  bool at_top = lines[0][0] == '^';
  bool in_draw = lines[0][0] == '|';
  g_autoptr(GString) written = g_string_new(in_games ? game_preamble : preamble);
  if (!at_top)
    g_string_append_printf(written, "void %s(void) {\n",
                           in_draw    ? "draw"
                           : in_games ? "tick"
                                      : "start");
  for (; *lines; lines++)
    g_string_append_printf(written, "%s%s\n", at_top ? "" : "  ", *lines + (at_top || in_draw));
  g_string_append(written, at_top ? "" : "}\n");

  g_autoptr(GRegex) repeats =
    g_regex_new("⟪(\\d+)×(.*?)⟫", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *repeated =
    g_regex_replace_eval(repeats, written->str, -1, 0, G_REGEX_MATCH_DEFAULT, repeat, NULL, NULL);
  GString *source = g_string_new(repeated);
  g_string_replace(source, "<no-break space>", "\u00A0", 0);
  g_string_replace(source, "<Latin-1 ñ>", "\xF1", 0);
  underlined->start = take_mark(source, "⟦");
  underlined->end = take_mark(source, "⟧");
  return g_string_free(source, FALSE);
}
