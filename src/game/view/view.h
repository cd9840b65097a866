/* The view of every game file: it runs the file's `draw`, and shows the frame.
 * It is built apart, so a game can run with no Cairo. See docs/contributors/games.md.
 */
#pragma once

#include "draw/view.h"

extern const View game_view;

/* A still picture, fitted into the middle of the box. A fault in `draw` leaves what it had drawn.
 */
void game_paint_still(const Machine *machine, const State *state, Box box, cairo_t *cr);
void game_draw_still(Canvas *canvas, const Machine *machine, const State *state, Box window);
