/* The features of the race, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/race-rules.h"
#include "scenes/race/model.h"

static const Rule read_clock[] = {
  {.name = "measured",
   .title = N_("One update a frame"),
   .explanation = N_("dt is however long the frame took."),
   .code = &race_read_clock_measured},
  {.name = "limited",
   .title = N_("Limit dt"),
   .explanation = N_("dt is the frame's time, but never over 0.05 s."),
   .code = &race_read_clock_limited},
  {.name = "fixed-step",
   .title = N_("Fixed step"),
   .explanation =
     N_("Saves up real time, and spends it in equal updates. The 0.0001 allows for rounding."),
   .code = &race_read_clock_fixed_step},
};

static const Rule steer[] = {
  {.name = "arrows",
   .title = N_("With the arrow keys"),
   .explanation = N_("Runs toward whichever arrow is held."),
   .code = &race_steer_arrows},
};

static const Rule run[] = {
  {.name = "per-frame",
   .title = N_("The same in each frame"),
   .explanation = N_("Moves a sixtieth of a second's distance."),
   .code = &race_run_per_frame},
  {.name = "per-second",
   .title = N_("Speed times dt"),
   .explanation = N_("Moves as far as the time that passed allows."),
   .code = &race_run_per_second},
  {.name = "whole-pixels",
   .title = N_("In whole pixels"),
   .explanation = N_("Moves by speed times dt, then drops the decimals of x."),
   .code = &race_run_whole_pixels},
};

static const Rule jump[] = {
  {.name = "from-ground",
   .title = N_("From the ground"),
   .explanation = N_("Launches a player who is standing, if space or up is held."),
   .code = &race_jump_from_ground},
};

static const Rule fall[] = {
  {.name = "position-first",
   .title = N_("Move, then accelerate"),
   .explanation = N_("Moves at the speed that the update began with."),
   .code = &race_fall_position_first},
  {.name = "average",
   .title = N_("Average speed"),
   .explanation = N_("Moves at the speed of halfway through the update."),
   .code = &race_fall_average},
};

static const Rule bounds[] = {
  {.name = "ground-and-sides",
   .title = N_("Ground and sides"),
   .explanation = N_("Lands the player on the ground, and stops it at each side."),
   .code = &race_bounds_ground_and_sides},
};

static const Rule wall[] = {
  {.name = "overlap",
   .title = N_("When they overlap"),
   .explanation = N_("Puts a player who overlaps the wall back in front of it."),
   .code = &race_wall_overlap},
};

static const Rule barrels[] = {
  {.name = "more-and-faster",
   .title = N_("More, and faster"),
   .explanation = N_("Sends barrels from both sides, faster as the score grows."),
   .code = &race_barrels_more_and_faster},
};

static const Rule crash[] = {
  {.name = "stomp-or-hurt",
   .title = N_("Stomp, or get hurt"),
   .explanation = N_("Landing on a barrel scores. Any other touch costs a life."),
   .code = &race_crash_stomp_or_hurt},
};

static const Rule coin[] = {
  {.name = "far-side",
   .title = N_("Next one on the far side"),
   .explanation = N_("Scores a touch, and moves the coin to the other half of the screen."),
   .code = &race_coin_far_side},
};

static const Rule new_game[] = {
  {.name = "after-a-pause",
   .title = N_("After a short pause"),
   .explanation = N_("With no lives left, waits a moment and then for space."),
   .code = &race_new_game_after_a_pause},
};

static const Feature features[RACE_FEATURE_COUNT] = {
  [RACE_READ_CLOCK] = {.name = "read-clock", .title = N_("Read the clock"), RULES(read_clock)},
  [RACE_STEER] = {.name = "steer", .title = N_("Choose the way"), RULES(steer)},
  [RACE_RUN] = {.name = "run", .title = N_("Run along"), RULES(run)},
  [RACE_JUMP] = {.name = "jump", .title = N_("Jump"), RULES(jump)},
  [RACE_FALL] = {.name = "fall", .title = N_("Rise and fall"), RULES(fall)},
  [RACE_BOUNDS] = {.name = "bounds", .title = N_("Stay on the screen"), RULES(bounds)},
  [RACE_WALL] = {.name = "wall", .title = N_("Stop at the wall"), RULES(wall)},
  [RACE_BARRELS] = {.name = "barrels", .title = N_("Roll barrels"), RULES(barrels)},
  [RACE_CRASH] = {.name = "crash", .title = N_("Meet a barrel"), RULES(crash)},
  [RACE_COIN] = {.name = "coin", .title = N_("Take the coin"), RULES(coin)},
  [RACE_NEW_GAME] = {.name = "new-game", .title = N_("Start a new game"), RULES(new_game)},
};

const FeatureTable race_features = TABLE(features);
