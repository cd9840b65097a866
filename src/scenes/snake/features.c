/* The features of the snake, in the order of its tick, and the rules for each. */
#include "i18n/i18n.h"
#include "scenes/snake-rules.h"
#include "scenes/snake/model.h"

static const Rule steer[] = {
  {.name = "any-way",
   .title = N_("Obey every key"),
   .explanation = N_("Heads whichever way was pressed, even straight back."),
   .code = &snake_steer_any_way},
  {.name = "by-heading",
   .title = N_("Compare with the heading"),
   .explanation = N_("Ignores a key that is the opposite of the heading."),
   .code = &snake_steer_by_heading},
  {.name = "by-last-move",
   .title = N_("Compare with the last move"),
   .explanation = N_("Ignores a key that is the opposite of the way that the snake last went."),
   .code = &snake_steer_by_last_move},
  {.name = "queue",
   .title = N_("Queue the turns"),
   .explanation = N_("Saves up to two turns, to be made one a move."),
   .code = &snake_steer_queue},
};

static const Rule timer[] = {
  {.name = "steady",
   .title = N_("A steady pace"),
   .explanation = N_("Counts ticks, and allows a move whenever it has enough."),
   .code = &snake_timer_steady},
  {.name = "hurrying",
   .title = N_("Faster with every apple"),
   .explanation = N_("Counts faster as the snake eats, and keeps what is left over."),
   .code = &snake_timer_hurrying},
};

static const Rule turn[] = {
  {.name = "oldest-first",
   .title = N_("Oldest first"),
   .explanation = N_("Takes the turn at the front of the queue, and moves the other one up."),
   .code = &snake_turn_oldest_first},
};

static const Rule follow[] = {
  {.name = "head-first",
   .title = N_("From the head back"),
   .explanation = N_("Copies each segment from the one in front, starting at the neck."),
   .code = &snake_follow_head_first},
  {.name = "tail-first",
   .title = N_("From the tail forward"),
   .explanation = N_("Copies each segment from the one in front, starting at the tail."),
   .code = &snake_follow_tail_first},
};

static const Rule move[] = {
  {.name = "one-cell",
   .title = N_("One cell onward"),
   .explanation = N_("Adds the heading to the head, and remembers which way that was."),
   .code = &snake_move_one_cell},
};

static const Rule edges[] = {
  {.name = "wrap",
   .title = N_("Out one side, in the other"),
   .explanation = N_("Uses the remainder of a division to bring the head back on the board."),
   .code = &snake_edges_wrap},
  {.name = "walls",
   .title = N_("Deadly walls"),
   .explanation = N_("Ends the game when the head leaves the board."),
   .code = &snake_edges_walls},
};

static const Rule bite[] = {
  {.name = "any-segment",
   .title = N_("Test every segment"),
   .explanation = N_("Ends the game when the head shares a cell with the body."),
   .code = &snake_bite_any_segment},
};

static const Rule eat[] = {
  {.name = "grow",
   .title = N_("Grow by one"),
   .explanation = N_("Adds a copy of the tail when the head reaches the food."),
   .code = &snake_eat_grow},
};

static const Rule place_food[] = {
  {.name = "anywhere",
   .title = N_("Any cell"),
   .explanation = N_("Picks a column and a row at random."),
   .code = &snake_place_food_anywhere},
  {.name = "free-cell",
   .title = N_("A free cell"),
   .explanation = N_("Picks at random until the cell is not on the snake."),
   .code = &snake_place_food_free_cell},
};

static const Rule bonus[] = {
  {.name = "melting",
   .title = N_("A prize that melts"),
   .explanation = N_("After every third apple comes one whose bonus shrinks with each move."),
   .code = &snake_bonus_melting},
};

static const Feature features[SNAKE_FEATURE_COUNT] = {
  [SNAKE_STEER] = {.name = "steer", .title = N_("Steer the snake"), RULES(steer)},
  [SNAKE_TIMER] = {.name = "timer", .title = N_("Wait for the next move"), RULES(timer)},
  [SNAKE_TURN] = {.name = "turn", .title = N_("Take the next turn"), RULES(turn)},
  [SNAKE_FOLLOW] = {.name = "follow", .title = N_("Follow the head"), RULES(follow)},
  [SNAKE_MOVE] = {.name = "move", .title = N_("Move the head"), RULES(move)},
  [SNAKE_EDGES] = {.name = "edges", .title = N_("Reach an edge"), RULES(edges)},
  [SNAKE_BITE] = {.name = "bite", .title = N_("Bite itself"), RULES(bite)},
  [SNAKE_EAT] = {.name = "eat", .title = N_("Eat"), RULES(eat)},
  [SNAKE_PLACE_FOOD] = {.name = "place-food", .title = N_("Place the food"), RULES(place_food)},
  [SNAKE_BONUS] = {.name = "bonus", .title = N_("Golden apples"), RULES(bonus)},
};

const FeatureTable snake_features = TABLE(features);
