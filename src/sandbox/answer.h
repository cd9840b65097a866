/* What a helper sends after a batch: the state, the rows, then any log. Code that nobody has
 * checked has run in that process, so none of it is taken on trust. */
#pragma once

#include "engine/machine.h"

size_t answer_size(const Scene *scene, const Batch *batch);

/* Moves the answer, mended, into the state and the batch's results. If it is not an answer that
 * the engine could have given, this is false and they are left alone. */
bool answer_accept(const Scene *scene, const GArray *bools, const guint8 *answer, State *state,
                   const Batch *batch);
