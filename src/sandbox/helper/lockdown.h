/* Takes away the helper's power to do anything but compute, and talk to Rebote. */
#pragma once

enum {
  /* The socket to Rebote is the helper's standard input. */
  REBOTE_SOCKET = 0,
  STACK_BYTES = 1 << 20,
};

/* Gives 0, or the errno of what failed. There is no way back. */
int lock_down(void);
