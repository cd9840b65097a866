/* A class on paper, in a spreadsheet, and as a page of games. Each first waits for all the marks.
 */
#pragma once

#include "class/class.h"

/* A row for each pupil. It starts with a byte-order mark, by which spreadsheets know UTF-8. */
char *class_table(Class *class);

bool class_save_sheets(Class *class, const char *path, GError **error);

/* `left_out` gets a line for each game that does not compile. */
char *class_page_of_games(const Class *class, GPtrArray *left_out, GError **error);

/* One of those three, by the path's ending: .csv, .pdf or .html. */
bool class_save(Class *class, const char *path, GPtrArray *left_out, GError **error);
