/* A whole game file is too long to print for the sake of one function. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define LEFT_OUT "/* … */"

bool is_long_code(const char *source);

/* All of a short source. Of a long one, only the functions and the paragraphs of variables that
 * `other` does not have just so, with LEFT_OUT in place of the rest. */
char *excerpt_differing(const char *source, const char *other);

/* The same, but also with the variables that those parts use, for a question about their values. */
char *excerpt_with_variables(const char *source, const char *other);

/* How many lines of `source` are not in `before`. */
int count_new_lines(const char *source, const char *before);
