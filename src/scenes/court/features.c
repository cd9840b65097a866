/* The features of the court, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/court-rules.h"
#include "scenes/court/model.h"
#include "scenes/rows.h"

static const Feature features[COURT_FEATURE_COUNT] = {
  {.name = "steer",
   .title = N_("Read the player"),
   RULE_LIST({RULE(steer, pointer), .title = N_("Follow the pointer"),
              .explanation = N_("Makes the pointer's y the paddle's target.")},
             {RULE(steer, keys), .title = N_("Pointer or arrow keys"),
              .explanation = N_("Takes the target from whichever was used last.")},
             {RULE(steer, shared), .title = N_("Share the keyboard"),
              .explanation =
                N_("Adds W and S, and leaves the arrows to a second player if there is one.")})},

  {.name = "autopilot",
   .title = N_("Autopilot"),
   RULE_LIST(
     {RULE(autopilot, stand_in), .title = N_("Play until someone does"),
      .explanation =
        N_("Returns the ball and serves in a demo, and stops at the first key or pointer move.")})},

  {.name = "paddle",
   .title = N_("Move your paddle"),
   RULE_LIST({RULE(paddle, jump), .title = N_("Jump to the target"),
              .explanation = N_("Puts the paddle there at once.")},
             {RULE(paddle, ease), .title = N_("Ease toward the target"),
              .explanation = N_("Goes a share of the remaining distance.")},
             {RULE(paddle, limited), .title = N_("Ease, within limits"),
              .explanation = N_("Never goes over its top speed, or into a wall.")})},

  {.name = "opponent",
   .title = N_("Opponent"),
   RULE_LIST(
     {RULE(opponent, perfect), .title = N_("Perfect"),
      .explanation = N_("Goes straight to where the ball will arrive.")},
     {RULE(opponent, blunder), .title = N_("Blunderer"),
      .explanation = N_("Is perfect, but sometimes steps aside on purpose.")},
     {RULE(opponent, slow), .title = N_("Slow"),
      .explanation = N_("Knows where to go, but has a lower top speed than the player.")},
     {RULE(opponent, chase), .title = N_("Chaser"),
      .explanation = N_("Goes to where the ball is now.")},
     {RULE(opponent, late), .title = N_("Late"),
      .explanation = N_("Wanders until the ball is near.")},
     {RULE(opponent, human), .title = N_("Human-like"),
      .explanation = N_("Reacts late, and sometimes misjudges by a little.")},
     {RULE(opponent, tuned), .title = N_("Tuned"),
      .explanation = N_("Guesses, then locks on the ball and aims past it. It uses no chance.")},
     {RULE(opponent, follower), .title = N_("Follower"),
      .explanation = N_("Waits for the ball to cross the net, then steps toward it.")},
     {RULE(opponent, jittery), .title = N_("Follower, with else"),
      .explanation = N_("Always takes one whole step, up or down.")},
     {RULE(opponent, steady), .title = N_("Steady follower"),
      .explanation = N_("Never steps further than the gap.")},
     {RULE(opponent, second_player), .title = N_("A second player"),
      .explanation = N_("The arrows move the right paddle, and W and S the left.")})},

  {.name = "referee",
   .title = N_("Referee"),
   RULE_LIST({RULE(referee, first_to), .title = N_("Wait, serve and win"),
              .explanation = N_("Pauses after each point, and starts a new match after a win.")})},

  {.name = "move",
   .title = N_("Move"),
   RULE_LIST(
     {RULE(move, sideways), .title = N_("Move across"), .explanation = N_("Adds vx to x.")},
     {RULE(move, vertical), .title = N_("Move up or down"), .explanation = N_("Adds vy to y.")},
     {RULE(move, straight), .title = N_("Move in a straight line"),
      .explanation = N_("Adds vx to x and vy to y.")},
     {RULE(move, legs), .title = N_("Move in legs"),
      .explanation =
        N_("Stops at the top or bottom wall, and does the rest of the move after the bounce.")},
     {RULE(move, substeps), .title = N_("Move in substeps"),
      .explanation = N_("Cuts the move into equal parts, with a test after each.")})},

  {.name = "touch",
   .title = N_("Test the paddle"),
   RULE_LIST(
     {RULE(touch, overlap), .title = N_("Test for overlap"),
      .explanation = N_("Looks only at where the ball is now.")},
     {RULE(touch, path), .title = N_("Test the path"),
      .explanation =
        N_("Also finds where the move crossed the paddle's front, and puts the ball there.")})},

  {.name = "hit",
   .title = N_("Bounce off the paddle"),
   RULE_LIST({RULE(hit, clear), .title = N_("Mirror and place clear"),
              .explanation = N_("Mirrors the angle, and puts the ball in front of the paddle.")},
             {RULE(hit, always), .title = N_("Mirror at every touch"),
              .explanation = N_("Mirrors the angle on every tick that the ball touches.")},
             {RULE(hit, approaching), .title = N_("Mirror when approaching"),
              .explanation = N_("Leaves alone a ball that is already on its way out.")},
             {RULE(hit, same_side), .title = N_("Flip past the centre"),
              .explanation = N_("Flips vx when the ball is to the right of the paddle's centre.")},
             {RULE(hit, flip), .title = N_("Flip when approaching"),
              .explanation = N_("Flips vx when the ball is heading into the paddle.")})},

  {.name = "deflect",
   .title = N_("Deflect"),
   RULE_LIST(
     {RULE(deflect, zones), .title = N_("Three zones"),
      .explanation =
        N_("Sends the ball up, level or down, by the third of the paddle that it hit.")},
     {RULE(deflect, lopsided), .title = N_("Aim, as published"),
      .explanation = N_("Averages the mirror angle with an aim that depends on the offset.")},
     {RULE(deflect, even), .title = N_("Aim evenly"),
      .explanation = N_("Averages the mirror angle with an aim that runs from end to end.")})},

  {.name = "trigger",
   .title = N_("Start a spin"),
   RULE_LIST(
     {RULE(trigger, full_speed), .title = N_("Spin at full speed"),
      .explanation = N_("Sometimes gives spin, when the paddle is moving as fast as it can.")})},

  {.name = "faster",
   .title = N_("Speed up"),
   RULE_LIST({RULE(faster, across), .title = N_("Add to vx"),
              .explanation = N_("Adds to the speed toward the paddles.")},
             {RULE(faster, along), .title = N_("Add to the speed"),
              .explanation = N_("Adds to the whole speed, up to a limit.")})},

  {.name = "walls",
   .title = N_("Bounce off walls"),
   RULE_LIST(
     {RULE(walls, centre), .title = N_("Test the centre"),
      .explanation = N_("Flips the velocity when the ball's centre reaches a wall.")},
     {RULE(walls, edge), .title = N_("Test the edge"),
      .explanation = N_("Flips the velocity on every tick that the ball's edge touches a wall.")},
     {RULE(walls, push_out), .title = N_("Push out, then bounce"),
      .explanation = N_("Flips only a ball that is approaching, and moves it out of the wall.")},
     {RULE(walls, mirror), .title = N_("Mirror the angle"),
      .explanation = N_("Leaves each wall at the angle at which it arrived.")},
     {RULE(walls, unwrapped), .title = N_("Mirror with one subtraction"),
      .explanation = N_("Always takes the angle from π at the top and bottom.")},
     {RULE(walls, wrapped), .title = N_("Mirror, then wrap"),
      .explanation = N_("Mirrors the angle and brings it back between 0 and 2π.")})},

  {.name = "score",
   .title = N_("Keep score"),
   RULE_LIST({RULE(score, off_screen), .title = N_("Score off the screen"),
              .explanation = N_("Gives a point to the other side, and asks for a serve.")})},

  {.name = "serve",
   .title = N_("Serve"),
   RULE_LIST({RULE(serve, anywhere), .title = N_("Serve at any angle"),
              .explanation = N_("Picks at random from the whole circle.")},
             {RULE(serve, sideways), .title = N_("Serve toward a side"),
              .explanation = N_("Picks at random toward the chosen side, away from vertical.")},
             {RULE(serve, reset), .title = N_("Serve and reset"),
              .explanation = N_("Also ends any spin, and puts the opponent back in the middle.")},
             {RULE(serve, diagonal), .title = N_("Serve diagonally"),
              .explanation = N_("Always serves with the same vx and vy.")},
             {RULE(serve, slow_again), .title = N_("Serve slowly again"),
              .explanation = N_("Resets the speed too, so that each point builds up anew.")})},

  {.name = "aim",
   .title = N_("Aim"),
   RULE_LIST({RULE(aim, degrees), .title = N_("Use the number as it is"),
              .explanation = N_("Copies the wanted direction into the angle.")},
             {RULE(aim, radians), .title = N_("Convert to radians"),
              .explanation = N_("Turns degrees into the unit that sin and cos expect.")})},

  {.name = "turn",
   .title = N_("Turn"),
   RULE_LIST({RULE(turn, subtract), .title = N_("Turn by the difference"),
              .explanation = N_("Subtracts the two angles to decide which way to turn.")},
             {RULE(turn, shortest), .title = N_("Turn the short way"),
              .explanation = N_("Goes the other way round when the gap is over half a turn.")})},

  {.name = "curve",
   .title = N_("Curve"),
   RULE_LIST({RULE(curve, steady), .title = N_("Turn a little each tick"),
              .explanation = N_("Shares the whole turn out among the ticks of the curve.")},
             {RULE(curve, pushes), .title = N_("Push it sideways"),
              .explanation = N_("Adds a little to vy on each tick of the curve.")},
             {RULE(curve, rescales), .title = N_("Push, and keep the speed"),
              .explanation = N_("Adds a little to vy, then shrinks vx and vy to the old speed.")},
             {RULE(curve, adds), .title = N_("Wrap, as published"),
              .explanation = N_("Turns the ball, then tries to keep its angle between 0 and 2π.")},
             {RULE(curve, subtracts), .title = N_("Wrap both ways"),
              .explanation = N_("Adds a whole turn below 0, and takes one away from 2π on.")},
             {RULE(curve, guarded), .title = N_("Stop short of vertical"),
              .explanation = N_("Ends the spin when the next turn would be too steep.")})},

  {.name = "cap",
   .title = N_("Limit the speed"),
   RULE_LIST({RULE(cap, speed), .title = N_("Hold the speed down"),
              .explanation = N_("Lowers any speed that is over the limit.")})},

  {.name = "direction",
   .title = N_("Work out vx and vy"),
   RULE_LIST({RULE(direction, from_angle), .title = N_("From speed and angle"),
              .explanation = N_("Splits the speed into its part across and its part down.")})},

  {.name = "heading",
   .title = N_("Decide the side"),
   RULE_LIST({RULE(heading, below_pi), .title = N_("Right when below π"),
              .explanation = N_("Believes that any angle under half a turn points right.")})},

  {.name = "predict",
   .title = N_("Predict the arrival"),
   RULE_LIST({RULE(predict, unfold), .title = N_("Unfold the bounces"),
              .explanation = N_(
                "Follows a straight line through the walls, then folds it back into the court.")})},
};

const FeatureTable court_features = TABLE(features);
