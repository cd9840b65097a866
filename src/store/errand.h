/* Work that is done in a thread, and that the main loop can either hear the end of or wait for. */
#pragma once

#include <glib.h>

typedef struct Errand Errand;

/* The main loop calls `ended`, which must call errand_finish(), unless that has been done by then.
 */
Errand *errand_start(void (*work)(void *job), void *job, void (*ended)(void *owner), void *owner);

/* Waits, running nothing else meanwhile. Frees the errand, and returns its job. */
void *errand_finish(Errand *errand);
