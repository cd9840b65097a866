/* The names that no file may have on any system, since files travel to Windows. */
#pragma once

#include <stdbool.h>

/* Windows takes "con", "nul" and their like for devices, whatever follows a dot. */
bool name_is_device(const char *name);
