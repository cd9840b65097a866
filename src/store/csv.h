/* Writes runs as a table, for a spreadsheet. */
#pragma once

#include "engine/run.h"

#include <stdio.h>

/* A header, then a row for each tick from 0 to `last`, in the rules' own units.
 * Of two runs, each quantity has a "buggy:" and a "fixed:" column. */
bool csv_save(Run *const *runs, int run_count, int last, const char *path, GError **error);
bool csv_print(Run *run, Columns columns, int last, FILE *file, GError **error);
