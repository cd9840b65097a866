/* `rebote export`, and getting a game back from its page. */
#include "i18n/i18n.h"
#include "support/play.h"
#include "support/program.h"
#include "web/page.h"
#include "workshop/starters.h"

#include <string.h>

static void every_starter_s_page_is_under_100_kb(void)
{
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    language_choose(language);
    g_autoptr(GPtrArray) starters = starters_built_in();
    for (guint i = 0; i < starters->len; i++) {
      const Starter *starter = starters->pdata[i];
      g_autofree char *page = page_of_game(starter->title, starter->source, NULL);
      g_assert_cmpuint(strlen(page), <, 100000);
    }
  }
  language_choose(LANGUAGE_ENGLISH);
}

static void a_page_gives_its_games_back_exactly(void)
{
  const PageGame games[] = {
    {.title = (char *)"<template data-title=\"\" data-author=\"\" data-source=\"\">",
     .source = (char *)"\uFEFF// </script><!-- \u2028 año\r\n\tint x;  \r\n\n",
     .author = (char *)"O'Shea & \"Ñu\""},
    {.title = (char *)"", .source = (char *)""},
  };
  g_autofree char *page = page_of_games(games[0].title, games, 2, NULL);
  g_autoptr(GString) mailed = g_string_prepend(g_string_new(page), "\uFEFF");
  g_string_replace(mailed, "\n", "\r\n", 0);

  g_autoptr(GArray) read = page_games(mailed->str, NULL);
  g_assert_cmpuint(read->len, ==, 2);
  for (guint i = 0; i < read->len; i++) {
    const PageGame *game = &g_array_index(read, PageGame, i);
    g_assert_cmpstr(game->title, ==, games[i].title);
    g_assert_cmpstr(game->source, ==, games[i].source);
    g_assert_cmpstr(game->author, ==, games[i].author);
  }
}

static void a_page_that_is_cut_short_never_gives_less_than_it_held(void)
{
  const PageGame games[] = {{.title = (char *)"One", .source = (char *)"int one;"},
                            {.title = (char *)"Two", .source = (char *)"int two;"}};
  g_autofree char *page = page_of_games("Both", games, 2, NULL);
  for (const char *end = strstr(page, "data-title"); !g_str_has_prefix(end, "<script>"); end++) {
    g_autofree char *cut = g_strndup(page, (gsize)(end - page));
    g_autoptr(GArray) read = page_games(cut, NULL);
    g_assert_null(read);
  }
}

static void assert_says(const char *command, int status, const char *words)
{
  g_auto(Outcome) outcome = rebote("%s", command);
  assert_contains(status ? outcome.err : outcome.out, words);
  g_assert_cmpint(outcome.status, ==, status);
}

static void commands_take_a_page_as_they_take_its_game(void)
{
  scratch_write("count.c", "int n;\nvoid tick(void) { n += 2; }\n");
  assert_says("export count.c -o count.HTML", 0, "");
  assert_says("trace count.HTML --ticks 2", 0, "tick,n\n0,0\n1,2\n2,4\n");
  assert_says("check count.HTML", 0, "all is well");
  assert_says("explain count.HTML", 0, "count.HTML:2: ");
  assert_says("source count.HTML", 0, "int n;\nvoid tick(void) { n += 2; }\n");
  assert_says("export count.HTML count.c -o both.html", 0, "");
  assert_says("trace both.html", 1, "both.html: this page holds 2 games");
}

static void what_cannot_be_exported_is_named_and_nothing_is_overwritten(void)
{
  scratch_write("good.c", "int n;\n");
  scratch_write("bad.c", "int n;\nvoid tick(void) { m++; }\n");
  scratch_write("other.html", "<p>Hello");
  assert_says("export", 2, "name a game");
  assert_says("export good.c", 2, "-o FILE.html");
  assert_says("export good.c -o good.c", 2, "-o FILE.html");
  assert_says("export bricks -o other.html", 2, "“bricks” is not a game");
  assert_says("export absent.c -o other.html", 1, "absent.c");
  assert_says("export good.c bad.c -o other.html", 1, "bad.c:2: ");
  assert_says("export good.c -o absent/page.html", 1, "cannot save");
  assert_says("check other.html", 1, "other.html: this page was not made by Rebote");
  g_autofree char *other = scratch_read("other.html");
  g_assert_cmpstr(other, ==, "<p>Hello");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_starter_s_page_is_under_100_kb);
  TEST(a_page_gives_its_games_back_exactly);
  TEST(a_page_that_is_cut_short_never_gives_less_than_it_held);
  TEST(commands_take_a_page_as_they_take_its_game);
  TEST(what_cannot_be_exported_is_named_and_nothing_is_overwritten);
  return g_test_run();
}
