/* What the tests of edited rules share. */
#pragma once

#include "edited/edited.h"
#include "support/play.h"
#include "support/program.h"

#include <string.h>

typedef const Rule EditedRule;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EditedRule, edited_rule_unref)

/* In the place of the rule that the step teaches. */
static inline const Rule *compile_for(const Step *step, const char *source)
{
  GError *error = NULL;
  const Rule *rule = edited_rule_new(step->machine.scene, step->taught, source, NULL, &error);
  g_assert_no_error(error);
  return rule;
}

static inline Run *run_with(const Step *step, const Rule *rule)
{
  Variation variation = {.seed = 1};
  variation.rules[step->taught] = rule;
  return step_run(step, VERSION_FIXED, &variation);
}

/* The text of a rule for the court's walls. The body starts on line 5. */
#define WALLS(body) "#include \"../../court.h\"\n\nvoid walls(Court *game)\n{\n" body "\n}\n"
