/* Rules that are not built in: the learner's, and a lesson's own. They are compiled and run in a
 * locked-down helper program, and work wherever a Rule does. See docs/edited-rules.md.
 *
 * Any thread may call these, and machine_advance() on such rules. When a rule goes wrong while
 * running, that call gives an ERROR_RULE in plain words with the tick, and the next works again. */
#pragma once

#include "engine/machine.h"

enum {
  MAX_RULE_BYTES = 16 << 10,
};

/* Why a text is not a rule. */
typedef struct {
  int line;              /* from 1; 0 when the text is not to blame, as when there is no helper */
  char explanation[512]; /* a sentence or two, in the current language */
} CompileFault;

/* Whether this build can run such rules at all. If not, the error says what is missing. */
bool sandbox_available(GError **error);

/* A new rule for the feature, whose code->source is a copy of the text. It does not refer to
 * `scene`. On failure the error's message is the fault's explanation; `fault` may be NULL. */
const Rule *sandbox_compile(const Scene *scene, int feature, const char *source,
                            CompileFault *fault, GError **error);

/* A new rule from a file's text, which is compiled only when first used. Its errors, then and
 * while it runs, start with "path:line: ". */
const Rule *sandbox_rule_from_file(const Scene *scene, int feature, const char *source,
                                   const char *path);

/* Says which rule a new one is an edit of, for machine_uses(). Call it before sharing the rule. */
void sandbox_rule_stand_in(const Rule *rule, const Rule *original);

/* Compiles such a rule now. */
bool sandbox_rule_check(const Rule *rule, GError **error);

/* A Machine holds no references: keep one for as long as it may run. Both do nothing to a rule
 * that is built in. */
const Rule *sandbox_rule_ref(const Rule *rule);
void sandbox_rule_unref(const Rule *rule);
