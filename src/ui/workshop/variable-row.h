/* One line of the list of variables: its name, a small plot if it has one, and its value. */
#pragma once

#include "ui/pane-kit.h"
#include "workshop/variables.h"
#include "workshop/workshop.h"

G_DECLARE_FINAL_TYPE(VariableRow, variable_row, REBOTE, VARIABLE_ROW, GtkButton)

GtkWidget *variable_row_new(Workshop *workshop);

/* With NULL the row is hidden, and kept for later. The line must last until the next call. */
void variable_row_show(VariableRow *row, const VariableLine *line, bool is_chosen);

void variable_row_show_value(VariableRow *row, const char *value);
