/* Values that the learner changes, with a slider or by dragging. Each change is an event. */
#pragma once

#include "play/play.h"

/* Where its handle stands now. */
double play_slider_value(const Play *play, const Slider *slider);

void play_slide(Play *play, const Slider *slider, double value);
void play_reset_sliders(Play *play);

/* The look-ahead shows while a slider is held. */
void play_hold_slider(Play *play, bool held);

/* Gives quantities exactly these values, as when the ball is dragged. */
void play_put(Play *play, const Setting *settings, int count);

/* Counts the slider as moved, and gives it this value in the next run's start. */
void play_start_slider_at(Play *play, const Slider *slider, double value);

/* Does so for each slider that the learner has moved. */
void sliders_carry_over(Play *play);
