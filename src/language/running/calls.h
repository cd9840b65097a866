/* The slower parts of calling a function. */
#pragma once

#include "language/running/interpreter.h"

/* Checks the pointer, and hands the function its arguments. */
const Function *function_pointed_to(Interpreter *in, const Instruction *at);

/* Returns what it cost. */
gint64 native_call(Interpreter *in, const Instruction *at, const Native *native);

/* fmod takes a step for each power of two between its numbers. */
int cost_of_fmod(double dividend, double divisor);
