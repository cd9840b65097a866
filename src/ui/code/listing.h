/* A rule's source to read, or the lines that its fix changes. */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(Listing, listing, REBOTE, LISTING, AdwBin)

GtkWidget *listing_new(Play *play);

/* With a `before`, the two are shown as a diff, at the lines that differ. */
void listing_show(Listing *listing, const char *before, const char *source);

/* Like listing_show() of `source` alone, but at the lines in which `other` differs from it. */
void listing_show_at_difference(Listing *listing, const char *source, const char *other);

void listing_set_spoken(Listing *listing, const char *name, const char *description);
