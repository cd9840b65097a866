/* How the rows of a scene's tables begin. Each macro works out what the scene has already said
 * elsewhere: a quantity's name, place and type from its struct, and a rule's name from its file. */
#pragma once

#include "engine/scene.h"
#include "scenes/numbers.h"

#include <math.h>

/* In quantities.c, which first gives its state's struct the name SceneState. */
#define QUANTITY(its_kind, its_name, member)                                                       \
  .name = (its_name), .kind = (its_kind), .field = FIELD(SceneState, member)

/* PARAMETER(floor.top) is game.floor.top, and lessons call it "floor.top". */
#define PARAMETER(member) QUANTITY(PARAMETER, #member, game.member)
#define VARIABLE(member) QUANTITY(VARIABLE, #member, game.member)

/* For one that lessons and C call by different names: VARIABLE_AT("head.x", game.body[0].x). */
#define PARAMETER_AT(name, member) QUANTITY(PARAMETER, name, member)
#define VARIABLE_AT(name, member) QUANTITY(VARIABLE, name, member)
#define MEASURE(name, member) QUANTITY(MEASURE, name, member)

/* A whole row, for a scene whose state has `Cheers cheers`. */
#define LIVELY_QUANTITY                                                                            \
  {                                                                                                \
    PARAMETER_AT("lively", cheers.lively),                                                         \
      .label = N_("Sounds and splashes"),                                                          \
      .meaning = N_("Whether hits, points and wins are heard and seen. It changes no rule.")       \
  }

/* In features.c. RULE(hit_floor, push_out) is rules/hit-floor/push-out.c. */
#define RULE(feature, rule) RULE_##feature##_##rule
#define RULE_LIST(...)                                                                             \
  .rules = (const Rule[]){__VA_ARGS__}, .rule_count = sizeof((Rule[]){__VA_ARGS__}) / sizeof(Rule)

/* Keeps each int variable far from overflow, and within its limits where they bind.
 *
 * Some scenes do this after every rule. Where the table is in sight, in quantities.c, the compiler
 * unrolls the loop and leaves only the comparisons. */
static inline void keep_counts(QuantityTable table, void *scene_state)
{
#pragma GCC unroll 128
  for (int i = 0; i < table.count; i++) {
    const Quantity *row = &table.rows[i];
    if (row->kind != VARIABLE || row->field.storage != STORED_AS_INT)
      continue;
    Limits limits = row->limits_bind ? row->limits : (Limits){-INFINITY, INFINITY};
    keep_between((int *)((char *)scene_state + row->field.offset),
                 (int)MAX(limits.low, -LARGEST_COUNT), (int)MIN(limits.high, LARGEST_COUNT));
  }
}
