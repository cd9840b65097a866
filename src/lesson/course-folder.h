/* Where the course is installed. */
#pragma once

#include "lesson/tree.h"

const char *course_folder(void);

/* One of the YAML files beside the course's lessons, or NULL. */
Node *course_file_read(const char *name);
