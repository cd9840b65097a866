/* The features of the grid, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/grid-rules.h"
#include "scenes/grid/model.h"
#include "scenes/rows.h"

static const Feature features[GRID_FEATURE_COUNT] = {
  {.name = "move",
   .title = N_("Move"),
   RULE_LIST({RULE(move, arrows), .title = N_("One cell a press"),
              .explanation = N_("Each arrow key moves the player one cell, inside the borders.")})},

  {.name = "walls",
   .title = N_("Stop at rock"),
   RULE_LIST(
     {RULE(walls, step_back), .title = N_("Undo the move"),
      .explanation = N_("Sends a player who has entered rock back to the previous cell.")})},

  {.name = "dig",
   .title = N_("Dig"),
   RULE_LIST({RULE(dig, counted), .title = N_("Count the digs"),
              .explanation = N_("Entering a full cell uses a dig, and a gem gives some back.")})},

  {.name = "eat",
   .title = N_("Collect"),
   RULE_LIST(
     {RULE(eat, always), .title = N_("Score if the cell is full"),
      .explanation = N_("Adds a point whenever the player's cell in the map is not blank.")},
     {RULE(eat, flag), .title = N_("Score once a visit"),
      .explanation = N_("Remembers that it has scored, until the player moves.")},
     {RULE(eat, erase), .title = N_("Score, then erase"),
      .explanation = N_("Takes what it scores out of the map.")},
     {RULE(eat, by_kind), .title = N_("Score by kind"),
      .explanation = N_("Gives each character its own worth, and empties the cell.")})},

  {.name = "lamp",
   .title = N_("Light the mine"),
   RULE_LIST({RULE(lamp, round), .title = N_("A round lamp"),
              .explanation = N_("Copies the cells near the player from the map to the screen.")})},

  {.name = "paint",
   .title = N_("Draw the player"),
   RULE_LIST(
     {RULE(paint, player), .title = N_("Wipe, then write"),
      .explanation = N_("Writes a blank where the player was, and @ where the player is.")})},

  {.name = "detect",
   .title = N_("Detect gems"),
   RULE_LIST(
     {RULE(detect, nearest), .title = N_("The nearest gem"),
      .explanation = N_("Counts the steps to every gem, ignoring rock, and keeps the fewest.")})},
};

const FeatureTable grid_features = TABLE(features);
