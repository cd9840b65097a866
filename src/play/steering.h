/* Turns the learner's keys and pointer into events. Acting in the past starts a new history. */
#pragma once

#include "play/play.h"

/* A key that the piece listens to, or the pointer's button. A press takes over from the demo. */
void play_press(Play *play, Key key);
void play_release(Play *play, Key key);
void play_point(Play *play, Point pointer);
void play_blur(Play *play);

/* Where a piece listens to the pointer but to no arrow key, the arrows move the pointer instead. */
bool play_arrows_point(const Play *play);
void play_nudge_pointer(Play *play, Point by);

Controls play_controls(const Play *play);
/* A running game hears even keys that it has not asked about, since it may be about to. Space is
 * the exception, being what pauses it. */
bool play_hears(const Play *play, Key key);
bool play_takes_input(const Play *play);

/* A demo has the controls, and a press would take them. */
bool play_demo_is_playing(const Play *play);

/* Drops what the learner did after this tick, so that history goes on from here. */
void steering_branch(Play *play);
void steering_add(Play *play, Event event);

/* A slider's or a drag's event. It branches, but a game keeps the keys that were recorded after it,
 * so as to show where they would now lead. */
void steering_change_value(Play *play, Event event);

/* Keys that history has down, but that no finger is on, would otherwise stick. */
void steering_match_real_keys(Play *play);
