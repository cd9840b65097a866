/* A game is the compiled program of a machine whose scene plays game files. Any thread may use one.
 */
#pragma once

#include "game/dialect.h"
#include "game/scene.h"
#include "game/state.h"

typedef struct Game Game;

/* The latest few are remembered, so ask whenever one is needed. */
Game *game_of(const Machine *machine, GError **error);
void game_unref(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_unref)

/* Compiles a rule for this feature, in the lesson's own file unless it is a whole file. The remarks
 * are about the rule's text. */
bool game_check_rule(const Scene *scene, int feature, const Rule *rule, Remarks *remarks);

const Program *game_program(const Game *game);

/* Those that its text asks about. */
Controls controls_named(const Program *program);

bool game_has_quantity(Game *game, const Scene *scene, int quantity);

/* Its variables, as program_variables() lays them out. NULL before the start. */
const guint8 *game_memory(const State *state);

/* Of a state that has started. */
Value global_value(const Global *global, const State *state);

/* What every rule of such a scene does when it is called. */
void game_run_tick(Tick *tick, int feature);

/* On a fault, the frame has what was drawn until then. `aids` adds the notes' drawings. */
bool game_draw(const Machine *machine, const State *state, AidSet aids, Frame *frame,
               GError **error);
