/* The features of the drop, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/drop-rules.h"
#include "scenes/drop/model.h"
#include "scenes/rows.h"

static const Feature features[DROP_FEATURE_COUNT] = {
  {.name = "jump",
   .title = N_("Jump"),
   RULE_LIST(
     {RULE(jump, on_press), .title = N_("Kick on a key press"),
      .explanation = N_("Sends the ball upward when a key or the pointer's button goes down.")})},

  {.name = "move",
   .title = N_("Move"),
   RULE_LIST(
     {RULE(move, vertical), .title = N_("Move up or down"), .explanation = N_("Adds vy to y.")},
     {RULE(move, average), .title = N_("Average speed"),
      .explanation = N_("Uses the speed halfway through the tick: vy plus half of gravity.")})},

  {.name = "accelerate",
   .title = N_("Accelerate"),
   RULE_LIST({RULE(accelerate, constant), .title = N_("Always speed up"),
              .explanation = N_("Adds gravity to vy.")},
             {RULE(accelerate, until_equal), .title = N_("Until vy equals the limit"),
              .explanation = N_("Adds gravity unless vy is exactly the limit.")},
             {RULE(accelerate, up_to_cap), .title = N_("Never past the limit"),
              .explanation = N_("Adds gravity, then takes the smaller of that and the limit.")})},

  {.name = "hit-floor",
   .title = N_("Hit the floor"),
   RULE_LIST({RULE(hit_floor, centre), .title = N_("Stop the centre"),
              .explanation = N_("Stops the ball when its centre is in the floor.")},
             {RULE(hit_floor, edge), .title = N_("Stop the edge"),
              .explanation = N_("Stops the ball when its lowest point is in the floor.")},
             {RULE(hit_floor, kick), .title = N_("Always the same kick"),
              .explanation = N_("Sends the ball up at one speed, however it arrived.")},
             {RULE(hit_floor, keep_share), .title = N_("Keep a share of the speed"),
              .explanation = N_("Flips vy and shrinks it. All below the floor's top is floor.")},
             {RULE(hit_floor, push_out), .title = N_("Bounce, and push out"),
              .explanation = N_("Also puts the ball back on top of the floor.")},
             {RULE(hit_floor, come_to_rest), .title = N_("Come to rest"),
              .explanation = N_("Also stops the ball when its rebound is small.")})},

  {.name = "hoops",
   .title = N_("Bring hoops"),
   RULE_LIST(
     {RULE(hoops, shrinking), .title = N_("Smaller each time"),
      .explanation = N_("Counts a hoop that the ball goes through, and sends a smaller one.")})},
};

const FeatureTable drop_features = TABLE(features);
