/* The features of the race, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/race-rules.h"
#include "scenes/race/model.h"
#include "scenes/rows.h"

static const Feature features[RACE_FEATURE_COUNT] = {
  {.name = "read-clock",
   .title = N_("Read the clock"),
   RULE_LIST(
     {RULE(read_clock, measured), .title = N_("One update a frame"),
      .explanation = N_("dt is however long the frame took.")},
     {RULE(read_clock, limited), .title = N_("Limit dt"),
      .explanation = N_("dt is the frame's time, but never over 0.05 s.")},
     {RULE(read_clock, fixed_step), .title = N_("Fixed step"),
      .explanation = N_(
        "Saves up real time, and spends it in equal updates. The 0.0001 allows for rounding.")})},

  {.name = "steer",
   .title = N_("Choose the way"),
   RULE_LIST({RULE(steer, arrows), .title = N_("With the arrow keys"),
              .explanation = N_("Runs toward whichever arrow is held.")})},

  {.name = "run",
   .title = N_("Run along"),
   RULE_LIST({RULE(run, per_frame), .title = N_("The same in each frame"),
              .explanation = N_("Moves a sixtieth of a second's distance.")},
             {RULE(run, per_second), .title = N_("Speed times dt"),
              .explanation = N_("Moves as far as the time that passed allows.")},
             {RULE(run, whole_pixels), .title = N_("In whole pixels"),
              .explanation = N_("Moves by speed times dt, then drops the decimals of x.")})},

  {.name = "jump",
   .title = N_("Jump"),
   RULE_LIST({RULE(jump, from_ground), .title = N_("From the ground"),
              .explanation = N_("Launches a player who is standing, if space or up is held.")})},

  {.name = "fall",
   .title = N_("Rise and fall"),
   RULE_LIST({RULE(fall, position_first), .title = N_("Move, then accelerate"),
              .explanation = N_("Moves at the speed that the update began with.")},
             {RULE(fall, average), .title = N_("Average speed"),
              .explanation = N_("Moves at the speed of halfway through the update.")})},

  {.name = "bounds",
   .title = N_("Stay on the screen"),
   RULE_LIST({RULE(bounds, ground_and_sides), .title = N_("Ground and sides"),
              .explanation = N_("Lands the player on the ground, and stops it at each side.")})},

  {.name = "wall",
   .title = N_("Stop at the wall"),
   RULE_LIST({RULE(wall, overlap), .title = N_("When they overlap"),
              .explanation = N_("Puts a player who overlaps the wall back in front of it.")})},

  {.name = "barrels",
   .title = N_("Roll barrels"),
   RULE_LIST({RULE(barrels, more_and_faster), .title = N_("More, and faster"),
              .explanation = N_("Sends barrels from both sides, faster as the score grows.")})},

  {.name = "crash",
   .title = N_("Meet a barrel"),
   RULE_LIST({RULE(crash, stomp_or_hurt), .title = N_("Stomp, or get hurt"),
              .explanation = N_("Landing on a barrel scores. Any other touch costs a life.")})},

  {.name = "coin",
   .title = N_("Take the coin"),
   RULE_LIST(
     {RULE(coin, far_side), .title = N_("Next one on the far side"),
      .explanation = N_("Scores a touch, and moves the coin to the other half of the screen.")})},

  {.name = "new-game",
   .title = N_("Start a new game"),
   RULE_LIST({RULE(new_game, after_a_pause), .title = N_("After a short pause"),
              .explanation = N_("With no lives left, waits a moment and then for space.")})},
};

const FeatureTable race_features = TABLE(features);
