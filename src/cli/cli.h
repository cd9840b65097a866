/* Reads the command line, and either carries out a subcommand or asks for the window. */
#pragma once

#include "tutor/opening.h"

/* Shows the window until it is closed. */
typedef bool (*WindowFunction)(const Opening *opening, GError **error);

/* Returns the exit status: 0 done, 1 a bad file or failing code, 2 bad usage. */
int cli_main(char **arguments, WindowFunction show_window);
