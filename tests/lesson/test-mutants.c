/* The small changes that are made to a rule's text. */
#include "lesson/mutants.h"
#include "support/play.h"

#include <string.h>

static const char source[] = "#include \"a-b.h\"\n"
                             "void f(Game *game)\n"
                             "{\n"
                             "  /* 7 + 7 */\n"
                             "  if (game->x <= 2.0 && game->cell != '-')\n"
                             "    game->speed = -game->speed;\n"
                             "  else\n"
                             "    for (int i = 0; i < 3; i++) {\n"
                             "      game->x += fmin(i,\n"
                             "                      game->x);\n"
                             "    }\n"
                             "}\n";

static const Mutant *find(const GArray *mutants, const char *label)
{
  for (guint i = 0; i < mutants->len; i++)
    if (g_str_equal(g_array_index(mutants, Mutant, i).label, label))
      return &g_array_index(mutants, Mutant, i);
  g_error("there is no mutant %s", label);
}

static void every_kind_of_slip_is_made(void)
{
  g_autoptr(GArray) mutants = mutants_of(source);
  const char *const labels[] = {
    "6: drop game->speed = -game->speed;",
    "9: drop game->x += fmin(i, game->x);",
    "6: game->speed = game->speed;",
    "6: game->speed = -game->cell;",
    "5: if (game->y <= 2.0 && game->cell != '-')",
    "5: if (game->x >= 2.0 && game->cell != '-')",
    "5: if (game->x <= 4.0 && game->cell != '-')",
    "5: if (game->x <= 2.0 || game->cell != '-')",
    "8: for (int i = 1; i < 3; i++) {",
    "9: game->x -= fmin(i,",
    "9: game->x += fmax(i,",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
    g_assert_false(find(mutants, labels[i])->moves_a_limit);
  g_assert_true(find(mutants, "5: if (game->x < 2.0 && game->cell != '-')")->moves_a_limit);
}

static void comments_includes_and_characters_are_left_alone(void)
{
  g_autoptr(GArray) mutants = mutants_of(source);
  for (guint i = 0; i < mutants->len; i++) {
    const char *text = g_array_index(mutants, Mutant, i).source;
    g_assert_true(strstr(text, "\"a-b.h\"") && strstr(text, "7 + 7") && strstr(text, "'-'"));
    g_assert_cmpstr(text, !=, source);
  }
}

static void a_text_that_is_cut_short_gives_no_more_mutants_than_the_whole(void)
{
  g_autoptr(GArray) all = mutants_of(source);
  for (size_t length = 0; length < strlen(source); length++) {
    g_autofree char *part = g_strndup(source, length);
    g_autoptr(GArray) mutants = mutants_of(part);
    g_assert_cmpuint(mutants->len, <=, all->len);
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_kind_of_slip_is_made);
  TEST(comments_includes_and_characters_are_left_alone);
  TEST(a_text_that_is_cut_short_gives_no_more_mutants_than_the_whole);
  return g_test_run();
}
