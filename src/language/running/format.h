/* printf's formats. Numbers are written with a point, whatever the locale. */
#pragma once

#include "language/tree.h"

/* Whether the format suits the call's arguments after `index`. If not, `remark` says why. */
bool format_fits(const Source *source, const char *format, const Expression *call, int index,
                 Remark *remark);

/* For a format that fits. */
void format_fill(GString *text, const char *format, NativeCall *call, int index);
