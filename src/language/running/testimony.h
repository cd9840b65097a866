/* Gathers what a followed program does into acts, and tells the witness of each. */
#pragma once

#include "language/running/interpreter.h"

Testimony *testimony_new(void);
void testimony_free(Testimony *testimony);

/* Does one of the instructions from BEGIN_ACT to WROTE. */
void testimony_take(Interpreter *in, const Instruction *at);

/* Just before a native writes these bytes, which are known to be there. */
void testimony_of_native(Interpreter *in, guint32 address, const guint8 *bytes, size_t size);

/* After the program has stopped: ends, as failed, the acts that it was in. */
void testimony_fail(Interpreter *in);
