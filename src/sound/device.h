/* The system's audio output, through SDL, which is loaded when it is first opened.
 * Call these from one thread only. */
#pragma once

#include <stdbool.h>

/* Called from SDL's own thread. */
typedef void (*DeviceFill)(float *samples, int count);

/* For one channel. False if there is no SDL, or nothing to play through. */
bool device_open(int rate, DeviceFill fill);
void device_close(void);
