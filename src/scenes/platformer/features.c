/* The features of the platformer, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/platformer-rules.h"
#include "scenes/platformer/model.h"

static const Rule walk[] = {
  {.name = "grip",
   .title = N_("Speed up and slow down"),
   .explanation = N_("Brings vx a little nearer to what the keys ask for."),
   .code = &platformer_walk_grip},
};

static const Rule clocks[] = {
  {.name = "count",
   .title = N_("Count the ticks"),
   .explanation = N_("Counts the ticks since standing, and since the jump key went down."),
   .code = &platformer_clocks_count},
};

static const Rule jump[] = {
  {.name = "anywhere",
   .title = N_("Jump on every press"),
   .explanation = N_("Sends the player up whenever the key goes down."),
   .code = &platformer_jump_anywhere},
  {.name = "on-ground",
   .title = N_("Jump from the ground"),
   .explanation = N_("Needs the press and the ground on the very same tick."),
   .code = &platformer_jump_on_ground},
  {.name = "coyote",
   .title = N_("Forgive a late press"),
   .explanation = N_("Allows one jump for a few ticks after leaving a ledge."),
   .code = &platformer_jump_coyote},
  {.name = "buffer",
   .title = N_("Forgive late and early"),
   .explanation = N_("Also remembers a press for a few ticks, until it can be used."),
   .code = &platformer_jump_buffer},
};

static const Rule let_go[] = {
  {.name = "cut",
   .title = N_("Cut the jump short"),
   .explanation = N_("Slows a rising player once the key is up."),
   .code = &platformer_let_go_cut},
};

static const Rule fall[] = {
  {.name = "capped",
   .title = N_("Gravity, up to a limit"),
   .explanation = N_("Adds gravity to vy, up to the fastest fall."),
   .code = &platformer_fall_capped},
};

static const Rule move[] = {
  {.name = "through",
   .title = N_("Ignore the tiles"),
   .explanation = N_("Adds vx to x and vy to y."),
   .code = &platformer_move_through},
  {.name = "shortest-way",
   .title = N_("Push out the shortest way"),
   .explanation = N_("Moves along both axes, then leaves each tile by its nearest side."),
   .code = &platformer_move_shortest_way},
  {.name = "x-then-y",
   .title = N_("First x, then y"),
   .explanation = N_("Moves and pushes out across, and only then up or down."),
   .code = &platformer_move_x_then_y},
};

static const Rule patrol[] = {
  {.name = "turn-back",
   .title = N_("Turn at walls and ledges"),
   .explanation = N_("Each enemy feels the tile ahead, and the one under that."),
   .code = &platformer_patrol_turn_back},
};

static const Rule stomp[] = {
  {.name = "from-above",
   .title = N_("Falling wins"),
   .explanation = N_("A falling player squashes the enemy; any other is hurt."),
   .code = &platformer_stomp_from_above},
};

static const Rule spikes[] = {
  {.name = "centre",
   .title = N_("Only the centre counts"),
   .explanation = N_("Hurts the player when the middle of the box is in a tile of spikes."),
   .code = &platformer_spikes_centre},
};

static const Rule collect[] = {
  {.name = "corners",
   .title = N_("Any corner counts"),
   .explanation = N_("Takes coins, checkpoints and the flag with any corner of the box."),
   .code = &platformer_collect_corners},
};

static const Feature features[PLATFORMER_FEATURE_COUNT] = {
  [PLATFORMER_WALK] = {.name = "walk", .title = N_("Walk"), RULES(walk)},
  [PLATFORMER_CLOCKS] = {.name = "clocks", .title = N_("Two stopwatches"), RULES(clocks)},
  [PLATFORMER_JUMP] = {.name = "jump", .title = N_("Jump"), RULES(jump)},
  [PLATFORMER_LET_GO] = {.name = "let-go", .title = N_("Let go of the jump"), RULES(let_go)},
  [PLATFORMER_FALL] = {.name = "fall", .title = N_("Fall"), RULES(fall)},
  [PLATFORMER_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [PLATFORMER_PATROL] = {.name = "patrol", .title = N_("Patrol"), RULES(patrol)},
  [PLATFORMER_STOMP] = {.name = "stomp", .title = N_("Meet an enemy"), RULES(stomp)},
  [PLATFORMER_SPIKES] = {.name = "spikes", .title = N_("Touch spikes"), RULES(spikes)},
  [PLATFORMER_COLLECT] = {.name = "collect", .title = N_("Collect"), RULES(collect)},
};

const FeatureTable platformer_features = TABLE(features);
