/* The parts of the guide that are about the whole course, from lessons/guide.yaml. */
#pragma once

#include "lesson/tree.h"

/* What is under one of the file's keys. */
const Node *course_table(const char *name, GError **error);

/* Of a map such as {en: …, es: …}, the best language's text; or NULL. */
const char *words_of_node(const Node *node);

/* The same, read as Markdown and turned into markup. */
char *markup_of_node(const Node *node);
char *markup_of_markdown(const char *markdown);
