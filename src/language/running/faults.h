/* Stops the program at an instruction, and says why in the learner's own names and numbers. */
#pragma once

#include "language/running/interpreter.h"

#define FAULT G_NORETURN G_GNUC_NO_INLINE __attribute__((cold))

/* For a span inside the library, that of the learner's call. */
Span blamed_for(const Interpreter *in, Span span);

/* `wording` is marked with N_(). */
FAULT void stop(Interpreter *in, Span span, const char *wording, ...) G_GNUC_PRINTF(3, 4);

FAULT void fault_index(Interpreter *in, const Instruction *at);
FAULT void fault_unset(Interpreter *in, const Expression *place);
/* `through` is the pointer's expression, or a place that it leads to. */
FAULT void fault_pointer(Interpreter *in, const Expression *through, Pointer pointer);
FAULT void fault_move(Interpreter *in, const Instruction *at);
FAULT void fault_overrun(Interpreter *in, const Expression *argument, size_t room, guint64 needed);
FAULT void fault_locked(Interpreter *in, const Expression *place, guint32 address);
FAULT void fault_not_finite(Interpreter *in, const Expression *place, double value);
FAULT void fault_calculation(Interpreter *in, const Instruction *at);
FAULT void fault_conversion(Interpreter *in, const Instruction *at);
FAULT void fault_depth(Interpreter *in, const Instruction *at);
FAULT void fault_function(Interpreter *in, const Instruction *at);
FAULT void fault_no_result(Interpreter *in, const Instruction *at);
FAULT void fault_fuel(Interpreter *in);

/* Call this at each charge once the fuel has run out. It lets the program go on for a little,
 * to see which loop is the one that does not end. */
G_GNUC_NO_INLINE __attribute__((cold)) void overdraw(Interpreter *in, const Instruction *at,
                                                     gint64 fuel);
