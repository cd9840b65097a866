/* What a rule of one feature may use, and what it must leave alone. */
#pragma once

#include "engine/scene.h"
#include "language/language.h"

/* The result owns all that it refers to. */
Dialect *rule_dialect_new(const Scene *scene, int feature);
void rule_dialect_free(Dialect *dialect);
