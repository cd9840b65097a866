/* All that a game can use, on one printed page. */
#pragma once

#include "engine/error.h"

bool library_sheet_save(const char *path, GError **error);
