/* The pictures of a step's text, read for the window or for paper. */
#pragma once

#include "lesson/illustration.h"
#include "print/paper.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* No larger than is of use. NULL if it is no picture, or one too large to read quickly. */
GdkPixbuf *illustration_load(const Illustration *illustration);

/* An array of Illustration. One that cannot be read is printed as its words. */
void illustrations_print(Paper *paper, const GArray *illustrations);
