/* The features of the court, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/court-rules.h"
#include "scenes/court/model.h"

static const Rule move[] = {
  {.name = "sideways",
   .title = N_("Move across"),
   .explanation = N_("Adds vx to x."),
   .code = &court_move_sideways},
  {.name = "vertical",
   .title = N_("Move up or down"),
   .explanation = N_("Adds vy to y."),
   .code = &court_move_vertical},
  {.name = "straight",
   .title = N_("Move in a straight line"),
   .explanation = N_("Adds vx to x and vy to y."),
   .code = &court_move_straight},
};

static const Rule walls[] = {
  {.name = "centre",
   .title = N_("Test the centre"),
   .explanation = N_("Flips the velocity when the ball's centre reaches a wall."),
   .code = &court_walls_centre},
  {.name = "edge",
   .title = N_("Test the edge"),
   .explanation = N_("Flips the velocity on every tick that the ball's edge touches a wall."),
   .code = &court_walls_edge},
  {.name = "push-out",
   .title = N_("Push out, then bounce"),
   .explanation = N_("Flips only a ball that is approaching, and moves it out of the wall."),
   .code = &court_walls_push_out},
  {.name = "mirror",
   .title = N_("Mirror the angle"),
   .explanation = N_("Leaves each wall at the angle at which it arrived."),
   .code = &court_walls_mirror},
  {.name = "unwrapped",
   .title = N_("Mirror with one subtraction"),
   .explanation = N_("Always takes the angle from π at the top and bottom."),
   .code = &court_walls_unwrapped},
  {.name = "wrapped",
   .title = N_("Mirror, then wrap"),
   .explanation = N_("Mirrors the angle and brings it back between 0 and 2π."),
   .code = &court_walls_wrapped},
};

static const Rule serve[] = {
  {.name = "anywhere",
   .title = N_("Serve at any angle"),
   .explanation = N_("Picks at random from the whole circle."),
   .code = &court_serve_anywhere},
  {.name = "sideways",
   .title = N_("Serve toward a side"),
   .explanation = N_("Picks at random toward the chosen side, away from vertical."),
   .code = &court_serve_sideways},
};

static const Rule aim[] = {
  {.name = "degrees",
   .title = N_("Use the number as it is"),
   .explanation = N_("Copies the wanted direction into the angle."),
   .code = &court_aim_degrees},
  {.name = "radians",
   .title = N_("Convert to radians"),
   .explanation = N_("Turns degrees into the unit that sin and cos expect."),
   .code = &court_aim_radians},
};

static const Rule turn[] = {
  {.name = "subtract",
   .title = N_("Turn by the difference"),
   .explanation = N_("Subtracts the two angles to decide which way to turn."),
   .code = &court_turn_subtract},
  {.name = "shortest",
   .title = N_("Turn the short way"),
   .explanation = N_("Goes the other way round when the gap is over half a turn."),
   .code = &court_turn_shortest},
};

static const Rule direction[] = {
  {.name = "from-angle",
   .title = N_("From speed and angle"),
   .explanation = N_("Splits the speed into its part across and its part down."),
   .code = &court_direction_from_angle},
};

static const Rule heading[] = {
  {.name = "below-pi",
   .title = N_("Right when below π"),
   .explanation = N_("Believes that any angle under half a turn points right."),
   .code = &court_heading_below_pi},
};

static const Feature features[COURT_FEATURE_COUNT] = {
  [COURT_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [COURT_WALLS] = {.name = "walls", .title = N_("Bounce off walls"), RULES(walls)},
  [COURT_SERVE] = {.name = "serve", .title = N_("Serve"), RULES(serve)},
  [COURT_AIM] = {.name = "aim", .title = N_("Aim"), RULES(aim)},
  [COURT_TURN] = {.name = "turn", .title = N_("Turn"), RULES(turn)},
  [COURT_DIRECTION] = {.name = "direction", .title = N_("Work out vx and vy"), RULES(direction)},
  [COURT_HEADING] = {.name = "heading", .title = N_("Decide the side"), RULES(heading)},
};

const FeatureTable court_features = TABLE(features);
