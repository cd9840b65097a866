/* Lessons on game files, in the scratch folder "mine". */
#pragma once

#include "sample.h"

#include <stdio.h>

/* The one that `rebote new --game` writes. */
static inline void sample_write_game(void)
{
  g_auto(Outcome) outcome = rebote("new --game mine");
  g_assert_cmpint(outcome.status, ==, 0);
}

#define A_BALL "void draw(void)\n{\n  circle(320, 200, 10);\n}\n"
#define A_MOVING_BALL "void draw(void)\n{\n  circle(ticks(), 200, 10);\n}\n"

static inline void sample_write_project(void)
{
  scratch_write("mine/lesson.yaml",
                "format: 1\nproject: yes\nshapes: {ball: circle}\nsteps:\n"
                "  - {id: ball, exercise: {expect: {none: always drawn.ball.count == 1}}}\n"
                "  - id: move\n"
                "    question: {choices: [still, gone], answer: still}\n"
                "    exercise: {expect: {still: finally drawn.ball.x > start(drawn.ball.x)}}\n"
                "  - {id: play, free-play: yes}\n");
  scratch_write("mine/en.md", "# Mine\n## Ball {#ball}\n### Draw it. {#write}\n"
                              "#### See [walls](step:bounce/edge). {#none}\n"
                              "## Move {#move}\n### Now? {#question}\n#### Still {#still}\n"
                              "#### Gone {#gone}\n### Move it. {#write}\n#### It stays. {#still}\n"
                              "## Play {#play}\n");
  scratch_write("mine/steps/ball/solution.c", A_BALL);
  scratch_write("mine/steps/ball/mutants.txt", "# Anywhere.\n3: numbers\n");
  scratch_write("mine/steps/move/solution.c", A_MOVING_BALL);
  scratch_write("mine/steps/move/mutants.txt", "# Anywhere.\n3: numbers\n");
}

/* The step's path, for a tutor or a window. */
static inline char *sample_step(const char *id)
{
  g_autofree char *folder = scratch_path("mine");
  return g_build_filename(folder, id, NULL);
}

/* A file of the sample spoilt in one way, or replaced if there is nothing `old`, and what `rebote
 * check` then says. */
typedef struct {
  const char *file, *old, *new;
  const char *place, *cause;
} Spoiling;

static inline void assert_spoiling_is_found(Spoiling spoiling)
{
  g_autofree char *name = g_build_filename("mine", spoiling.file, NULL);
  g_autofree char *path = scratch_path(name);
  g_autofree char *before = g_file_test(path, G_FILE_TEST_EXISTS) ? scratch_read(name) : NULL;
  if (spoiling.old)
    sample_edit(spoiling.file, spoiling.old, spoiling.new);
  else
    scratch_write(name, spoiling.new);
  g_auto(Outcome) outcome = rebote("check ./mine");
  assert_contains(outcome.err, spoiling.place);
  assert_contains(outcome.err, spoiling.cause);
  g_assert_cmpint(outcome.status, ==, 1);
  if (before)
    scratch_write(name, before);
  else
    g_assert_cmpint(remove(path), ==, 0);
}
