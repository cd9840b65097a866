/* What the editing aids cost, in a file of 500 lines and in one of 5,000. */
#include "workshop/writing/mechanics.h"
#include "workshop/writing/suggestions.h"
#include "workshop/writing/tidy.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
  ROUNDS = 20
};

static char *game_of_length(int lines)
{
  GString *text = g_string_new(NULL);
  for (int i = 0; i < lines / 10; i++)
    g_string_append_printf(
      text,
      "double place%d = 100, speed%d = 2; // a thing\n\nvoid move%d(double by)\n{\n"
      "  for (int i = 0; i < 3; i++)\n    place%d += speed%d * by;\n"
      "  if (place%d > WIDTH)\n    place%d = random_between(0, 100);\n}\n\n",
      i, i, i, i, i, i, i);
  return g_string_free(g_string_append(text, "void tick(void)\n{\n  move0(p);\n}\n"), FALSE);
}

static void answer_a_key(const char *text)
{
  int cursor = (int)(g_strrstr(text, ");") - text);
  g_autoptr(Outline) outline = outline_new(text);
  g_auto(CallHint) hint = {0};
  g_array_unref(game_suggest(outline, cursor));
  call_hint_at(outline, cursor, &hint);
}

static void tidy(const char *text)
{
  g_autoptr(Outline) outline = outline_new(text);
  g_array_unref(tidy_lines(outline, (Span){0, G_MAXINT}));
}

static void add_a_jump(const char *text)
{
  g_array_unref(mechanic_add(MECHANIC_JUMP, text, NULL));
}

static double milliseconds(void (*work)(const char *text), const char *text)
{
  clock_t start = clock();
  for (int round = 0; round < ROUNDS; round++)
    work(text);
  return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS;
}

int main(void)
{
  for (int lines = 500; lines <= 5000; lines *= 10) {
    g_autofree char *text = game_of_length(lines);
    printf("%d lines: a key %.2f ms, tidying %.2f ms, adding a jump %.1f ms\n", lines,
           milliseconds(answer_a_key, text), milliseconds(tidy, text),
           milliseconds(add_a_jump, text));
  }
  return 0;
}
