/* The features of the walker scene, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/rows.h"
#include "scenes/walker-rules.h"
#include "scenes/walker/model.h"

static const Feature features[WALKER_FEATURE_COUNT] = {
  {.name = "key-down",
   .title = N_("When a key is pressed"),
   RULE_LIST({RULE(key_down, step), .title = N_("Move at once"),
              .explanation = N_("Takes one step for each press event.")},
             {RULE(key_down, remember), .title = N_("Remember the key"),
              .explanation = N_("Adds the key to the list, unless it is already there.")})},

  {.name = "key-up",
   .title = N_("When a key is released"),
   RULE_LIST({RULE(key_up, unchecked), .title = N_("Find and remove"),
              .explanation = N_("Removes whatever is at the place that the search gives.")},
             {RULE(key_up, if_found), .title = N_("Remove it if found"),
              .explanation = N_("Removes the key only when it is in the list.")})},

  {.name = "lose-focus",
   .title = N_("When the focus is lost"),
   RULE_LIST({RULE(lose_focus, keep_keys), .title = N_("Only take note"),
              .explanation = N_("Notes that the keyboard has gone elsewhere.")},
             {RULE(lose_focus, clear_keys), .title = N_("Forget the keys"),
              .explanation = N_("Empties the list, since no release will arrive.")})},

  {.name = "toggle-pause",
   .title = N_("Switch the pause"),
   RULE_LIST({RULE(toggle_pause, while_held), .title = N_("While P is held"),
              .explanation = N_("Switches the pause if P is in the list.")},
             {RULE(toggle_pause, first_press), .title = N_("When P goes down"),
              .explanation = N_("Switches the pause only on the first tick of a press.")})},

  {.name = "walk",
   .title = N_("Walk"),
   RULE_LIST({RULE(walk, each_axis), .title = N_("A step for each arrow"),
              .explanation = N_("Takes a whole step for each arrow in the list.")},
             {RULE(walk, same_speed), .title = N_("Always one step"),
              .explanation = N_("Makes the direction 1 long before using it.")})},

  {.name = "fence",
   .title = N_("Stay in the field"),
   RULE_LIST({RULE(fence, clamp), .title = N_("Stop at the edges"),
              .explanation = N_("Holds the whole circle inside the field.")})},

  {.name = "collect",
   .title = N_("Collect the coin"),
   RULE_LIST(
     {RULE(collect, touch), .title = N_("When the circles touch"),
      .explanation = N_("Scores, and moves the coin, once the centres are close enough.")})},

  {.name = "sparks",
   .title = N_("Move the sparks"),
   RULE_LIST(
     {RULE(sparks, bounce), .title = N_("Bounce and sting"),
      .explanation = N_("Each spark bounces about, and takes a life if it touches the circle.")})},
};

const FeatureTable walker_features = TABLE(features);
