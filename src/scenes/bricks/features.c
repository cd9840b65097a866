/* The features of the bricks scene, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/bricks-rules.h"
#include "scenes/bricks/model.h"
#include "scenes/rows.h"

static const Feature features[BRICKS_FEATURE_COUNT] = {
  {.name = "steer",
   .title = N_("Steer the paddle"),
   RULE_LIST(
     {RULE(steer, pointer_or_arrows), .title = N_("Pointer or arrows"),
      .explanation = N_("Goes to the pointer when it moves, and slides while an arrow is held.")})},

  {.name = "move",
   .title = N_("Move"),
   RULE_LIST({RULE(move, straight), .title = N_("Remember, then move"),
              .explanation = N_("Keeps the old position, then adds the velocity.")})},

  {.name = "walls",
   .title = N_("Bounce off walls"),
   RULE_LIST(
     {RULE(walls, push_out), .title = N_("Push out, then bounce"),
      .explanation = N_("Flips only a ball that is approaching, and moves it out of the wall.")},
     {RULE(walls, no_floor), .title = N_("No floor"),
      .explanation = N_("Bounces at the top and the sides, and lets the ball fall out.")})},

  {.name = "paddle",
   .title = N_("Return the ball"),
   RULE_LIST(
     {RULE(paddle, aim), .title = N_("Aim with the paddle"),
      .explanation = N_("The farther from the middle it lands, the more sideways it leaves.")})},

  {.name = "touch",
   .title = N_("Find the bricks touched"),
   RULE_LIST({RULE(touch, boxes), .title = N_("Box against box"),
              .explanation = N_("Notes every brick that the ball's box overlaps.")})},

  {.name = "bounce",
   .title = N_("Bounce off bricks"),
   RULE_LIST({RULE(bounce, always_vy), .title = N_("Always flip vy"),
              .explanation = N_("Treats every brick as a ceiling or a floor.")},
             {RULE(bounce, each_brick), .title = N_("Flip vx or vy"),
              .explanation = N_("Flips vx if the ball came from the side, and vy if not.")},
             {RULE(bounce, once), .title = N_("Flip once"),
              .explanation = N_("Looks at all the bricks touched, and then bounces once.")})},

  {.name = "blast",
   .title = N_("Blow up a row"),
   RULE_LIST(
     {RULE(blast, forward), .title = N_("From first to last"),
      .explanation = N_("Goes up the list, removing the bricks of the bomb's row.")},
     {RULE(blast, backward), .title = N_("From last to first"),
      .explanation = N_("Goes down the list, so the bricks that shift have been seen already.")})},

  {.name = "score",
   .title = N_("Score a brick"),
   RULE_LIST(
     {RULE(score, streak), .title = N_("Reward a streak"),
      .explanation = N_("Each brick of a trip is worth one more, and speeds the game up.")})},
};

const FeatureTable bricks_features = TABLE(features);
