/* The learner's code for one feature, with what is wrong with it and the button that checks it. */
#pragma once

#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(RuleEditor, rule_editor, REBOTE, RULE_EDITOR, GtkBox)

GtkWidget *rule_editor_new(Tutor *tutor);

/* With -1 it is hidden. */
void rule_editor_show(RuleEditor *editor, int feature);
