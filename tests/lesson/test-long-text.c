/* A long text is laid out in short pieces, so that time grows only as its length does. */
#include "lesson/markup.h"
#include "support/play.h"

#include <pango/pango.h>
#include <string.h>

static char *text_of(const char *markup)
{
  char *text = NULL;
  g_assert_true(pango_parse_markup(markup, -1, 0, NULL, &text, NULL, NULL));
  return text;
}

static void pieces_are_short_and_whole_and_lose_nothing(void)
{
  g_autoptr(GString) markup = g_string_new("<small><span size=\"90%\">");
  for (int i = 0; i < 300; i++)
    g_string_append_printf(markup, "<b>%d</b> &lt; <i>ñ</i>\n\n", i);
  g_string_append(markup, "</span></small>");

  g_auto(GStrv) pieces = markup_in_pieces(markup->str);
  g_autoptr(GString) joined = g_string_new(NULL);
  for (char **piece = pieces; *piece; piece++) {
    g_assert_cmpuint(strlen(*piece), <, 2100);
    g_assert_true(g_str_has_prefix(*piece, "<small><span size=\"90%\">"));
    g_autofree char *text = text_of(*piece);
    g_string_append(g_string_append(joined, text), piece[1] ? "\n\n" : "");
  }
  g_autofree char *whole = text_of(markup->str);
  g_assert_cmpstr(joined->str, ==, whole);
}

static void a_short_text_is_one_piece(void)
{
  g_auto(GStrv) pieces = markup_in_pieces("a\n\nb");
  g_assert_cmpstr(pieces[0], ==, "a\n\nb");
  g_assert_null(pieces[1]);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(pieces_are_short_and_whole_and_lose_nothing);
  TEST(a_short_text_is_one_piece);
  return g_test_run();
}
