/* Hears a play, and sounds each tick that its running clock reaches. So seeking, looking ahead and
 * working a run out again are silent. Of two runs on show, only the later version is heard. */
#pragma once

#include "play/play.h"

G_DECLARE_FINAL_TYPE(Listener, listener, REBOTE, LISTENER, GObject)

/* It listens until it is unreferenced. `unasked` is as for sound_is_on(). */
Listener *listener_new(Play *play, bool unasked);

/* Whether what is on show has any sounds, muted or not. */
bool play_can_sound(const Play *play);
