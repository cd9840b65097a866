/* Notices a rule that crashes or never ends, tells Rebote where, and ends the helper. */
#pragma once

#include "sandbox/wire.h"

#include <signal.h>

/* Where the work has got to. Signal handlers read it. */
typedef struct {
  volatile sig_atomic_t tick;
  volatile sig_atomic_t feature; /* of the latest compiled rule to be called */
} Progress;

extern Progress progress;

/* Call it from main(), before locking down. Gives 0, or the errno of what failed. */
int alarms_set(void);

/* Each request starts with a full allowance of time. */
void alarms_rewind(int tick);

G_NORETURN void give_up(ReplyKind why, int quantity);
