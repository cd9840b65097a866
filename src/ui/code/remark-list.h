/* Mistakes and warnings in words, each with a button for its cure if it has one.
 *
 *   "chosen" (const Remark *)   go to it
 *   "cured" (const Remark *)    apply its cure
 */
#pragma once

#include "language/language.h"
#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(RemarkList, remark_list, REBOTE, REMARK_LIST, GtkBox)

GtkWidget *remark_list_new(void);

/* `source` is the text that they are about. */
void remark_list_show(RemarkList *list, const Remarks *remarks, const char *source);

/* The first on this line that has a cure, or else the first of all that has; or NULL. */
const Remark *remark_list_curable(RemarkList *list, int line);

/* All of it, for a screen reader. */
const char *remark_list_in_words(RemarkList *list);
