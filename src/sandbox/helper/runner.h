/* Runs a batch on the engine and the scenes that Rebote itself uses. */
#pragma once

#include "sandbox/helper/compiler.h"

/* `given` is what followed the request. What is to follow the reply is added to `answer`. */
void run_batch(const BatchOrder *order, const guint8 *given, Compiled *const *slots,
               GByteArray *answer);
