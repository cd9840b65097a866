#include "game/inner.h"
#include "i18n/i18n.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(GameState) <= MAX_SCENE_STATE);
G_STATIC_ASSERT(MAX_KEPT_BYTES + MAX_NOTES_BYTES <= MAX_GAME_STATE);

static const Aid common_aids[] = {COMMON_AIDS};

static void hear(G_GNUC_UNUSED Tick *tick, void *bytes, G_GNUC_UNUSED const Event *event)
{
  GameState *state = bytes;
  KeySet down = keys_as_set(&state->game.input.held);
  state->releasing |= state->down & ~down;
  state->down = down;
}

static void play_for_notes(Tick *tick, GameState *state)
{
  for (Key key = 0; state->faked != state->wished; key++) {
    if (!((state->faked ^ state->wished) & KEY_BIT(key)))
      continue;
    state->faked ^= KEY_BIT(key);
    Event event =
      event_key(tick->state->tick, state->faked & KEY_BIT(key) ? EVENT_PRESS : EVENT_RELEASE, key);
    input_apply(&state->game.input, &event);
    hear(tick, state, &event);
  }
}

static void tick_game(Tick *tick, void *state)
{
  play_for_notes(tick, state);
  tick_run(tick, GAME_FILE);
}

static Controls controls(const Machine *machine)
{
  g_autoptr(Game) game = game_of(machine, NULL);
  return game ? game->controls : (Controls){0};
}

static int sounds(G_GNUC_UNUSED const Scene *scene, const State *now,
                  Sound made[MAX_SOUNDS_IN_A_TICK])
{
  memcpy(made, game_state(now)->sounds, sizeof game_state(now)->sounds);
  return game_state(now)->sound_count;
}

Scene *game_scene_new(void)
{
  GameScene *self = g_atomic_rc_box_new0(GameScene);
  g_mutex_init(&self->lock);
  self->texts = g_string_chunk_new(1024);
  self->features[GAME_FILE] = (Feature){.name = "game", .title = N_("The whole game")};
  memcpy(self->aids, common_aids, sizeof common_aids);
  self->quantity_table = (QuantityTable){self->quantities, 0};
  self->feature_table = (FeatureTable){self->features, 1};
  self->aid_table = (AidTable){self->aids, FIRST_SCENE_AID};
  self->scene = (Scene){
    .name = "game",
    .width = GAME_WIDTH,
    .height = GAME_HEIGHT,
    .layout = LAYOUT(GameState),
    .quantities = &self->quantity_table,
    .features = &self->feature_table,
    .aids = &self->aid_table,
    .game = self,
    .tick = tick_game,
    .start = game_start,
    .settle = game_settle,
    .hear = hear,
    .controls = controls,
    .sounds = sounds,
    .find_quantity = game_find_quantity,
  };
  return &self->scene;
}

const Scene *game_scene_ref(const Scene *scene)
{
  return &((GameScene *)g_atomic_rc_box_acquire(scene->game))->scene;
}

static void scene_clear(void *data)
{
  GameScene *self = data;
  for (int i = 0; i < REMEMBERED_GAMES; i++)
    g_clear_pointer(&self->recent[i].game, game_unref);
  g_clear_pointer(&self->learnt, game_unref);
  g_clear_pointer(&self->notes.draft, program_free);
  g_clear_pointer(&self->notes.program, program_free);
  g_string_chunk_free(self->texts);
  g_mutex_clear(&self->lock);
}

void game_scene_unref(const Scene *scene)
{
  g_atomic_rc_box_release_full(scene->game, scene_clear);
}

bool game_scene_learn(const Scene *scene, const char *source, Remarks *remarks, GError **error)
{
  g_autoptr(Game) game = game_of_file(scene->game, source);
  if (remarks)
    *remarks = game->remarks;
  if (!game->program)
    return game_blame(game, &(Machine){0}, &game->remarks.mistake, -1, error);
  g_clear_pointer(&scene->game->learnt, game_unref);
  scene->game->learnt = g_steal_pointer(&game);
  return quantities_learn(scene, error);
}

static void give_own_rule(GameScene *self, int feature, RuleCode code)
{
  code.interpret = game_run_tick;
  self->own_code[feature] = code;
  self->own_rules[feature] = (Rule){.name = "game",
                                    .title = N_("As in the game"),
                                    .explanation = N_("The code that the game's file has."),
                                    .code = &self->own_code[feature]};
  self->features[feature].rules = &self->own_rules[feature];
  self->features[feature].rule_count = 1;
}

void game_scene_keep_file(Scene *scene, const char *path)
{
  GameScene *self = scene->game;
  g_autofree char *name = g_filename_display_basename(path);
  give_own_rule(self, GAME_FILE,
                (RuleCode){.file = g_string_chunk_insert(self->texts, name),
                           .path = g_string_chunk_insert(self->texts, path),
                           .source = self->learnt->whole.text->str});
  game_scene_add_variables(scene);
}

static const Definition *find_definition(const Program *program, const char *name)
{
  const GArray *definitions = program_definitions(program);
  for (guint i = 0; i < definitions->len; i++)
    if (g_str_equal(g_array_index(definitions, Definition, i).name, name))
      return &g_array_index(definitions, Definition, i);
  return NULL;
}

static bool add_feature(GameScene *self, const Definition *definition, GError **error)
{
  g_autofree char *name = g_strdelimit(g_strdup(definition->name), "_", '-');
  if (scene_find_feature(&self->scene, name, NULL) >= 0)
    return true;
  if (self->feature_table.count == MAX_FEATURES)
    return fail(error, ERROR_FILE, _("“tick” may call at most %d different functions in a lesson"),
                MAX_FEATURES - 1);

  int feature = self->feature_table.count++;
  const char *source = self->learnt->whole.text->str;
  Span lines = definition_lines(source, definition);
  g_autofree char *file = g_strconcat(name, "/game.c", NULL);
  self->features[feature] =
    (Feature){.name = g_string_chunk_insert(self->texts, name),
              .title = g_string_chunk_insert(self->texts, definition->name)};
  give_own_rule(self, feature,
                (RuleCode){.file = g_string_chunk_insert(self->texts, file),
                           .source = g_string_chunk_insert_len(self->texts, source + lines.start,
                                                               lines.end - lines.start)});
  return true;
}

bool game_scene_find_features(Scene *scene, GError **error)
{
  const Program *program = scene->game->learnt->program;
  const GArray *calls = program_calls(program);
  for (guint i = 0; i < calls->len; i++) {
    const WrittenCall *call = &g_array_index(calls, WrittenCall, i);
    const Definition *definition = call->is_own && g_strcmp0(call->caller, "tick") == 0
                                     ? find_definition(program, call->callee)
                                     : NULL;
    if (definition && definition->is_plain && !g_str_equal(definition->name, "start") &&
        !add_feature(scene->game, definition, error))
      return false;
  }
  return true;
}

void game_scene_always_draws(const Scene *scene)
{
  scene->game->always_draws = true;
}

void game_scene_set_onlooker(Scene *scene, Onlooker onlooker, const void *data)
{
  scene->game->onlooker = onlooker;
  scene->game->onlooker_data = data;
  game_scene_always_draws(scene);
}
