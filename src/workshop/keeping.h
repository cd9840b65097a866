/* The files that can be made of the open game and its run. In Both, that is the run after the
 * change. */
#pragma once

#include "store/replay.h"
#include "workshop/workshop.h"

bool workshop_save_code(Workshop *workshop, const char *path, GError **error);

/* The file's name is the page's title. Returns the path, to which ".html" is added if need be,
 * since a phone goes by that. */
char *workshop_save_page(Workshop *workshop, const char *path, GError **error);

/* A column for each slider and number, up to MAX_QUANTITIES; those in arrays come last. */
bool workshop_save_csv(Workshop *workshop, const char *path, GError **error);

bool workshop_save_replay(Workshop *workshop, const char *path, GError **error);

/* The open game must have the replay's text. If the run is no longer the one that was saved, it is
 * shown all the same, and this fails. */
bool workshop_show_replay(Workshop *workshop, const Replay *replay, GError **error);
