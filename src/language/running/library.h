/* The part of C's standard library that every program has, with no #include. */
#pragma once

#include "language/running/native.h"

/* The text of standard.c.in. */
extern const char library_header[];

/* Up to a row with no name. */
extern const Native library_natives[];
