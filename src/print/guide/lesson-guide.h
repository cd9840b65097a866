/* What the guide says of one lesson, under its title. */
#pragma once

#include "lesson/library.h"
#include "print/guide/document.h"

bool lesson_guide_write(Document *document, Library *library, const Lesson *lesson, GError **error);
