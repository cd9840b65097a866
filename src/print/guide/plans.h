/* The plans of lessons/guide.yaml. A lesson takes its own `minutes`, and a part of one its
 * share by steps, so a plan follows the lessons when they change. */
#pragma once

#include "lesson/library.h"
#include "lesson/tree.h"

typedef struct {
  const Lesson *lesson; /* or NULL */
  GPtrArray *steps;     /* of that lesson */
  const char *words;    /* plain text; or NULL */
  int minutes;
} Activity;

typedef struct {
  int week;           /* from 1; or 0 in a plan without weeks */
  GArray *activities; /* of Activity. The last has the minutes that the others leave. */
} Session;

typedef struct {
  int minutes;      /* of each session */
  GArray *sessions; /* of Session */
} Plan;

/* "six-weeks" or "one-hour", in the current language. */
Plan *plan_read(const char *name, Library *library, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
