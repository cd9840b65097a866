/* One thread that does the window's slow chores in turn, such as drawing the cards' pictures. More
 * would only take an old computer's other core from the window. */
#pragma once

#include <gio/gio.h>

/* Calls `work` on `data` there, and frees `data` afterwards. Unless `wanted` has been cancelled by
 * then, the main loop gives the result to `take`; otherwise `discard` gets it. */
typedef struct {
  void *(*work)(void *data);
  void *data;
  GDestroyNotify free_data;
  GCancellable *wanted; /* these may be NULL, for a chore with no result */
  void (*take)(void *owner, void *result);
  void *owner;
  GDestroyNotify discard;
} Chore;

void backstage_do(Chore chore);
