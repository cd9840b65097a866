/* A game file is played as a Scene, so runs, plays, replays, conditions and following all work on
 * it. See docs/contributors/games.md.
 *
 * The rule of the feature GAME_FILE is the whole file, so an edit is just another rule. Quantities
 * are names, such as "rocks[2].y", that stay put while the file changes: after each tick the state
 * has a copy of their values, from whichever file ran. scene_find_quantity() adds a name when it is
 * first asked for it.
 *
 * A copy of the Scene with longer tables works too, if the first is then no longer used. */
#pragma once

#include "engine/piece.h"
#include "game/frame.h"
#include "language/language.h"

enum {
  GAME_FILE = 0,
};

Scene *game_scene_new(void);
const Scene *game_scene_ref(const Scene *scene); /* gives the first, if this is a copy */
void game_scene_unref(const Scene *scene);

/* From now on names are looked up in this file. Adds its sliders, and brings the rows that it has
 * up to date. It fails with ERROR_RULE on a mistake, and with ERROR_USAGE if old names leave no
 * room: make a new scene then. `remarks` may be NULL. */
bool game_scene_learn(const Scene *scene, const char *source, Remarks *remarks, GError **error);

/* The learnt file's, in the order of its text, as an array of Slider. */
GArray *game_scene_sliders(const Scene *scene);

/* Adds the learnt file's numbers that are in no array, while half the table is still free. */
void game_scene_add_variables(const Scene *scene);

/* A row to give a label, a unit or a range. */
Quantity *game_scene_quantity(const Scene *scene, int index);

/* The rest is for lessons, once the lesson's file has been learnt. */

/* Gives GAME_FILE a rule, "game", which is that file. Its faults start with "path:line: ". */
void game_scene_keep_file(Scene *scene, const char *path);

/* After that: adds a feature for each `void f(void)` that `tick` calls, whose rule "game" is the
 * file's own function. Any other rule takes that function's place, and may have helpers and
 * variables of its own. A feature that is off does nothing.
 *
 * Any other file than the lesson's runs whole, but for the features that have such other rules. */
bool game_scene_find_features(Scene *scene, GError **error);

/* Notes are C that is read as if it came after the lesson's file. They are a program apart, which
 * is given a copy of each variable of the running file that has the same name as one of that
 * file's. Their globals are measures. `void measure(void)` runs after `start` and after each tick.
 * Each `void show_NAME(void)` is an aid, which draws on top. See also notes-prelude.h. */
bool game_scene_set_notes(Scene *scene, const char *source, const char *path, GError **error);

/* Frees what they were compiled to, for looking up their names. No other thread may have the scene
 * yet. */
void game_scene_put_notes_away(const Scene *scene);

/* `draw` is otherwise run only in a tick that is logged or followed, unless it prints. */
void game_scene_always_draws(const Scene *scene);

/* An onlooker sees the frame after `start` and after each tick, and writes measures of its own. */
typedef void (*Onlooker)(const Frame *frame, State *state, const void *data);
void game_scene_set_onlooker(Scene *scene, Onlooker onlooker, const void *data);

/* One that no program has. Gives its index, or -1 if the table is full. */
int game_scene_add_measure(Scene *scene, const char *name);
