/* Rules that are not built in: the learner's, and a lesson's own. They are compiled and run by
 * language/, and work wherever a Rule does. See docs/teachers/edited-rules.md.
 *
 * Any thread may call these, and machine_advance() on such rules. When a rule goes wrong while
 * running, that call gives an ERROR_RULE in plain words, whose culprit has the tick and the line.
 */
#pragma once

#include "engine/machine.h"
#include "language/language.h"

enum {
  MAX_RULE_BYTES = 16 << 10,
};

/* A new rule for the feature, whose code->source is a copy of the text. It may outlive
 * `scene`. On failure the error's message is the mistake's text. `remarks` may be NULL. */
const Rule *edited_rule_new(const Scene *scene, int feature, const char *source, Remarks *remarks,
                            GError **error);

/* A new rule from a file's text, which is compiled only when first used. Its errors, then and
 * while it runs, start with "path:line: ". */
const Rule *edited_rule_from_file(const Scene *scene, int feature, const char *source,
                                  const char *path);

/* Compiles such a rule now. `remarks` may be NULL. */
bool edited_rule_check(const Rule *rule, Remarks *remarks, GError **error);

/* Says which rule a new one is an edit of, for machine_uses(). Call it before sharing the rule. */
void edited_rule_stand_in(const Rule *rule, const Rule *original);

/* From now on every run with the rule fails at once, which ends a thread's work that nobody wants
 * any more. Both take NULL, and rules that are built in. */
void edited_rule_halt(const Rule *rule);
bool edited_rule_is_halted(const Rule *rule);

/* A Machine holds no references: keep one for as long as it may run. Both do nothing to a rule
 * that is built in. */
const Rule *edited_rule_ref(const Rule *rule);
void edited_rule_unref(const Rule *rule);

/* The same, for each of its rules. */
void machine_ref_rules(const Machine *machine);
void machine_unref_rules(const Machine *machine);
