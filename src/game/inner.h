/* Scenes and games, as this folder's own files see them. */
#pragma once

#include "game/bridge.h"
#include "game/game.h"
#include "game/host.h"
#include "game/parts.h"
#include "i18n/i18n.h"

enum {
  REMEMBERED_GAMES = 8,
  MAX_AIDS = FIRST_SCENE_AID + MAX_ENTRIES - 1,
};

/* Where a quantity's value is. */
typedef struct {
  enum {
    NOWHERE,
    IN_GAME,
    IN_NOTES,
  } home;
  Global global;
} Binding;

typedef struct Twin Twin;

struct Game {
  Whole whole;
  Program *program;  /* NULL if there is a mistake */
  Remarks remarks;   /* in terms of the whole */
  Language language; /* of the remarks */
  Controls controls;
  bool draw_prints;

  /* These are made when first needed, under the lock. */
  GMutex lock;
  Twin *twin;
  Bridge *to_notes;
  int bound_count;
  Binding bindings[MAX_QUANTITIES];
};

typedef struct {
  const char *text; /* after the game's file; or NULL, if there are none */
  const char *path;
  int start, line; /* where their own text begins */
  const char *entries[MAX_ENTRIES + 1];
  Program *draft; /* it tells their names, but has no aids to run; or NULL */

  /* These are made when they are first run, since a lesson may have notes for each of its steps. */
  gsize is_compiled;
  Program *program;
  Remark mistake;
} Notes;

typedef struct {
  guint serials[MAX_FEATURES]; /* of the rules that it was made of */
  Game *game;
} Remembered;

struct GameScene {
  Scene scene;
  QuantityTable quantity_table;
  FeatureTable feature_table;
  AidTable aid_table;
  Quantity quantities[MAX_QUANTITIES];
  Feature features[MAX_FEATURES];
  Rule own_rules[MAX_FEATURES];
  RuleCode own_code[MAX_FEATURES];
  Aid aids[MAX_AIDS];
  GStringChunk *texts;

  Game *learnt;
  Notes notes;
  bool always_draws;
  Onlooker onlooker;
  const void *onlooker_data;

  GMutex lock;
  Remembered recent[REMEMBERED_GAMES]; /* the latest first */
};

/* In game.c. It has no program if there is a mistake. */
Game *game_of_file(GameScene *scene, const char *source);

/* In game.c. Sets the error from a remark about the whole. `tick` is -1 while compiling. */
bool game_blame(const Game *game, const Machine *machine, const Remark *remark, int tick,
                GError **error);

/* In quantities.c. */
int game_find_quantity(const Scene *scene, const char *name, GError **error);
bool quantities_learn(const Scene *scene, GError **error);
void quantities_add_measures(const Scene *scene);
const Binding *game_bindings(Game *game, const Scene *scene, int *count);

/* In ticking.c: the scene's own calls, and a tick by any program of this game's text. */
void game_start(Tick *tick, void *bytes);
void game_settle(Tick *tick, void *state);
bool game_play(Game *game, const Program *program, Tick *tick, Witness *witness, Remark *fault);
guint8 *memory_of(const State *state);
bool host_run(Host *host, const Program *program, int entry, guint8 *memory, Witness *witness,
              Remark *fault);

/* In drawing.c. */
Frame *spare_frame(void);
bool game_paint(const Program *program, const State *state, Tick *tick, Frame *frame,
                Witness *witness, Remark *fault);

/* In notes.c. */
const Program *notes_program(const Scene *scene); /* NULL if there are none, or they are at fault */
const Program *notes_names(const Scene *scene);
bool notes_are_sound(const Scene *scene, GError **error);
void notes_measure(Game *game, Tick *tick, const Frame *frame);
bool notes_draw(const Scene *scene, const State *state, AidSet aids, Frame *frame, GError **error);

/* In twin.c. */
void twin_free(Twin *twin);
/* If the coming tick fails in a function of the file that a rule has called, moves the fault to
 * that call, since the rule's is the code on show. */
void game_blame_caller(Game *game, const Tick *tick, Remark *fault);
void game_write_log(Game *game, const Tick *tick);
