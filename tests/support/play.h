/* Runs steps of the course by their public names, as `rebote trace` would. */
#pragma once

#include "lesson/library.h"

/* Starts GLib's test runner in English, with a home folder of its own. */
void tests_init(int *count, char ***arguments);

/* Only a test that is added some other way needs to call this. */
void tests_keep_folder_names(void);

void tests_add(const char *path, GTestFunc fact);
#define TEST(fact) tests_add("/" #fact, fact)

/* For a fact that needs links, names that differ only in case, a limit on the disk, glibc's maths,
 * or a program such as pdftotext. */
void tests_add_on_unix(const char *path, GTestFunc fact);
#define TEST_ON_UNIX(fact) tests_add_on_unix("/" #fact, fact)

Library *course(void);
const Step *course_step(const char *name);

/* Call it on every lesson, or every step, of the course. With LESSON in the environment, only on
 * that one. */
void for_each_lesson(void (*visit)(const Lesson *lesson));
void for_each_step(void (*visit)(const Step *step));

/* Without those that play a game file. */
void for_each_built_in_step(void (*visit)(const Step *step));

typedef struct {
  bool buggy;
  const char *set;    /* "ball.x=20 ball.angle=30°" */
  const char *wild;   /* in place of `set`, past any limit, as an edited rule could write */
  const char *input;  /* events, in place of the demo */
  const char *choose; /* "opponent=slow": any feature's rule */
  guint32 seed;       /* 1 if left out */
} Take;

Run *play(const char *step, Take how);

/* The step with every slider at a random value in its range, and random input from its controls. */
Run *play_at_random(const char *step, guint32 seed, int ticks);

double value_at(Run *run, int tick, const char *quantity);

/* Over ticks 0 to `last`. */
double lowest(Run *run, int last, const char *quantity);
double highest(Run *run, int last, const char *quantity);

/* The first tick up to `last` at which a clause such as "ball.y > 400" is met, or -1. */
int first_tick(Run *run, int last, const char *clause);

/* Fails, naming the tick, unless a clause such as "always ball.y < 400" is met. */
void assert_meets(Run *run, int last, const char *clause);

/* A figure of the step's study, such as "serves.slow". */
double figure_of(const char *step, Take how, const char *figure);

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 5e-4)
