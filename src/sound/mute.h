/* The one choice of whether sound is on, which is remembered for everyone on this login. */
#pragma once

#include <glib-object.h>
#include <stdbool.h>

/* Until the user has ever chosen, `unasked` is the answer. */
bool sound_is_on(bool unasked);
void sound_turn(bool on);

/* `changed` gets `object`, for as long as that lasts. */
void sound_observe_choice(GCallback changed, void *object);
