/* Makes sounds heard, if there is anything to hear them through. No call waits for the device.
 * The device is open only from a sound until a few seconds of silence, since it costs CPU. */
#pragma once

#include "engine/sound.h"

#include <stdbool.h>

void speaker_play(Sound sound);
void speaker_hush(void);

/* The device is open, or about to be. */
bool speaker_is_awake(void);
