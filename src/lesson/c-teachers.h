/* Where a piece of C is explained. */
#pragma once

#include "lesson/c-pieces.h"
#include "lesson/library.h"

/* The first step of the course, or else of any `lesson` given, that teaches it; or NULL. */
const Step *c_piece_teacher(Library *library, const Lesson *lesson, int index);
