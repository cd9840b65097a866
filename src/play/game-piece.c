#include "play/game-piece.h"

#include "edited/edited.h"

enum {
  TICKS_ON_SHOW = 600,
};

typedef struct {
  GameParts parts;
  GArray *nothing; /* for the settings, the demo and the menus, which a game does not have */
} Owner;

static void owner_ref(const void *owner)
{
  g_atomic_rc_box_acquire((Owner *)owner);
}

static void owner_clear(void *data)
{
  Owner *owner = data;
  edited_rule_unref(owner->parts.rule);
  edited_rule_unref(owner->parts.before);
  game_scene_unref(owner->parts.scene);
  g_array_unref(owner->parts.sliders);
  g_array_unref(owner->parts.plots);
  g_array_unref(owner->nothing);
}

static void owner_unref(const void *owner)
{
  g_atomic_rc_box_release_full((Owner *)owner, owner_clear);
}

/* Its only words are the learner's own names. */
static const char *as_it_is(G_GNUC_UNUSED const void *owner, const char *text)
{
  return text;
}

static const OwnerCalls owner_calls = {
  .ref = owner_ref, .unref = owner_unref, .translate = as_it_is};

Piece game_piece_new(GameParts parts)
{
  Owner *owner = g_atomic_rc_box_new(Owner);
  *owner = (Owner){.parts = parts, .nothing = events_new()};
  edited_rule_ref(parts.rule);
  edited_rule_ref(parts.before);
  game_scene_ref(parts.scene);
  return (Piece){
    .machine = {.scene = parts.scene, .rules[GAME_FILE] = parts.rule},
    .bug_feature = GAME_FILE,
    .bug_rules = {parts.before, parts.before ? parts.rule : NULL},
    .shows_a_change = parts.before != NULL,
    .settings = owner->nothing,
    .demo = owner->nothing,
    .menus = owner->nothing,
    .ticks = TICKS_ON_SHOW,
    .sliders = g_array_ref(parts.sliders),
    .plots = g_array_ref(parts.plots),
    .shuffle = true,
    .owner = owner,
    .owner_calls = &owner_calls,
  };
}

void play_load_game(Play *play, const GameAlone *game)
{
  g_autoptr(GArray) sliders = g_array_new(FALSE, FALSE, sizeof(Slider));
  g_autoptr(GArray) plots = g_array_new(FALSE, FALSE, sizeof(int));
  Piece piece = game_piece_new((GameParts){.scene = game->machine.scene,
                                           .rule = game->machine.rules[GAME_FILE],
                                           .sliders = sliders,
                                           .plots = plots});
  play_load(play, piece, MODE_FIXED);
  piece_unref(&piece);
}
