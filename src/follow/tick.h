/* Follows one tick of a run, line by line. There is no live debugger: the tick is computed again,
 * and before each call of a rule, built-in or edited, a twin that tells of its every act is run on
 * a copy of the game. So following can never change a run, and costs nothing until it is asked for.
 */
#pragma once

#include "engine/run.h"
#include "language/witness.h"

/* One call of a feature's rule. */
typedef struct {
  int index; /* among all the calls of this tick */
  int feature;
  const Rule *rule;
  int player;          /* see Tick */
  const State *before; /* the whole state as the rule is called */
} Visit;

/* Acts are numbered from 0 through the whole tick, and are told as they end. `game` is as the act
 * left it: the scene's struct, or a game file's variables.
 * Returning false skips the rest of the tick. It must not run an edited rule itself. */
typedef bool (*ActVisitor)(const Visit *visit, const Act *act, const void *game, void *data);

enum {
  /* An endless loop is followed only this far. */
  MAX_ACTS_IN_A_TICK = 2000000,
};

/* Keeps the twins, so that each rule is compiled once. For one thread at a time. */
typedef struct Follower Follower;

Follower *follower_new(const Machine *machine);
void follower_free(Follower *follower);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Follower, follower_free)

/* The run must be of that machine. A rule that fails in this tick is followed up to its fault, and
 * then gives the error. `after`, unless NULL, gets the state that the tick ends in. */
bool follow_tick(Follower *follower, Run *run, int tick, ActVisitor visit, void *data, State *after,
                 GError **error);

/* Follows just one call of a rule, which this tick is about to make. A game file's features all run
 * in one call, so `*feature` is set anew for each act. */
void follow_call(Follower *follower, const Tick *tick, int *feature, Witness *witness);

/* Leaves out a game file's `draw`, which changes nothing. Its acts come last, so the others keep
 * their numbers. */
void follower_skip_drawing(Follower *follower, bool skips);

/* False if this feature's rule surely never assigns to this byte of the state. */
bool follower_may_write(Follower *follower, int feature, size_t offset);

/* Makes a state that this feature's rule has left half done fit for a view to read. */
void follower_mend(Follower *follower, int feature, State *state);

/* All that this feature's rule could do, in the order of its text, as an array of Deed. */
const GArray *follower_deeds(Follower *follower, int feature);
