/* Checks pupils' code and predictions again, in threads. The same text is judged only once. */
#pragma once

#include "class/pupil.h"

typedef struct Marker Marker;

/* `steps` is an array of Step, which must outlive it. */
Marker *marker_new(const GPtrArray *steps);
/* Stops whatever is being judged. */
void marker_free(Marker *marker);

void marker_add(Marker *marker, Pupil *pupil);

/* Puts the markings that are ready into their pupils' works, after waiting for all if `waits`.
 * False if there were none. */
bool marker_collect(Marker *marker, bool waits);

int marker_steps_left(const Marker *marker);
