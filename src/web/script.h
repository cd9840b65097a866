/* The page's script: the modules of runtime/, and all that runtime/from-c.d.ts promises them. */
#pragma once

#include <glib.h>

/* For an array of Program, in the current language. It only defines things. */
GString *script_new(const GPtrArray *programs);
