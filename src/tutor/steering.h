/* Turns the learner's keys and pointer into events. Acting in the past starts a new history. */
#pragma once

#include "tutor/tutor.h"

/* A key that the step listens to, or the pointer's button. A press takes over from the demo. */
void tutor_press(Tutor *tutor, Key key);
void tutor_release(Tutor *tutor, Key key);
void tutor_point(Tutor *tutor, Point pointer);
void tutor_blur(Tutor *tutor);

/* Where a step listens to the pointer but to no arrow key, the arrows move the pointer instead. */
bool tutor_arrows_point(const Tutor *tutor);
void tutor_nudge_pointer(Tutor *tutor, Point by);

Controls tutor_controls(const Tutor *tutor);
bool tutor_is_playable(const Tutor *tutor);

/* A demo has the controls, and a press would take them. */
bool tutor_demo_is_playing(const Tutor *tutor);
void tutor_watch_demo(Tutor *tutor);
