/* The features of the platformer, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/platformer-rules.h"
#include "scenes/platformer/model.h"
#include "scenes/rows.h"

static const Feature features[PLATFORMER_FEATURE_COUNT] = {
  {.name = "walk",
   .title = N_("Walk"),
   RULE_LIST({RULE(walk, grip), .title = N_("Speed up and slow down"),
              .explanation = N_("Brings vx a little nearer to what the keys ask for.")})},

  {.name = "clocks",
   .title = N_("Two stopwatches"),
   RULE_LIST(
     {RULE(clocks, count), .title = N_("Count the ticks"),
      .explanation = N_("Counts the ticks since standing, and since the jump key went down.")})},

  {.name = "jump",
   .title = N_("Jump"),
   RULE_LIST({RULE(jump, anywhere), .title = N_("Jump on every press"),
              .explanation = N_("Sends the player up whenever the key goes down.")},
             {RULE(jump, on_ground), .title = N_("Jump from the ground"),
              .explanation = N_("Needs the press and the ground on the very same tick.")},
             {RULE(jump, coyote), .title = N_("Forgive a late press"),
              .explanation = N_("Allows one jump for a few ticks after leaving a ledge.")},
             {RULE(jump, buffer), .title = N_("Forgive late and early"),
              .explanation = N_("Also remembers a press for a few ticks, until it can be used.")})},

  {.name = "let-go",
   .title = N_("Let go of the jump"),
   RULE_LIST({RULE(let_go, cut), .title = N_("Cut the jump short"),
              .explanation = N_("Slows a rising player once the key is up.")})},

  {.name = "fall",
   .title = N_("Fall"),
   RULE_LIST({RULE(fall, capped), .title = N_("Gravity, up to a limit"),
              .explanation = N_("Adds gravity to vy, up to the fastest fall.")})},

  {.name = "move",
   .title = N_("Move"),
   RULE_LIST(
     {RULE(move, through), .title = N_("Ignore the tiles"),
      .explanation = N_("Adds vx to x and vy to y.")},
     {RULE(move, shortest_way), .title = N_("Push out the shortest way"),
      .explanation = N_("Moves along both axes, then leaves each tile by its nearest side.")},
     {RULE(move, x_then_y), .title = N_("First x, then y"),
      .explanation = N_("Moves and pushes out across, and only then up or down.")})},

  {.name = "patrol",
   .title = N_("Patrol"),
   RULE_LIST({RULE(patrol, turn_back), .title = N_("Turn at walls and ledges"),
              .explanation = N_("Each enemy feels the tile ahead, and the one under that.")})},

  {.name = "stomp",
   .title = N_("Meet an enemy"),
   RULE_LIST({RULE(stomp, from_above), .title = N_("Falling wins"),
              .explanation = N_("A falling player squashes the enemy; any other is hurt.")})},

  {.name = "spikes",
   .title = N_("Touch spikes"),
   RULE_LIST(
     {RULE(spikes, centre), .title = N_("Only the centre counts"),
      .explanation = N_("Hurts the player when the middle of the box is in a tile of spikes.")})},

  {.name = "collect",
   .title = N_("Collect"),
   RULE_LIST(
     {RULE(collect, corners), .title = N_("Any corner counts"),
      .explanation = N_("Takes coins, checkpoints and the flag with any corner of the box.")})},
};

const FeatureTable platformer_features = TABLE(features);
