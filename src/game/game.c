/* Puts a machine's rules together into one program, and remembers the latest few. */
#include "game/inner.h"
#include "i18n/i18n.h"
#include "language/source.h"

#include <string.h>

/* For rules that have no serial of their own. */
enum {
  SERIAL_OFF = 0,
  SERIAL_OWN = G_MAXINT,
};

static void game_clear(void *data)
{
  Game *game = data;
  whole_clear(&game->whole);
  g_clear_pointer(&game->program, program_free);
  g_clear_pointer(&game->twin, twin_free);
  g_clear_pointer(&game->to_notes, bridge_free);
  g_mutex_clear(&game->lock);
}

void game_unref(Game *game)
{
  g_atomic_rc_box_release_full(game, game_clear);
}

const Program *game_program(const Game *game)
{
  return game->program;
}

/* Every function that `draw` could lead to. */
static bool draw_may_print(const GArray *calls)
{
  g_autoptr(GHashTable) reached = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(reached, (char *)"draw");
  /* A function is usually written above its callers, so going backward finds most in one pass. */
  for (guint known = 0; known < g_hash_table_size(reached);) {
    known = g_hash_table_size(reached);
    for (guint i = calls->len; i-- > 0;) {
      const WrittenCall *call = &g_array_index(calls, WrittenCall, i);
      if (g_hash_table_contains(reached, call->caller))
        g_hash_table_add(reached, (char *)call->callee);
    }
  }
  return g_hash_table_contains(reached, "printf") || g_hash_table_contains(reached, "puts") ||
         g_hash_table_contains(reached, "putchar");
}

Controls controls_named(const Program *program)
{
  const GArray *calls = program_calls(program);
  Controls controls = {0};
  for (guint i = 0; i < calls->len; i++) {
    const WrittenCall *call = &g_array_index(calls, WrittenCall, i);
    if (call->is_own)
      continue;
    controls.pointer |= g_str_has_prefix(call->callee, "pointer_");
    if (call->first_is_fixed && key_of_code(call->first) != KEY_COUNT &&
        g_strv_contains((const char *[]){"held", "pressed", "released", NULL}, call->callee))
      controls.keys |= KEY_BIT(key_of_code(call->first));
  }
  return controls;
}

static Game *game_new(Whole whole)
{
  Game *game = g_atomic_rc_box_new0(Game);
  g_mutex_init(&game->lock);
  game->whole = whole;
  game->language = language_current();
  game->program = game_compile_whole(&whole, &game->remarks);
  if (game->program) {
    game->controls = controls_named(game->program);
    game->draw_prints = draw_may_print(program_calls(game->program));
  }
  return game;
}

static Part part_of_file(const char *file, int offset)
{
  int line = count_lines(file, (size_t)offset) + 1;
  return (Part){.feature = GAME_FILE, .own_start = offset, .own_line = line, .file_line = line};
}

/* An exercise that is not yet typed in, say, is another rule with the same text. */
static Game *recall_alike(GameScene *scene, const Whole *whole)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scene->lock);
  for (int i = 0; i < REMEMBERED_GAMES && scene->recent[i].game; i++) {
    Game *game = scene->recent[i].game;
    if (game->language == language_current() && wholes_match(&game->whole, whole))
      return g_atomic_rc_box_acquire(game);
  }
  return NULL;
}

static Game *game_of_whole(GameScene *scene, Whole whole)
{
  Game *game = recall_alike(scene, &whole);
  if (!game)
    return game_new(whole);
  whole_clear(&whole);
  return game;
}

Game *game_of_file(GameScene *scene, const char *source)
{
  Whole whole = whole_new();
  whole_add(&whole, part_of_file(source, 0), source, strlen(source));
  return game_of_whole(scene, whole);
}

/* The feature whose rule stands for this function, or GAME_FILE if the file's own text does. */
static int feature_of(const Machine *machine, const guint *serials, const Definition *definition)
{
  g_autofree char *name = g_strdelimit(g_strdup(definition->name), "_", '-');
  for (int feature = GAME_FILE + 1; feature < machine->scene->features->count; feature++)
    if (g_str_equal(scene_feature(machine->scene, feature)->name, name) &&
        (serials[GAME_FILE] == SERIAL_OWN ||
         (serials[feature] != SERIAL_OWN && serials[feature] != SERIAL_OFF)))
      return feature;
  return GAME_FILE;
}

static void add_rule(Whole *whole, const Rule *rule, Part part, const Definition *definition)
{
  /* A macro, so that there is no function to step into. */
  g_autofree char *text =
    rule ? g_strdup(rule->code->source) : g_strdup_printf("#define %s() (void)0", definition->name);
  whole_add(whole, part, text, strlen(text));
  if (!g_str_has_suffix(text, "\n")) {
    g_string_append_c(whole->text, '\n');
    whole->line_count++;
  }
}

static Game *put_together(const Machine *machine, const guint *serials)
{
  GameScene *scene = machine->scene->game;
  const Rule *rule = machine->rules[GAME_FILE];
  const char *file = rule && serials[GAME_FILE] ? rule->code->source : "";
  bool is_own = serials[GAME_FILE] == SERIAL_OWN;
  Game *alone = is_own ? g_atomic_rc_box_acquire(scene->learnt) : game_of_file(scene, file);
  if (!alone->program)
    return alone;

  Whole whole = whole_new();
  int done = 0;
  const GArray *definitions = program_definitions(alone->program);
  for (guint i = 0; i < definitions->len; i++) {
    const Definition *definition = &g_array_index(definitions, Definition, i);
    int feature = feature_of(machine, serials, definition);
    if (feature == GAME_FILE)
      continue;
    Span lines = definition_lines(file, definition);
    whole_add(&whole, part_of_file(file, done), file + done, (size_t)(lines.start - done));
    Part part = {.feature = feature, .own_line = 1};
    part.file_line = serials[feature] == SERIAL_OWN ? part_of_file(file, lines.start).file_line : 0;
    add_rule(&whole, serials[feature] ? machine->rules[feature] : NULL, part, definition);
    done = lines.end;
  }
  if (whole.parts->len == 0) {
    whole_clear(&whole);
    return alone;
  }
  whole_add(&whole, part_of_file(file, done), file + done, strlen(file + done));
  game_unref(alone);
  return game_of_whole(scene, whole);
}

