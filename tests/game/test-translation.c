#include "game/translation.h"
#include "support/play.h"

static const char words[] = "# Notes are passed over.\n"
                            "// The ball.\n= La pelota.\n\n"
                            "//Two lines\n\n=  // Dos líneas\n"
                            "\"Score: %d\"\n= \"Puntos: %3d\"\n"
                            "\"GO\"\n= \"YA\"\n"
                            "// Left for later.\n=\n"
                            "\"Old\"\n= \"Viejo\"\n";

static const char source[] = "const int g = 1; // -1 to 2.5\r\n"
                             "Picture p = {\"GO\", \"WW\"}; // The ball.\n"
                             "/* The ball.\n * Two lines */ char quote = '\"';\n"
                             "void f(Picture q) { text(0, 0, \"Score: %d\", 1); puts(\"GO\"); }\n"
                             "char *a = \"// The ball.\", *b = \"%ld:%s\\n\"; // \"GO\"\n"
                             "// Left for later.\n// Left for later.";

static void only_whole_comments_and_texts_change_however_the_words_were_saved(void)
{
  g_autoptr(GString) saved = g_string_prepend(g_string_new(words), "\uFEFF");
  g_string_replace(saved, "\n", " \r\n", 0);
  for (int as_saved = 0; as_saved <= 1; as_saved++) {
    g_autoptr(Translation) translation = translation_read(as_saved ? saved->str : words, "w", NULL);
    g_autofree char *spanish = translation_apply(translation, source);
    g_assert_cmpstr(spanish, ==,
                    "const int g = 1; // de -1 a 2.5\r\n"
                    "Picture p = {\"GO\", \"WW\"}; // La pelota.\n"
                    "/* La pelota.\n * Dos líneas */ char quote = '\"';\n"
                    "void f(Picture q) { text(0, 0, \"Puntos: %3d\", 1); puts(\"YA\"); }\n"
                    "char *a = \"// The ball.\", *b = \"%ld:%s\\n\"; // \"GO\"\n"
                    "// Left for later.\n// Left for later.");
  }
}

static void assert_phrases(GArray *given, const char *expected)
{
  g_autoptr(GArray) phrases = given;
  g_autoptr(GString) list = g_string_new("");
  for (guint i = 0; i < phrases->len; i++)
    g_string_append_printf(list, "%d %s|", g_array_index(phrases, Phrase, i).line,
                           g_array_index(phrases, Phrase, i).text);
  g_assert_cmpstr(list->str, ==, expected);
}

static void what_is_missing_or_unused_is_listed_once(void)
{
  g_autoptr(Translation) translation = translation_read(words, "w", NULL);
  assert_phrases(translation_missing(translation, source),
                 "6 \"// The ball.\"|6 // \"GO\"|7 // Left for later.|");
  assert_phrases(translation_unused(translation, (const char *[]){source, NULL}), "14 \"Old\"|");
}

static void words_that_could_break_the_game_are_refused_at_their_line(void)
{
  static const char *const cases[][2] = {
    {"\"%d of %s\"\n= \"%s de %d\"", "w:2: A translation shows the same values"},
    {"\"All\"\n= \"100% todo\"", "w:2: A translation shows the same values"},
    {"\"%d\"\n= \"%*d\"", "w:2: A translation shows the same values"},
    {"\"a\"\n= \"b\"); restart(\"\"", "w:2: A text goes alone"},
    {"\"a\"\n= “b”", "w:2: A text goes alone"},
    {"\n\"a\n= \"b\"", "w:2: A text goes alone"},
    {"// a\n= b */ c", "w:2: A comment cannot"},
    {"// a\n= b \\", "w:2: A comment cannot"},
    {"// a\n= b\n// a\n= c", "w:4: Line 1 translates this"},
    {"// a\n\n// b\n= c", "w:1: This has no translation"},
    {"// a\n= b\n\"c\"", "w:3: This has no translation"},
    {"// a\n= b\n= c", "w:3: This translation has no original"},
    {"a\n= b", "w:1: A line starts with"},
    {"// a\n= a\xF1o", "w:2: This line is not in UTF-8"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(translation_read(cases[i][0], "w", &error));
    g_autofree char *start = g_strndup(error->message, strlen(cases[i][1]));
    g_assert_cmpstr(start, ==, cases[i][1]);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(only_whole_comments_and_texts_change_however_the_words_were_saved);
  TEST(what_is_missing_or_unused_is_listed_once);
  TEST(words_that_could_break_the_game_are_refused_at_their_line);
  return g_test_run();
}
