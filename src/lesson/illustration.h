/* Pictures in a step's text, from the lesson's own folder. */
#pragma once

#include "lesson/markup.h"

#include <stdbool.h>

enum {
  MAX_PICTURE_FILE = 8 << 20,
};

typedef struct {
  char *path;
  char *words; /* for whoever cannot see it */
  size_t at;   /* the place in the passage's body that it comes after */
} Illustration;

bool name_is_picture(const char *name);

/* An empty array of Illustration. */
GArray *illustrations_new(void);

/* Takes out of the block each picture that is a file in `folder`, and adds it. Any other stays, to
 * be shown as its words. Gives the line of the first that names a file which cannot be used, or 0.
 */
int illustrations_take(GArray *illustrations, cmark_node *block, const char *folder);
