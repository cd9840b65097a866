/* The features of the court, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/court-rules.h"
#include "scenes/court/model.h"

static const Rule steer[] = {
  {.name = "pointer",
   .title = N_("Follow the pointer"),
   .explanation = N_("Makes the pointer's y the paddle's target."),
   .code = &court_steer_pointer},
  {.name = "keys",
   .title = N_("Pointer or arrow keys"),
   .explanation = N_("Takes the target from whichever was used last."),
   .code = &court_steer_keys},
  {.name = "shared",
   .title = N_("Share the keyboard"),
   .explanation = N_("Adds W and S, and leaves the arrows to a second player if there is one."),
   .code = &court_steer_shared},
};

static const Rule autopilot[] = {
  {.name = "stand-in",
   .title = N_("Play until someone does"),
   .explanation =
     N_("Returns the ball and serves in a demo, and stops at the first key or pointer move."),
   .code = &court_autopilot_stand_in},
};

static const Rule paddle[] = {
  {.name = "jump",
   .title = N_("Jump to the target"),
   .explanation = N_("Puts the paddle there at once."),
   .code = &court_paddle_jump},
  {.name = "ease",
   .title = N_("Ease toward the target"),
   .explanation = N_("Goes a share of the remaining distance."),
   .code = &court_paddle_ease},
  {.name = "limited",
   .title = N_("Ease, within limits"),
   .explanation = N_("Never goes over its top speed, or into a wall."),
   .code = &court_paddle_limited},
};

static const Rule opponent[] = {
  {.name = "perfect",
   .title = N_("Perfect"),
   .explanation = N_("Goes straight to where the ball will arrive."),
   .code = &court_opponent_perfect},
  {.name = "blunder",
   .title = N_("Blunderer"),
   .explanation = N_("Is perfect, but sometimes steps aside on purpose."),
   .code = &court_opponent_blunder},
  {.name = "slow",
   .title = N_("Slow"),
   .explanation = N_("Knows where to go, but has a lower top speed than the player."),
   .code = &court_opponent_slow},
  {.name = "chase",
   .title = N_("Chaser"),
   .explanation = N_("Goes to where the ball is now."),
   .code = &court_opponent_chase},
  {.name = "late",
   .title = N_("Late"),
   .explanation = N_("Wanders until the ball is near."),
   .code = &court_opponent_late},
  {.name = "human",
   .title = N_("Human-like"),
   .explanation = N_("Reacts late, and sometimes misjudges by a little."),
   .code = &court_opponent_human},
  {.name = "tuned",
   .title = N_("Tuned"),
   .explanation = N_("Guesses, then locks on the ball and aims past it. It uses no chance."),
   .code = &court_opponent_tuned},
  {.name = "follower",
   .title = N_("Follower"),
   .explanation = N_("Waits for the ball to cross the net, then steps toward it."),
   .code = &court_opponent_follower},
  {.name = "jittery",
   .title = N_("Follower, with else"),
   .explanation = N_("Always takes one whole step, up or down."),
   .code = &court_opponent_jittery},
  {.name = "steady",
   .title = N_("Steady follower"),
   .explanation = N_("Never steps further than the gap."),
   .code = &court_opponent_steady},
  {.name = "second-player",
   .title = N_("A second player"),
   .explanation = N_("The arrows move the right paddle, and W and S the left."),
   .code = &court_opponent_second_player},
};

static const Rule referee[] = {
  {.name = "first-to",
   .title = N_("Wait, serve and win"),
   .explanation = N_("Pauses after each point, and starts a new match after a win."),
   .code = &court_referee_first_to},
};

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
  {.name = "legs",
   .title = N_("Move in legs"),
   .explanation =
     N_("Stops at the top or bottom wall, and does the rest of the move after the bounce."),
   .code = &court_move_legs},
  {.name = "substeps",
   .title = N_("Move in substeps"),
   .explanation = N_("Cuts the move into equal parts, with a test after each."),
   .code = &court_move_substeps},
};

static const Rule touch[] = {
  {.name = "overlap",
   .title = N_("Test for overlap"),
   .explanation = N_("Looks only at where the ball is now."),
   .code = &court_touch_overlap},
  {.name = "path",
   .title = N_("Test the path"),
   .explanation =
     N_("Also finds where the move crossed the paddle's front, and puts the ball there."),
   .code = &court_touch_path},
};

static const Rule hit[] = {
  {.name = "clear",
   .title = N_("Mirror and place clear"),
   .explanation = N_("Mirrors the angle, and puts the ball in front of the paddle."),
   .code = &court_hit_clear},
  {.name = "always",
   .title = N_("Mirror at every touch"),
   .explanation = N_("Mirrors the angle on every tick that the ball touches."),
   .code = &court_hit_always},
  {.name = "approaching",
   .title = N_("Mirror when approaching"),
   .explanation = N_("Leaves alone a ball that is already on its way out."),
   .code = &court_hit_approaching},
  {.name = "same-side",
   .title = N_("Flip past the centre"),
   .explanation = N_("Flips vx when the ball is to the right of the paddle's centre."),
   .code = &court_hit_same_side},
  {.name = "flip",
   .title = N_("Flip when approaching"),
   .explanation = N_("Flips vx when the ball is heading into the paddle."),
   .code = &court_hit_flip},
};

static const Rule deflect[] = {
  {.name = "zones",
   .title = N_("Three zones"),
   .explanation = N_("Sends the ball up, level or down, by the third of the paddle that it hit."),
   .code = &court_deflect_zones},
  {.name = "lopsided",
   .title = N_("Aim, as published"),
   .explanation = N_("Averages the mirror angle with an aim that depends on the offset."),
   .code = &court_deflect_lopsided},
  {.name = "even",
   .title = N_("Aim evenly"),
   .explanation = N_("Averages the mirror angle with an aim that runs from end to end."),
   .code = &court_deflect_even},
};

static const Rule trigger[] = {
  {.name = "full-speed",
   .title = N_("Spin at full speed"),
   .explanation = N_("Sometimes gives spin, when the paddle is moving as fast as it can."),
   .code = &court_trigger_full_speed},
};

static const Rule faster[] = {
  {.name = "across",
   .title = N_("Add to vx"),
   .explanation = N_("Adds to the speed toward the paddles."),
   .code = &court_faster_across},
  {.name = "along",
   .title = N_("Add to the speed"),
   .explanation = N_("Adds to the whole speed, up to a limit."),
   .code = &court_faster_along},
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

static const Rule score[] = {
  {.name = "off-screen",
   .title = N_("Score off the screen"),
   .explanation = N_("Gives a point to the other side, and asks for a serve."),
   .code = &court_score_off_screen},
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
  {.name = "reset",
   .title = N_("Serve and reset"),
   .explanation = N_("Also ends any spin, and puts the opponent back in the middle."),
   .code = &court_serve_reset},
  {.name = "diagonal",
   .title = N_("Serve diagonally"),
   .explanation = N_("Always serves with the same vx and vy."),
   .code = &court_serve_diagonal},
  {.name = "slow-again",
   .title = N_("Serve slowly again"),
   .explanation = N_("Resets the speed too, so that each point builds up anew."),
   .code = &court_serve_slow_again},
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

static const Rule curve[] = {
  {.name = "steady",
   .title = N_("Turn a little each tick"),
   .explanation = N_("Shares the whole turn out among the ticks of the curve."),
   .code = &court_curve_steady},
  {.name = "adds",
   .title = N_("Wrap, as published"),
   .explanation = N_("Turns the ball, then tries to keep its angle between 0 and 2π."),
   .code = &court_curve_adds},
  {.name = "subtracts",
   .title = N_("Wrap both ways"),
   .explanation = N_("Adds a whole turn below 0, and takes one away from 2π on."),
   .code = &court_curve_subtracts},
  {.name = "guarded",
   .title = N_("Stop short of vertical"),
   .explanation = N_("Ends the spin when the next turn would be too steep."),
   .code = &court_curve_guarded},
};

static const Rule cap[] = {
  {.name = "speed",
   .title = N_("Hold the speed down"),
   .explanation = N_("Lowers any speed that is over the limit."),
   .code = &court_cap_speed},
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

static const Rule predict[] = {
  {.name = "unfold",
   .title = N_("Unfold the bounces"),
   .explanation =
     N_("Follows a straight line through the walls, then folds it back into the court."),
   .code = &court_predict_unfold},
};

static const Feature features[COURT_FEATURE_COUNT] = {
  [COURT_STEER] = {.name = "steer", .title = N_("Read the player"), RULES(steer)},
  [COURT_AUTOPILOT] = {.name = "autopilot", .title = N_("Autopilot"), RULES(autopilot)},
  [COURT_PADDLE] = {.name = "paddle", .title = N_("Move your paddle"), RULES(paddle)},
  [COURT_OPPONENT] = {.name = "opponent", .title = N_("Opponent"), RULES(opponent)},
  [COURT_REFEREE] = {.name = "referee", .title = N_("Referee"), RULES(referee)},
  [COURT_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [COURT_TOUCH] = {.name = "touch", .title = N_("Test the paddle"), RULES(touch)},
  [COURT_HIT] = {.name = "hit", .title = N_("Bounce off the paddle"), RULES(hit)},
  [COURT_DEFLECT] = {.name = "deflect", .title = N_("Deflect"), RULES(deflect)},
  [COURT_TRIGGER] = {.name = "trigger", .title = N_("Start a spin"), RULES(trigger)},
  [COURT_FASTER] = {.name = "faster", .title = N_("Speed up"), RULES(faster)},
  [COURT_WALLS] = {.name = "walls", .title = N_("Bounce off walls"), RULES(walls)},
  [COURT_SCORE] = {.name = "score", .title = N_("Keep score"), RULES(score)},
  [COURT_SERVE] = {.name = "serve", .title = N_("Serve"), RULES(serve)},
  [COURT_AIM] = {.name = "aim", .title = N_("Aim"), RULES(aim)},
  [COURT_TURN] = {.name = "turn", .title = N_("Turn"), RULES(turn)},
  [COURT_CURVE] = {.name = "curve", .title = N_("Curve"), RULES(curve)},
  [COURT_CAP] = {.name = "cap", .title = N_("Limit the speed"), RULES(cap)},
  [COURT_DIRECTION] = {.name = "direction", .title = N_("Work out vx and vy"), RULES(direction)},
  [COURT_HEADING] = {.name = "heading", .title = N_("Decide the side"), RULES(heading)},
  [COURT_PREDICT] = {.name = "predict", .title = N_("Predict the arrival"), RULES(predict)},
};

const FeatureTable court_features = TABLE(features);
