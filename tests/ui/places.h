/* Every page, panel, popover and dialog that a learner or a teacher can come to, and the way there.
 * A row added to the table is looked at, tabbed through, listened to and soaked. */
#pragma once

#include "desk.h"

typedef struct {
  const char *name;
  const char *step; /* that the window opens on; or NULL, for the browser */
  void (*go)(Desk *desk);
  bool is_file_chooser; /* which is GTK's own, and could write anywhere; these come last */
  bool leads_to_file_chooser;
} Place;

/* It ends with a row that has no name. */
extern const Place places[];

/* Whether $PLACE, if it is set, is the start of its name. */
bool place_is_wanted(const Place *place);

/* A new window, of a pupil with nothing kept, that has been taken there. */
Desk *place_open(const Place *place, Language language);
