/* What the running program needs from its system. unix/ and windows/ each have a process.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Call it before anything else. Returns the arguments, in the encoding of GLib's file names. */
char **process_start(char **arguments);

/* The folder that this program's file is in. */
char *process_folder(void);

/* The main loop calls `stop` on Ctrl+C, or when the system asks the program to end. */
void process_on_interrupt(GSourceFunc stop);

/* Whether the fonts come with Rebote, so that the system's choice of one does not apply. */
extern const bool FONTS_ARE_BUNDLED;

extern const char SDL_LIBRARY[];

/* What the system tells spreadsheets to part cells with; or 0, where they go by the language. */
char system_list_separator(void);
