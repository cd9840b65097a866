/* What the names in the court's rules mean, for those that are not quantities. */
#include "i18n/i18n.h"
#include "scenes/court/model.h"

static const Term terms[] = {
  {.name = "Court",
   .meaning = N_("The type of the whole game: ball, walls, paddles and settings.")},
  {.name = "Ball",
   .meaning =
     N_("The type of the ball. Ball *ball = &game->ball makes a short name for the real one.")},
  {.name = "Walls", .meaning = N_("The type of the four walls: top, bottom, left and right.")},
  {.name = "Paddle",
   .meaning =
     N_("The type of a paddle. With * the name stands for the real one; without, for a copy.")},
  {.name = "Spin", .meaning = N_("The type of a spin: its way, its age and how far it turns.")},
  {.name = "Mind", .meaning = N_("The type of what the opponent remembers between ticks.")},
  {.name = "Autopilot",
   .meaning = N_("The type of the stand-in that plays your paddle in a demo.")},

  {.name = "face_of",
   .meaning =
     N_("face_of(paddle, radius): the ball's x when it just touches that paddle's front.")},
  {.name = "step_by",
   .meaning = N_("step_by(game, step): moves the right paddle that far down, or up if negative, "
                 "but never into a wall.")},
  {.name = "glide",
   .meaning = N_("glide(game, target, top_speed): eases the right paddle toward that y, no faster "
                 "than top_speed.")},

  {.name = "game.paddle",
   .meaning = N_("A copy of the paddle in question. The left and the right each have their turn.")},
  {.name = "game.paddle.x", .meaning = N_("How far this paddle's centre is from the left.")},
  {.name = "game.paddle.y", .meaning = N_("How far this paddle's centre is from the top.")},
  {.name = "game.paddle.width", .meaning = N_("How thick this paddle is.")},
  {.name = "game.paddle.height", .meaning = N_("How long this paddle is.")},
  {.name = "game.paddle.facing",
   .meaning = N_("Which way this paddle faces: 1 for the left paddle, and −1 for the right one.")},
  {.name = "game.paddle.vy",
   .meaning = N_("How far this paddle moved in this tick. Positive is down.")},
  {.name = "game.paddle.top_speed",
   .meaning = N_("The most that this paddle can move in one tick.")},

  {.name = "game.from", .meaning = N_("Where the ball was before this jump.")},
  {.name = "game.from.x", .meaning = N_("The ball's x before this jump.")},
  {.name = "game.from.y", .meaning = N_("The ball's y before this jump.")},
  {.name = "game.moved", .meaning = N_("The share of this tick's move that is done, from 0 to 1.")},
  {.name = "game.unfinished",
   .meaning =
     N_("Set it to true to move again in this same tick, after the collisions are tested.")},

  {.name = "game.mind.decided",
   .meaning = N_("Whether the opponent has already thrown its die for this ball.")},
  {.name = "game.two_players", .meaning = N_("Whether a second person plays the right paddle.")},
  {.name = "game.autopilot.offset",
   .meaning = N_("How far from the paddle's centre the autopilot means to hit the ball.")},
  {.name = "game.autopilot.waited",
   .meaning = N_("How many ticks the autopilot has waited to serve.")},
};

const TermTable court_terms = TABLE(terms);
