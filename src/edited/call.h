/* One call of a compiled rule, in a tick. */
#pragma once

#include "engine/machine.h"
#include "language/language.h"

typedef struct {
  Program *program;
  guint64 text_hash;
  Controls controls; /* the input that its text reads */
  GArray *bools;     /* their offsets in the game, as ints */
} CompiledRule;

/* Takes the program. */
CompiledRule *compiled_rule_new(Program *program, const char *source);
void compiled_rule_free(CompiledRule *rule);

/* Afterwards the game is fit for the built-in rules, the measures and the view to read. On failure
 * it is as it was. */
bool compiled_rule_call(const CompiledRule *rule, Tick *tick, int feature, Remark *fault);

/* The last part of that: every bool is made 0 or 1, and the scene repairs the rest. */
void compiled_rule_mend(const CompiledRule *rule, const Scene *scene, State *state);

/* Runs it on a copy, and says whether it finished. A witness needs one compiled to be followed. */
bool compiled_rule_rehearse(const CompiledRule *rule, const Tick *tick, int feature,
                            Witness *witness);
