/* Under the code while a tick is being followed: the present line worked out, the answer to what
 * was asked, and the buttons that step. It is hidden until following is opened.
 *
 *   "start" ()   a step was asked for with no present line, so the page must choose where to begin
 */
#pragma once

#include "play/following.h"
#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(StepStrip, step_strip, REBOTE, STEP_STRIP, GtkBox)

GtkWidget *step_strip_new(Play *play);

/* From now on its buttons are always on show, at their full size. */
void step_strip_keep_open(StepStrip *strip);

/* As its buttons do. */
void step_strip_step(StepStrip *strip, bool forward, Stride stride);
