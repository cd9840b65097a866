/* The course's chapters, from lessons/chapters.yaml, and the ways through them. */
#pragma once

#include <glib.h>

typedef enum {
  WAY_NEWCOMER, /* has never programmed */
  WAY_CODER,
  WAY_COUNT,
} Way;

/* As in chapters.yaml, and in progress. */
const char *way_name(Way way);

/* Where the chapter comes on that way, from 0; or -1 if the way leaves it out. */
int way_place_of(Way way, const char *chapter);

/* In the current language; NULL for a chapter that the course does not have. */
const char *chapter_title(const char *chapter);

/* In degrees round the colour wheel, from 1 to 360; or 0 if it has none. */
int chapter_hue(const char *chapter);