/* Puts it first, in the place of the one at this index. The scene must be locked. */
static Game *bring_forward(GameScene *scene, int index, Remembered remembered)
{
  memmove(scene->recent + 1, scene->recent, (size_t)index * sizeof(Remembered));
  scene->recent[0] = remembered;
  return g_atomic_rc_box_acquire(remembered.game);
}

static Game *recall(GameScene *scene, const guint *serials)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scene->lock);
  for (int i = 0; i < REMEMBERED_GAMES && scene->recent[i].game; i++)
    if (memcmp(scene->recent[i].serials, serials, sizeof scene->recent[i].serials) == 0)
      return bring_forward(scene, i, scene->recent[i]);
  return NULL;
}

static Game *remember(GameScene *scene, Remembered remembered)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&scene->lock);
  g_clear_pointer(&scene->recent[REMEMBERED_GAMES - 1].game, game_unref);
  return bring_forward(scene, REMEMBERED_GAMES - 1, remembered);
}

/* A mistake is not remembered, so that it is told in whatever the language is by then. */
static Game *game_or_mistake(const Machine *machine)
{
  GameScene *scene = machine->scene->game;
  Remembered wanted = {0};
  for (int feature = 0; feature < scene->feature_table.count; feature++) {
    const Rule *rule = machine->rules[feature];
    if (rule && rule->code->source)
      wanted.serials[feature] = rule->code->serial ? rule->code->serial : SERIAL_OWN;
  }
  Game *known = recall(scene, wanted.serials);
  if (known)
    return known;
  wanted.game = put_together(machine, wanted.serials);
  return wanted.game->program ? remember(scene, wanted) : wanted.game;
}

/* In the window's editor, where a lesson's files and their line numbers are not on show. */
static bool is_being_typed(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    const Rule *rule = machine->rules[feature];
    if (rule && rule->code->serial && !rule->code->path)
      return true;
  }
  return false;
}

bool game_blame(const Game *game, const Machine *machine, const Remark *remark, int tick,
                GError **error)
{
  if (tick < 0)
    fail(error, ERROR_RULE, "%s", remark->text);
  else
    fail(error, ERROR_RULE, _("At tick %d: %s"), tick, remark->text);
  if (!error)
    return false;

  const Part *part = whole_part_at(&game->whole, remark->span.start);
  Span span = part_span(part, remark->span);
  int line = part_line(part, remark->line);
  *error_culprit(*error) =
    (Culprit){part->feature, line, span.start, span.end, MAX(tick, 0), fault_is_endless(remark)};
  const Rule *rule = machine->rules[part->file_line ? GAME_FILE : part->feature];
  if (rule && rule->code->path && is_being_typed(machine))
    g_prefix_error(error, _("On line %s: "),
                   line_quoted(game->whole.text->str, remark->span.start).text);
  else if (rule && rule->code->path)
    g_prefix_error(error, "%s:%d: ", rule->code->path,
                   part->file_line ? part->file_line + remark->line - part->line : line);
  return false;
}

Game *game_of(const Machine *machine, GError **error)
{
  Game *game = game_or_mistake(machine);
  if (game->program)
    return game;
  game_blame(game, machine, &game->remarks.mistake, -1, error);
  game_unref(game);
  return NULL;
}

static Remark remark_in(const Part *part, Remark remark)
{
  remark.line = part_line(part, remark.line);
  remark.span = part_span(part, remark.span);
  remark.cure.replaced = part_span(part, remark.cure.replaced);
  return remark;
}

/* A missing brace, or a missing function, is found only in the text that follows the rule. */
static Remark mistake_in(const Game *game, int feature, const char *source)
{
  Remark mistake = game->remarks.mistake;
  const Part *part = whole_part_at(&game->whole, mistake.span.start);
  int length = (int)strlen(source);
  if (part->feature == feature) {
    mistake = remark_in(part, mistake);
    mistake.span = (Span){MIN(mistake.span.start, length), MIN(mistake.span.end, length)};
    mistake.cure.exists &= mistake.cure.replaced.start >= 0 && mistake.cure.replaced.end <= length;
    return mistake;
  }
  while (length > 0 && g_ascii_isspace(source[length - 1]))
    length--;
  mistake.line = count_lines(source, (size_t)length) + 1;
  mistake.span = (Span){length, length};
  mistake.cure.exists = false;
  return mistake;
}

bool game_check_rule(const Scene *scene, int feature, const Rule *rule, Remarks *remarks)
{
  Machine machine = {.scene = &scene->game->scene};
  for (int i = 0; i < scene->game->feature_table.count; i++)
    machine.rules[i] = i == feature ? rule : &scene->game->own_rules[i];
  g_autoptr(Game) game = game_or_mistake(&machine);

  remarks->mistake = game->program ? (Remark){0} : mistake_in(game, feature, rule->code->source);
  remarks->warning_count = 0;
  for (int i = 0; i < game->remarks.warning_count; i++) {
    const Remark *warning = &game->remarks.warnings[i];
    const Part *part = whole_part_at(&game->whole, warning->span.start);
    if (part->feature == feature)
      remarks->warnings[remarks->warning_count++] = remark_in(part, *warning);
  }
  return game->program != NULL;
}
