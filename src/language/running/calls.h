/* The slower parts of calling a function. */
#pragma once

#include "language/running/interpreter.h"

struct NativeCall {
  Interpreter *in;
  const Expression *site;
  gint64 cost;
};

/* The bytes from where a pointer points to the end of its array; and the same for an argument. */
size_t pointer_room(const Interpreter *in, Pointer pointer);
size_t call_room_at(const NativeCall *call, int index, Pointer *pointer);

/* Checks the pointer, and hands the function its arguments. */
const Function *function_pointed_to(Interpreter *in, const Instruction *at);

/* Returns what it cost. */
gint64 native_call(Interpreter *in, const Instruction *at, const Native *native);

/* fmod takes a step for each power of two between its numbers. */
int cost_of_fmod(double dividend, double divisor);
