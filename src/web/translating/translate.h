/* Turns Rebote's own C into JavaScript that gives the same bits, by way of the language's tree.
 *
 * It is for trusted code that does nothing undefined, and takes only the C that such code needs:
 * anything else ends the program, in the tests first.
 *
 *   bool, int, unsigned, double   a number
 *   long, unsigned long           a BigInt
 *   a struct                      an object that is never changed, so it need never be copied
 *   an array                      an array
 *   a pointer                     an array that starts with what it points to
 */
#pragma once

#include <glib.h>

/* Adds an expression: an object with each of these functions that the text defines. */
void translate_c(GString *script, const char *text, const GPtrArray *wanted);
