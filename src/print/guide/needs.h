/* The C and the maths that a lesson needs, read from its code. */
#pragma once

#include "lesson/library.h"
#include "print/guide/document.h"

/* Two paragraphs: the pieces of C that it explains, and those that it takes as known. */
void needs_write_c(Document *document, const Lesson *lesson);

/* A table of what those pieces mean, and where each is taught. With no lesson, of all of them. */
void needs_write_c_table(Document *document, Library *library, const Lesson *lesson);

/* For a lesson whose author has not said. */
void needs_write_maths(Document *document, const Lesson *lesson);
