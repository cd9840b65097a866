/* The features of the bricks scene, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/bricks-rules.h"
#include "scenes/bricks/model.h"

static const Rule steer[] = {
  {.name = "pointer-or-arrows",
   .title = N_("Pointer or arrows"),
   .explanation = N_("Goes to the pointer when it moves, and slides while an arrow is held."),
   .code = &bricks_steer_pointer_or_arrows},
};

static const Rule move[] = {
  {.name = "straight",
   .title = N_("Remember, then move"),
   .explanation = N_("Keeps the old position, then adds the velocity."),
   .code = &bricks_move_straight},
};

static const Rule walls[] = {
  {.name = "push-out",
   .title = N_("Push out, then bounce"),
   .explanation = N_("Flips only a ball that is approaching, and moves it out of the wall."),
   .code = &bricks_walls_push_out},
  {.name = "no-floor",
   .title = N_("No floor"),
   .explanation = N_("Bounces at the top and the sides, and lets the ball fall out."),
   .code = &bricks_walls_no_floor},
};

static const Rule paddle[] = {
  {.name = "aim",
   .title = N_("Aim with the paddle"),
   .explanation = N_("The farther from the middle it lands, the more sideways it leaves."),
   .code = &bricks_paddle_aim},
};

static const Rule touch[] = {
  {.name = "boxes",
   .title = N_("Box against box"),
   .explanation = N_("Notes every brick that the ball's box overlaps."),
   .code = &bricks_touch_boxes},
};

static const Rule bounce[] = {
  {.name = "always-vy",
   .title = N_("Always flip vy"),
   .explanation = N_("Treats every brick as a ceiling or a floor."),
   .code = &bricks_bounce_always_vy},
  {.name = "each-brick",
   .title = N_("Flip vx or vy"),
   .explanation = N_("Flips vx if the ball came from the side, and vy if not."),
   .code = &bricks_bounce_each_brick},
  {.name = "once",
   .title = N_("Flip once"),
   .explanation = N_("Looks at all the bricks touched, and then bounces once."),
   .code = &bricks_bounce_once},
};

static const Rule blast[] = {
  {.name = "forward",
   .title = N_("From first to last"),
   .explanation = N_("Goes up the list, removing the bricks of the bomb's row."),
   .code = &bricks_blast_forward},
  {.name = "backward",
   .title = N_("From last to first"),
   .explanation = N_("Goes down the list, so the bricks that shift have been seen already."),
   .code = &bricks_blast_backward},
};

static const Rule score[] = {
  {.name = "streak",
   .title = N_("Reward a streak"),
   .explanation = N_("Each brick of a trip is worth one more, and speeds the game up."),
   .code = &bricks_score_streak},
};

static const Feature features[BRICKS_FEATURE_COUNT] = {
  [BRICKS_STEER] = {.name = "steer", .title = N_("Steer the paddle"), RULES(steer)},
  [BRICKS_MOVE] = {.name = "move", .title = N_("Move"), RULES(move)},
  [BRICKS_WALLS] = {.name = "walls", .title = N_("Bounce off walls"), RULES(walls)},
  [BRICKS_PADDLE] = {.name = "paddle", .title = N_("Return the ball"), RULES(paddle)},
  [BRICKS_TOUCH] = {.name = "touch", .title = N_("Find the bricks touched"), RULES(touch)},
  [BRICKS_BOUNCE] = {.name = "bounce", .title = N_("Bounce off bricks"), RULES(bounce)},
  [BRICKS_BLAST] = {.name = "blast", .title = N_("Blow up a row"), RULES(blast)},
  [BRICKS_SCORE] = {.name = "score", .title = N_("Score a brick"), RULES(score)},
};

const FeatureTable bricks_features = TABLE(features);
