/* The C that the desktop and the page have in common: maths, chance and the synthesiser. Its text
 * is built in, and a page gets a translation of only what its programs use. */
#pragma once

#include <glib.h>

/* Adds the runtime's `translated`, for an array of Program. */
void common_c_write(GString *script, const GPtrArray *programs);
