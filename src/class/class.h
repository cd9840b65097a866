/* A class: the pupils in a folder of hand-ins, or in this computer's profiles. It only reads.
 * See docs/teachers/class.md. */
#pragma once

#include "class/marker.h"

typedef struct {
  char *folder;      /* NULL for this computer's profiles */
  Library *library;  /* its own, so that the steps last as long as it does */
  GPtrArray *steps;  /* of Step: every installed one. Use step_in_full() before running one */
  GPtrArray *pupils; /* of Pupil, by name. Keep a reference to one across class_look_again() */
  GPtrArray *notes;  /* of strings: files that were passed over or merged, and lessons not here */

  GHashTable *files; /* what was found at each path */
  bool has_too_many_files;
  Marker *marker; /* NULL until it is read */
} Class;

/* It has no steps and no pupils until it is read. */
Class *class_new(const char *folder, GError **error);

/* Reads all the files, in any thread. Their code is checked behind: see class_collect_marks(). */
void class_read(Class *class);

/* Both of those. */
Class *class_open(const char *folder, GError **error);
void class_free(Class *class);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Class, class_free)

/* Reads only the files that have come or changed, and says whether any has, or has gone. Call it
 * every few seconds, since a shared folder on another computer tells nobody of its changes. */
bool class_look_again(Class *class);

/* Takes in the marks that are ready, or with `waits` all of them. False if there were none. */
bool class_collect_marks(Class *class, bool waits);
int class_marks_left(const Class *class);

static inline const Step *class_step(const Class *class, int step)
{
  return class->steps->pdata[step];
}

static inline Pupil *class_pupil(const Class *class, guint index)
{
  return class->pupils->pdata[index];
}

/* The folder's name, or words for this computer. */
char *class_title(const Class *class);
