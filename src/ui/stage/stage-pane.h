/* Shows a play's runs, keeps its clock going, and gives it the keys and the pointer.
 *
 * A page adds to it through these signals. Places are in the game's coordinates.
 *
 *   "draw-notes" (Canvas *)        draw on top of a run
 *   "aimed" (const Point *)        while aiming, a click at this place
 *   "aim-nudged" (const Point *)   while aiming, an arrow key in this direction
 *   "aim-confirmed" ()             while aiming, Enter: return TRUE if that meant something
 *
 * and "shape-chosen" (const Culprit *) tells it which call drew the shape that was clicked.
 */
#pragma once

#include "ui/pane-kit.h"

G_DECLARE_FINAL_TYPE(StagePane, stage_pane, REBOTE, STAGE_PANE, AdwBin)

GtkWidget *stage_pane_new(Play *play);

/* The widget in it that takes the keyboard. */
GtkWidget *stage_pane_focus(StagePane *pane);

/* Two runs go side by side, unless they are stacked. */
void stage_pane_set_stacked(StagePane *pane, bool stacked);

/* While it is aiming, clicks and arrows choose a place instead of reaching the game. */
void stage_pane_set_aiming(StagePane *pane, bool aiming);
bool stage_pane_is_aiming(StagePane *pane);

/* Whether a paused game's shapes can be pointed at. At first they can. */
void stage_pane_set_pointing(StagePane *pane, bool allowed);
bool stage_pane_can_point(const StagePane *pane);
