/* Mends what word processors and web pages do to YAML. */
#pragma once

#include <stdbool.h>

/* With plain spaces, and "- " for a list's "–" or "•". Every line keeps its number. */
char *tidy_yaml(const char *text);

/* Turns “text” into text, in place. False if a curly quote opens it and none closes. */
bool remove_curly_quotes(char *value);

/* Before the line's end or its comment. */
bool has_curly_quote(const char *line);
