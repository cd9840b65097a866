/* The features of the snake, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/rows.h"
#include "scenes/snake-rules.h"
#include "scenes/snake/model.h"

static const Feature features[SNAKE_FEATURE_COUNT] = {
  {.name = "steer",
   .title = N_("Steer the snake"),
   RULE_LIST(
     {RULE(steer, any_way), .title = N_("Obey every key"),
      .explanation = N_("Heads whichever way was pressed, even straight back.")},
     {RULE(steer, by_heading), .title = N_("Compare with the heading"),
      .explanation = N_("Ignores a key that is the opposite of the heading.")},
     {RULE(steer, by_last_move), .title = N_("Compare with the last move"),
      .explanation = N_("Ignores a key that is the opposite of the way that the snake last went.")},
     {RULE(steer, queue), .title = N_("Queue the turns"),
      .explanation = N_("Saves up to two turns, to be made one a move.")})},

  {.name = "timer",
   .title = N_("Wait for the next move"),
   RULE_LIST({RULE(timer, steady), .title = N_("A steady pace"),
              .explanation = N_("Counts ticks, and allows a move whenever it has enough.")},
             {RULE(timer, hurrying), .title = N_("Faster with every apple"),
              .explanation = N_("Counts faster as the snake eats, and keeps what is left over.")})},

  {.name = "turn",
   .title = N_("Take the next turn"),
   RULE_LIST(
     {RULE(turn, oldest_first), .title = N_("Oldest first"),
      .explanation = N_("Takes the turn at the front of the queue, and moves the other one up.")})},

  {.name = "follow",
   .title = N_("Follow the head"),
   RULE_LIST(
     {RULE(follow, head_first), .title = N_("From the head back"),
      .explanation = N_("Copies each segment from the one in front, starting at the neck.")},
     {RULE(follow, tail_first), .title = N_("From the tail forward"),
      .explanation = N_("Copies each segment from the one in front, starting at the tail.")})},

  {.name = "move",
   .title = N_("Move the head"),
   RULE_LIST(
     {RULE(move, one_cell), .title = N_("One cell onward"),
      .explanation = N_("Adds the heading to the head, and remembers which way that was.")})},

  {.name = "edges",
   .title = N_("Reach an edge"),
   RULE_LIST(
     {RULE(edges, wrap), .title = N_("Out one side, in the other"),
      .explanation = N_("Uses the remainder of a division to bring the head back on the board.")},
     {RULE(edges, walls), .title = N_("Deadly walls"),
      .explanation = N_("Ends the game when the head leaves the board.")})},

  {.name = "bite",
   .title = N_("Bite itself"),
   RULE_LIST({RULE(bite, first_five), .title = N_("Test the first segments"),
              .explanation = N_("Ends the game when the head shares a cell with one of them.")},
             {RULE(bite, any_segment), .title = N_("Test every segment"),
              .explanation = N_("Ends the game when the head shares a cell with the body.")})},

  {.name = "eat",
   .title = N_("Eat"),
   RULE_LIST({RULE(eat, grow), .title = N_("Grow by one"),
              .explanation = N_("Adds a copy of the tail when the head reaches the food.")})},

  {.name = "place-food",
   .title = N_("Place the food"),
   RULE_LIST({RULE(place_food, anywhere), .title = N_("Any cell"),
              .explanation = N_("Picks a column and a row at random.")},
             {RULE(place_food, free_cell), .title = N_("A free cell"),
              .explanation = N_("Picks at random until the cell is not on the snake.")})},

  {.name = "bonus",
   .title = N_("Golden apples"),
   RULE_LIST(
     {RULE(bonus, melting), .title = N_("A prize that melts"),
      .explanation = N_("After every third apple comes one whose bonus shrinks with each move.")})},
};

const FeatureTable snake_features = TABLE(features);
