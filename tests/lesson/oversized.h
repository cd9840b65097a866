/* Lessons that go past a limit, or as near to one as they can. A test checks what is said of each,
 * and a benchmark times them. */
#pragma once

#include "sample.h"

typedef struct {
  const char *name;
  const char *file;
  const char *start; /* then `piece` so many times, with its number in place of @, then `end` */
  const char *piece;
  int count;
  const char *end;
  const char *refusal; /* NULL if it is allowed */
} Oversized;

#define HEAD "format: 1\nscene: court\nsteps:\n"
#define TEXT "# T\n## A {#a}\n"
#define BUG "bug: {feature: walls, buggy: centre, fixed: edge, symptom: ball.sunk >= 5, cases: "

// clang-format off
static const Oversized oversized[] = {
  {"a large descriptor", "lesson.yaml", "", "# padding\n", 110000, "", "over the limit of 1 MB"},
  {"nested brackets", "lesson.yaml", "a: ", "[", 1000000, "", "nested too deeply"},
  {"nested lists", "lesson.yaml", "", "- ", 500000, "a", "nested too deeply"},
  {"aliases", "lesson.yaml", "a: &a [x, x]\n", "b@: &a [*a, *a]\n", 40, "", "aliases"},
  {"tags", "lesson.yaml", "", "%TAG !a@! b\n", 50000, "---\na: b", "tags are not allowed"},
  {"many values", "lesson.yaml", "a: {", "a,", 500000, "}", "too many values"},
  {"many decimal commas", "lesson.yaml", HEAD "- id: a\n  set: {ball.x: ", "1,", 90000, "1}", "not a finite"},
  {"a long line", "lesson.yaml", HEAD "- id: a\n  loop: ", "x", 1000000, "", "not a comparison"},
  {"a long condition", "lesson.yaml", HEAD "- id: a\n  loop: ", "1 < 2 and ", 100000, "1 < 2", "from 1 to 12"},
  {"a long number", "lesson.yaml", HEAD "- id: a\n  loop: 1 < ", "−", 300000, "", "at most 60 terms"},
  {"many needs", "lesson.yaml", HEAD "- id: a\nneeds:\n", "- a@\n", 90000, "", "at most 16 others"},
  {"many steps", "lesson.yaml", HEAD, "- id: s@\n", 50000, "", "from 1 to 2000 steps"},
  {"many unknown names", "lesson.yaml", HEAD "- id: a\n  sliders:\n", "  - ball.velocity@\n", 45000, "", "more problems"},
  {"many bad events", "lesson.yaml", HEAD "- id: a\n  demo: |\n", "    1 set bal.x 1\n", 50000, "", "more problems"},
  {"many settings for many steps", "lesson.yaml", "set: {", "ball.x: 1, ", 80000, "}\n" HEAD "- id: a", "more problems"},
  {"much free play", "lesson.yaml", HEAD, "- {id: s@, free-play: yes, sliders: [ball.x, ball.y, ball.vx]}\n", 2000, "", "more problems"},
  {"a long run", "lesson.yaml", HEAD "- {id: a, ticks: 1", "0", 6, "}", "from 1 to 100000"},
  {"long cases", "lesson.yaml", HEAD "- id: a\n  " BUG "[", "{count: 2000, ticks: 100000, expect: 1 < 2}, ", 16, "]}", "over 20 million ticks"},
  {"many long steps", "lesson.yaml", HEAD, "- {id: s@, ticks: 100000, question: {until: 1 < 2, mark-within: 1}}\n", 400, "", "over 20 million ticks"},
  {"many events", "lesson.yaml", HEAD "- id: a\n  demo: |\n", "    1@ press up\n", 50000, "", NULL},

  {"a large text", "en.md", TEXT, "Some words.\n\n", 90000, "", "over the limit of 1 MB"},
  {"nested quotations", "en.md", TEXT, ">", 1000000, "a", "nested too deeply"},
  {"nested items", "en.md", TEXT, "- ", 500000, "a", "nested too deeply"},
  {"nested emphasis", "en.md", TEXT, "*a **a ", 140000, "", "paragraph is too long"},
  {"open comments", "en.md", TEXT "a ", "<!--\r", 200000, "", "paragraph is too long"},
  {"many items", "en.md", TEXT, "- a\n\n", 200000, "", "too many lines"},
  {"many links", "en.md", TEXT "\n[a]: https://a.org\n\n", "[a]\n\n", 200000, "", "too many lines"},
  {"many headings", "en.md", TEXT, "## B {#b@}\n", 35000, "", "more problems"},
  {"items within the limits", "en.md", TEXT, "- *a*\n\n", 39000, "", NULL},
  {"empty lines in a deep list", "en.md", TEXT "- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - a", "\n", 190000, "", NULL},
};
// clang-format on

/* Writes it to the scratch folder "mine". */
static inline void oversized_write(const Oversized *lesson)
{
  scratch_write("mine/lesson.yaml", HEAD "- id: a\n");
  scratch_write("mine/en.md", TEXT);
  g_autoptr(GString) text = g_string_new(lesson->start);
  size_t before = strcspn(lesson->piece, "@");
  for (int i = 0; i < lesson->count; i++) {
    g_string_append_len(text, lesson->piece, (gssize)before);
    if (lesson->piece[before])
      g_string_append_printf(text, "%d%s", i, lesson->piece + before + 1);
  }
  g_autofree char *name = g_build_filename("mine", lesson->file, NULL);
  scratch_write(name, g_string_append(text, lesson->end)->str);
}
