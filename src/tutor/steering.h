/* Turns what the learner does into events. Acting in the past starts a new history from there. */
#pragma once

#include "tutor/tutor.h"

/* A key that the step listens to, or the pointer's button. A press takes over from the demo. */
void tutor_press(Tutor *tutor, Key key);
void tutor_release(Tutor *tutor, Key key);
void tutor_point(Tutor *tutor, Point pointer);
void tutor_blur(Tutor *tutor);

Controls tutor_controls(const Tutor *tutor);

/* A demo has the controls, and a press would take them. */
bool tutor_demo_is_playing(const Tutor *tutor);
void tutor_watch_demo(Tutor *tutor);

/* Where its handle stands now, and where the step starts it. */
double tutor_slider_value(const Tutor *tutor, const Slider *slider);
double tutor_slider_start(const Tutor *tutor, const Slider *slider);

void tutor_slide(Tutor *tutor, const Slider *slider, double value);
void tutor_reset_sliders(Tutor *tutor);

/* The look-ahead shows while a slider is held. */
void tutor_hold_slider(Tutor *tutor, bool held);

/* Gives quantities exactly these values, as when the ball is dragged. */
void tutor_put(Tutor *tutor, const Setting *settings, int count);
