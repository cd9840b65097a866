/* Reads just enough C to tell which field of the game a name in a rule stands for. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool is_word_letter(char letter);

/* The names joined by . or -> that end at `end`, with dots only and no indices: "bricks.x". */
char *chain_ending_at(const char *source, size_t end);

/* The chain's path from the game: "ball.radius" for "r". NULL for a name that is on its own. */
char *chain_path(const char *source, const char *chain);

/* The names of the variables that the source declares static, and not const. */
GStrv static_variables(const char *source);
