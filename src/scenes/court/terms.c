/* What the names in the court's rules mean, for those that are not quantities. */
#include "i18n/i18n.h"
#include "scenes/court/model.h"

static const Term terms[] = {
  {"Court", N_("The type of the whole game: ball, walls, paddles and settings.")},
  {"Ball",
   N_("The type of the ball. Ball *ball = &game->ball makes a short name for the real one.")},
  {"Walls", N_("The type of the four walls: top, bottom, left and right.")},
  {"Paddle",
   N_("The type of a paddle. With * the name stands for the real one; without, for a copy.")},
  {"Spin", N_("The type of a spin: its way, its age and how far it turns.")},
  {"Mind", N_("The type of what the opponent remembers between ticks.")},
  {"Autopilot", N_("The type of the stand-in that plays your paddle in a demo.")},

  {"face_of",
   N_("face_of(paddle, radius): the ball's x when it just touches that paddle's front.")},
  {"step_by", N_("step_by(game, step): moves the right paddle that far down, or up if negative, "
                 "but never into a wall.")},
  {"glide", N_("glide(game, target, top_speed): eases the right paddle toward that y, no faster "
               "than top_speed.")},

  {"game.paddle",
   N_("A copy of the paddle in question. The left and the right each have their turn.")},
  {"game.paddle.x", N_("How far this paddle's centre is from the left.")},
  {"game.paddle.y", N_("How far this paddle's centre is from the top.")},
  {"game.paddle.width", N_("How thick this paddle is.")},
  {"game.paddle.height", N_("How long this paddle is.")},
  {"game.paddle.facing",
   N_("Which way this paddle faces: 1 for the left paddle, and −1 for the right one.")},
  {"game.paddle.vy", N_("How far this paddle moved in this tick. Positive is down.")},
  {"game.paddle.top_speed", N_("The most that this paddle can move in one tick.")},

  {"game.from", N_("Where the ball was before this jump.")},
  {"game.from.x", N_("The ball's x before this jump.")},
  {"game.from.y", N_("The ball's y before this jump.")},
  {"game.moved", N_("The share of this tick's move that is done, from 0 to 1.")},
  {"game.unfinished",
   N_("Set it to true to move again in this same tick, after the collisions are tested.")},

  {"game.mind.decided", N_("Whether the opponent has already thrown its die for this ball.")},
  {"game.two_players", N_("Whether a second person plays the right paddle.")},
  {"game.autopilot.offset",
   N_("How far from the paddle's centre the autopilot means to hit the ball.")},
  {"game.autopilot.waited", N_("How many ticks the autopilot has waited to serve.")},
};

const TermTable court_terms = TABLE(terms);
