/* A rule that runs in the helper, from the inside. */
#pragma once

#include "sandbox/pool.h"
#include "sandbox/sandbox.h"

typedef struct {
  RuleCode code; /* first, so that a Rule's code leads back here */
  Rule rule;
  guint64 serial; /* by which helpers know it; never used again */
  char *file, *source;
  char *path; /* or NULL */
  char *header, *function;
  const char *type_name;
  GArray *bools; /* of its scene's state */
} Hosted;

/* NULL for a rule that is built in. */
Hosted *hosted_of(const Rule *rule);

/* Its slot in this helper, where it is compiled first if need be; or -1. `fault` may be NULL. */
int hosted_load(const Hosted *hosted, Helper *helper, CompileFault *fault, GError **error);

/* Puts its file, if it has one, and its function's line before the error's message. */
void hosted_take_blame(const Hosted *hosted, GError **error);
