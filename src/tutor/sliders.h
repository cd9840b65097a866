/* Values that the learner changes, with a slider or by dragging. Each change is an event. */
#pragma once

#include "tutor/tutor.h"

/* Where its handle stands now. */
double tutor_slider_value(const Tutor *tutor, const Slider *slider);

void tutor_slide(Tutor *tutor, const Slider *slider, double value);
void tutor_reset_sliders(Tutor *tutor);

/* The look-ahead shows while a slider is held. */
void tutor_hold_slider(Tutor *tutor, bool held);

/* Gives quantities exactly these values, as when the ball is dragged. */
void tutor_put(Tutor *tutor, const Setting *settings, int count);
