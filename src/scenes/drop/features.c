/* The features of the drop, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/drop-rules.h"
#include "scenes/drop/model.h"

static const Rule jump[] = {
  {.name = "on-press",
   .title = N_("Kick on a key press"),
   .explanation = N_("Sends the ball upward when a key or the pointer's button goes down."),
   .code = &drop_jump_on_press},
};

static const Rule move[] = {
  {.name = "vertical",
   .title = N_("Move up or down"),
   .explanation = N_("Adds vy to y."),
   .code = &drop_move_vertical},
  {.name = "average",
   .title = N_("Average speed"),
   .explanation = N_("Uses the speed halfway through the tick: vy plus half of gravity."),
   .code = &drop_move_average},
};

static const Rule accelerate[] = {
  {.name = "constant",
   .title = N_("Always speed up"),
   .explanation = N_("Adds gravity to vy."),
   .code = &drop_accelerate_constant},
  {.name = "until-equal",
   .title = N_("Until vy equals the limit"),
   .explanation = N_("Adds gravity unless vy is exactly the limit."),
   .code = &drop_accelerate_until_equal},
  {.name = "up-to-cap",
   .title = N_("Never past the limit"),
   .explanation = N_("Adds gravity, then takes the smaller of that and the limit."),
   .code = &drop_accelerate_up_to_cap},
};

static const Rule hit_floor[] = {
  {.name = "centre",
   .title = N_("Stop the centre"),
   .explanation = N_("Stops the ball when its centre is in the floor."),
   .code = &drop_hit_floor_centre},
  {.name = "edge",
   .title = N_("Stop the edge"),
   .explanation = N_("Stops the ball when its lowest point is in the floor."),
   .code = &drop_hit_floor_edge},
  {.name = "kick",
   .title = N_("Always the same kick"),
   .explanation = N_("Sends the ball up at one speed, however it arrived."),
   .code = &drop_hit_floor_kick},
  {.name = "keep-share",
   .title = N_("Keep a share of the speed"),
   .explanation = N_("Flips vy and shrinks it. All below the floor's top is floor."),
   .code = &drop_hit_floor_keep_share},
  {.name = "push-out",
   .title = N_("Bounce, and push out"),
   .explanation = N_("Also puts the ball back on top of the floor."),
   .code = &drop_hit_floor_push_out},
  {.name = "come-to-rest",
   .title = N_("Come to rest"),
   .explanation = N_("Also stops the ball when its rebound is small."),
   .code = &drop_hit_floor_come_to_rest},
};

static const Rule hoops[] = {
  {.name = "shrinking",
   .title = N_("Smaller each time"),
   .explanation = N_("Counts a hoop that the ball goes through, and sends a smaller one."),
   .code = &drop_hoops_shrinking},
};

static const Feature features[DROP_FEATURE_COUNT] = {
  [DROP_JUMP] = {.name = "jump", .title = N_("Jump"), RULES(jump)},
  [DROP_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [DROP_ACCELERATE] = {.name = "accelerate", .title = N_("Accelerate"), RULES(accelerate)},
  [DROP_HIT_FLOOR] = {.name = "hit-floor", .title = N_("Hit the floor"), RULES(hit_floor)},
  [DROP_HOOPS] = {.name = "hoops", .title = N_("Bring hoops"), RULES(hoops)},
};

const FeatureTable drop_features = TABLE(features);
