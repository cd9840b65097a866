/* A lesson's words in one language, cut into passages at headings such as "## Title {#id}". */
#pragma once

#include "lesson/illustration.h"
#include "lesson/problems.h"

enum {
  LONGEST_ID = 64,
};

typedef struct {
  char *id; /* "" for the lesson itself; "sticky", "sticky/fix", "sticky/question/vx"… */
  int line;
  char *title;        /* plain text */
  char *title_markup; /* the rest are Pango markup, in which the author's own text is escaped */
  char *body;
  GArray *pictures; /* of Illustration, for a step's own text; else NULL */
  GPtrArray *hints; /* under {#goal} and {#write}, the items of its list */
} Passage;

typedef struct {
  char *language; /* "es" */
  char *path;
  GPtrArray *passages; /* in the order written */
  GHashTable *by_id;
  Problems *gaps;   /* passages that it lacks, and that are shown in another language */
  int lost_picture; /* the line of the first picture that cannot be shown, or 0 */
  bool refused;     /* it is past a limit, so none of it was read */
} Prose;

Prose *prose_parse(const char *text, const char *path, const char *language, Problems *problems);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

const Passage *prose_passage(const Prose *prose, const char *id);
