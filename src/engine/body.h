/* Reads and moves a scene's Body, the thing to keep an eye on, through its quantities. */
#pragma once

#include "engine/machine.h"

/* The indices of its x and y quantities. */
void body_columns(const Scene *scene, int quantities[2]);

/* From its quantities' units to a place on the stage. */
Point body_to_stage(const Scene *scene, Point position);

Point body_place(const Scene *scene, const State *state);
Point body_arrow_tip(const Scene *scene, const State *state);

/* Wholly off the game's screen, or nowhere at all. */
bool body_is_lost(const Scene *scene, const State *state);

/* The settings, up to two, that put it at this place or its arrow's tip there. Returns how many. */
int body_drag_place(const Machine *machine, Point place, Setting settings[2]);
int body_drag_arrow(const Machine *machine, const State *state, Point tip, Setting settings[2]);
