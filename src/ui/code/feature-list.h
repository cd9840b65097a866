/* The tick's features in order, each with what it changed in this tick. */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(FeatureList, feature_list, REBOTE, FEATURE_LIST, GtkBox)

/* Its signal "chosen" (int feature) tells of the user's choices, not of those made here. */
GtkWidget *feature_list_new(Play *play);
void feature_list_select(FeatureList *self, int feature);

/* Low and wide, with each feature's changes beside its title instead of under it. */
void feature_list_set_wide(FeatureList *self, bool wide);

/* With a pencil, while its code is open in an editor. */
void feature_list_mark_open(FeatureList *self, int feature, bool open);
