/* A rule's source to read, or the lines that its fix changes. */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(Listing, listing, REBOTE, LISTING, AdwBin)

GtkWidget *listing_new(Play *play);

/* With a `before`, the two are shown as a diff. */
void listing_show(Listing *listing, const char *before, const char *source);
