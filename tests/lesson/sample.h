/* A small lesson that uses most of the format, for tests to spoil in one way at a time. */
#pragma once

#include "support/play.h"
#include "support/program.h"

#include <string.h>

static const char sample_descriptor[] =
  "format: 1\n"                                         /*  1 */
  "scene: court\n"                                      /*  2 */
  "steps:\n"                                            /*  3 */
  "  - id: go\n"                                        /*  4 */
  "    enable: {move: straight}\n"                      /*  5 */
  "    set: {ball.vx: 2.5, ball.vy: 4}\n"               /*  6 */
  "    sliders: [ball.vx, ball.vy]\n"                   /*  7 */
  "    show: [trail]\n"                                 /*  8 */
  "    demo: |\n"                                       /*  9 */
  "      5 press up\n"                                  /* 10 */
  "      200 set ball.radius 7.5\n"                     /* 11 */
  "    question:\n"                                     /* 12 */
  "      until: tick == 10\n"                           /* 13 */
  "      choices:\n"                                    /* 14 */
  "        up: ball.y < 200\n"                          /* 15 */
  "        down: ball.y > 200.5\n"                      /* 16 */
  "    goal:\n"                                         /* 17 */
  "      when: [tick == 10 and ball.x > 350.5]\n"       /* 18 */
  "      solution: {set: {ball.vx: 9}}\n"               /* 19 */
  "  - id: sink\n"                                      /* 20 */
  "    bug:\n"                                          /* 21 */
  "      feature: walls\n"                              /* 22 */
  "      buggy: centre\n"                               /* 23 */
  "      fixed: push-out\n"                             /* 24 */
  "      symptom: ball.sunk >= 5 and ball.flips == 1\n" /* 25 */
  "      cases:\n"                                      /* 26 */
  "        count: 20\n"                                 /* 27 */
  "        vary: {ball.vy: [1.5, 9.5]}\n"               /* 28 */
  "        expect: never ball.ploughing == 1\n";        /* 29 */

static const char sample_prose[] = "# Título\n"               /*  1 */
                                   "About it.\n"              /*  2 */
                                   "## Go {#go}\n"            /*  3 */
                                   "It **goes**\n"            /*  4 */
                                   "on and `on`.\n"           /*  5 */
                                   "### Where? {#question}\n" /*  6 */
                                   "#### Up {#up}\n"          /*  7 */
                                   "#### Down {#down}\n"      /*  8 */
                                   "### Get far. {#goal}\n"   /*  9 */
                                   "1. Faster.\n"             /* 10 */
                                   "## Sink {#sink}\n"        /* 11 */
                                   "It sinks.\n";             /* 12 */

/* Writes it to the scratch folder "mine", in English only. */
static inline void sample_write(void)
{
  scratch_write("mine/lesson.yaml", sample_descriptor);
  scratch_write("mine/en.md", sample_prose);
}

/* Replaces every `old` in one of its files. */
static inline void sample_edit(const char *file, const char *old, const char *new)
{
  g_autofree char *name = g_build_filename("mine", file, NULL);
  g_autofree char *before = scratch_read(name);
  g_autoptr(GString) text = g_string_new(before);
  g_assert_cmpuint(g_string_replace(text, old, new, 0), >, 0);
  scratch_write(name, text->str);
}

static inline int count_lines(const char *text)
{
  int count = 0;
  for (; *text; text++)
    count += *text == '\n';
  return count;
}

static inline void assert_checks_well(const char *lesson)
{
  g_auto(Outcome) outcome = rebote("check %s", lesson);
  g_assert_cmpstr(outcome.err, ==, "");
  assert_contains(outcome.out, "all is well");
  g_assert_cmpint(outcome.status, ==, 0);
}
