#include "game/translation.h"
#include "i18n/i18n.h"
#include "support/play.h"
#include "workshop/starters.h"

enum {
  WIDEST_LINE = 72,
};

static char *file_of(const char *id, const char *ending)
{
  g_autofree char *name = g_strconcat(id, ending, NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/starters", name, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void assert_none(GArray *given)
{
  g_autoptr(GArray) phrases = given;
  g_assert_cmpstr(phrases->len ? g_array_index(phrases, Phrase, 0).text : NULL, ==, NULL);
}

static void each_starter_is_wholly_translated_and_fits_the_editor(void)
{
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    language_choose(language);
    g_autoptr(GPtrArray) starters = starters_built_in();
    for (guint i = 0; i < starters->len; i++) {
      const Starter *starter = starters->pdata[i];
      g_autofree char *english = file_of(starter->id, ".c");
      g_autofree char *words = file_of(starter->id, ".es.txt");
      g_autoptr(GError) error = NULL;
      g_autoptr(Translation) translation = translation_read(words, starter->id, &error);
      g_assert_no_error(error);
      assert_none(translation_missing(translation, english));
      assert_none(translation_unused(translation, (const char *[]){english, NULL}));
      g_assert_true(g_str_equal(starter->source, english) == (language == LANGUAGE_ENGLISH));

      g_auto(GStrv) lines = g_strsplit(starter->source, "\n", -1);
      for (char **line = lines; *line; line++)
        g_assert_cmpstr(g_utf8_strlen(*line, -1) > WIDEST_LINE ? *line : NULL, ==, NULL);
    }
  }
  language_choose(LANGUAGE_ENGLISH);
}

static void the_first_line_gives_the_title_and_the_description(void)
{
  g_autoptr(GPtrArray) starters = starters_built_in();
  g_ptr_array_add(starters, starter_new("tree", "// Árbol: échale agua.\r\nint a;"));
  g_ptr_array_add(starters, starter_new("plain", "int a;\n// Not: a title."));
  g_assert_cmpstr(starters_find(starters, "pong")->title, ==, "Pong");
  g_assert_cmpstr(starters_find(starters, "tree")->title, ==, "Árbol");
  g_assert_cmpstr(starters_find(starters, "tree")->description, ==, "Échale agua.");
  g_assert_cmpstr(starters_find(starters, "plain")->title, ==, "Plain");
  g_assert_null(starters_find(starters, "chess"));
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(each_starter_is_wholly_translated_and_fits_the_editor);
  TEST(the_first_line_gives_the_title_and_the_description);
  return g_test_run();
}
