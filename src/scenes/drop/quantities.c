/* Every named number of the drop. */
#include "i18n/i18n.h"
#include "scenes/ball.h"
#include "scenes/drop/model.h"
#include "scenes/rows.h"

typedef DropState SceneState;

static const Quantity quantities[] = {
  {BALL_X, .initial = 275},
  {BALL_Y, .initial = 50, .range = {10, 290, 1}},
  {BALL_VY, .initial = 1, .range = {-20, 20, 1}},
  {BALL_RADIUS, .initial = 10, .range = {2, 30, 1}, .limits = {0, INFINITY}},
  {PARAMETER(gravity), .label = N_("Gravity"), .meaning = N_("What each tick adds to vy."),
   .unit = UNIT_PIXELS_PER_TICK2, .initial = 1, .range = {0.1, 10, 0.1}},
  {PARAMETER(cap), .label = N_("Speed limit"),
   .meaning = N_("The fastest that the ball should fall."), .unit = UNIT_PIXELS_PER_TICK,
   .initial = 10, .range = {1, 50, 1}},
  {PARAMETER(floor.top), .label = N_("Top of the floor"),
   .meaning = N_("The y at which the floor begins."), .unit = UNIT_PIXELS, .initial = 300},
  {PARAMETER(floor.thickness), .label = N_("Floor thickness"),
   .meaning = N_("From the floor's top to its underside."), .unit = UNIT_PIXELS, .initial = 20,
   .range = {1, 60, 1}, .limits = {0, INFINITY}},
  {PARAMETER(kick), .label = N_("Kick"),
   .meaning = N_("The speed at which the ball is sent upward."), .unit = UNIT_PIXELS_PER_TICK,
   .initial = 10, .range = {1, 22, 1}},
  {PARAMETER(share), .label = N_("Speed kept"),
   .meaning = N_("The share of its speed that a bounce leaves the ball."), .unit = UNIT_SHARE,
   .initial = 0.8, .range = {0, 1, 0.05}, .limits = {0, INFINITY}},
  {PARAMETER_AT("rest.speed", game.rest_speed), .label = N_("Weakest bounce"),
   .meaning = N_("A bounce slower than this is too small to matter."), .unit = UNIT_PIXELS_PER_TICK,
   .initial = 5, .range = {0, 12, 0.5}, .limits = {0, INFINITY}},
  {VARIABLE(hoop.x), .label = N_("Hoop's x"), .meaning = N_("How far the hoop is from the left."),
   .unit = UNIT_PIXELS, .initial = 550, .glides = true},
  {VARIABLE(hoop.y), .label = N_("Hoop's y"),
   .meaning = N_("How far down the hoop's centre is from the top."), .unit = UNIT_PIXELS,
   .initial = 170},
  {VARIABLE(hoop.size), .label = N_("Hoop's size"),
   .meaning = N_("The height of the hoop's opening."), .unit = UNIT_PIXELS, .initial = 120,
   .limits = {0, INFINITY}},
  {PARAMETER(hoop.speed), .label = N_("Hoop's speed"),
   .meaning = N_("How far the hoop comes in one tick."), .unit = UNIT_PIXELS_PER_TICK, .initial = 8,
   .range = {2, 16, 1}, .limits = {0, INFINITY}},
  {VARIABLE(streak), .label = N_("Hoops in a row"),
   .meaning = N_("How many hoops the ball has gone through since it missed one."),
   .limits = {0, INFINITY}, .limits_bind = true},
  {MEASURE("best", best_streak), .label = N_("Most hoops in a row"),
   .meaning = N_("The longest streak of this run.")},
  {MEASURE("ball.moved", flight.moved), .label = N_("Last move"),
   .meaning = N_("How far down the ball moved in this tick."), .unit = UNIT_PIXELS},
  {MEASURE("ball.pull", flight.pull), .label = N_("Speed gained"),
   .meaning = N_("How much gravity changed vy in this tick."), .unit = UNIT_PIXELS_PER_TICK2},
  {MEASURE("ball.height", flight.height), .label = N_("Height above the floor"),
   .meaning = N_("From the floor's top up to the bottom of the ball."), .unit = UNIT_PIXELS},
  {MEASURE("ball.sunk", flight.sunk), .label = N_("Depth in the floor"),
   .meaning = N_("How far the bottom of the ball is below the floor's top."), .unit = UNIT_PIXELS},
  {MEASURE("ball.peak", peaks.latest), .label = N_("Latest peak"),
   .meaning = N_("The y at which the ball last stopped rising."), .unit = UNIT_PIXELS},
  {MEASURE("ball.peaks", peaks.count), .label = N_("Peaks"),
   .meaning = N_("How many times the ball has stopped rising.")},
  {MEASURE("ball.gained", flight.gained), .label = N_("Height gained"),
   .meaning = N_("How much higher the ball has the energy to go than it had at first."),
   .unit = UNIT_PIXELS},
  {MEASURE("ball.still", flight.still), .label = N_("Time at rest"),
   .meaning = N_("How long the ball has stayed in one place."), .unit = UNIT_TICKS},
  {MEASURE("ball.bounces", bounce.count), .label = N_("Bounces"),
   .meaning = N_("How many times the floor has sent the ball back up.")},
  {MEASURE("bounce.impact", bounce.impact), .label = N_("Speed of arrival"),
   .meaning = N_("How fast the ball last hit the floor."), .unit = UNIT_PIXELS_PER_TICK},
  {MEASURE("bounce.rebound", bounce.rebound), .label = N_("Speed of rebound"),
   .meaning = N_("How fast the ball last left the floor."), .unit = UNIT_PIXELS_PER_TICK},
  {MEASURE("bounce.share", bounce.share), .label = N_("Share really kept"),
   .meaning = N_("The last rebound, as a share of the speed of arrival."), .unit = UNIT_SHARE},
  TICK_RATE_QUANTITY(DropState, 30),
  {MEASURE("contact.depth", contact.depth), .label = N_("Depth found by the floor"),
   .meaning = N_("How deep the ball was just before the floor's rule ran. Negative in the air."),
   .unit = UNIT_PIXELS},
  {MEASURE("contact.vy", contact.vy), .label = N_("Speed found by the floor"),
   .meaning = N_("What vy was just before the floor's rule ran."), .unit = UNIT_PIXELS_PER_TICK},
  LIVELY_QUANTITY,
};

const QuantityTable drop_quantities = TABLE(quantities);

void drop_keep_counts(void *scene_state)
{
  keep_counts(drop_quantities, scene_state);
}
