#include "edited/edited.h"

#include "edited/call.h"
#include "edited/dialect.h"
#include "game/game.h"
#include "i18n/i18n.h"

typedef struct {
  RuleCode code; /* first, so that a rule's code leads back here */
  Rule rule;
  char *file, *source;
  char *path; /* NULL unless it is from a file */
  int feature;
  const Scene *game_scene; /* for a game file's rule, which has neither of the next two */
  Dialect *dialect;
  CompiledRule *compiled; /* once it has been, in whichever thread came first */
} Edited;

static Edited *edited_of(const Rule *rule)
{
  return rule && rule->code->serial ? (Edited *)rule->code : NULL;
}

static void blame(const Edited *edited, const Remark *remark, int tick, GError **error)
{
  if (!error)
    return;
  *error_culprit(*error) = (Culprit){.feature = edited->feature,
                                     .line = remark->line,
                                     .start = remark->span.start,
                                     .end = remark->span.end,
                                     .tick = tick};
  if (edited->path)
    g_prefix_error(error, "%s:%d: ", edited->path, remark->line);
}

static bool report_mistake(const Edited *edited, const Remarks *remarks, GError **error)
{
  fail(error, ERROR_RULE, "%s", remarks->mistake.text);
  blame(edited, &remarks->mistake, 0, error);
  return false;
}

/* A mistake is not remembered, so that it is told in whatever the language is by then. */
static const CompiledRule *compile(Edited *edited, Remarks *remarks, GError **error)
{
  const CompiledRule *known = g_atomic_pointer_get(&edited->compiled);
  if (known && !remarks)
    return known;

  g_autofree Remarks *unwanted = remarks ? NULL : g_new(Remarks, 1);
  remarks = remarks ? remarks : unwanted;
  Program *program = program_compile(edited->dialect, edited->source, remarks);
  if (!program) {
    report_mistake(edited, remarks, error);
    return NULL;
  }
  CompiledRule *compiled = compiled_rule_new(program, edited->source);
  if (!g_atomic_pointer_compare_and_exchange(&edited->compiled, NULL, compiled))
    compiled_rule_free(compiled);
  return g_atomic_pointer_get(&edited->compiled);
}

static void run_in_tick(Tick *tick, int feature)
{
  Edited *edited = edited_of(tick->machine->rules[feature]);
  if (!tick->error && g_atomic_int_get(&edited->code.is_halted))
    fail(&tick->error, ERROR_RULE, _("This rule has been stopped."));
  const CompiledRule *compiled = tick->error ? NULL : compile(edited, NULL, &tick->error);
  Remark fault;
  if (!compiled || compiled_rule_call(compiled, tick, feature, &fault))
    return;
  fail(&tick->error, ERROR_RULE, _("At tick %d: %s"), tick->state->tick, fault.text);
  blame(edited, &fault, tick->state->tick, &tick->error);
}

static Controls controls_read(const RuleCode *code)
{
  const CompiledRule *compiled = compile((Edited *)code, NULL, NULL);
  return compiled ? compiled->controls : (Controls){0};
}

const Rule *edited_rule_from_file(const Scene *scene, int feature, const char *source,
                                  const char *path)
{
  static int serials;
  g_autofree char *base = path ? g_filename_display_basename(path) : g_strdup("edited.c");
  Edited *edited = g_atomic_rc_box_new0(Edited);
  edited->file = g_strjoin("/", scene_feature(scene, feature)->name, base, NULL);
  edited->source = g_strdup(source);
  edited->path = g_strdup(path);
  edited->feature = feature;
  edited->code = (RuleCode){.file = edited->file,
                            .source = edited->source,
                            .serial = (guint)g_atomic_int_add(&serials, 1) + 1,
                            .path = edited->path};
  if (scene_is_game(scene)) {
    edited->game_scene = game_scene_ref(scene);
    edited->code.interpret = game_run_tick;
  } else {
    edited->dialect = rule_dialect_new(scene, feature);
    edited->code.interpret = run_in_tick;
    edited->code.controls = controls_read;
  }
  edited->rule = (Rule){.name = "edited",
                        .title = N_("Your own rule"),
                        .explanation = N_("The code that you wrote."),
                        .code = &edited->code};
  return &edited->rule;
}

bool edited_rule_check(const Rule *rule, Remarks *remarks, GError **error)
{
  Edited *edited = edited_of(rule);
  if (!edited || !edited->game_scene)
    return !edited || compile(edited, remarks, error);
  Remarks unwanted;
  remarks = remarks ? remarks : &unwanted;
  return game_check_rule(edited->game_scene, edited->feature, rule, remarks) ||
         report_mistake(edited, remarks, error);
}

const Rule *edited_rule_new(const Scene *scene, int feature, const char *source, Remarks *remarks,
                            GError **error)
{
  const Rule *rule = edited_rule_from_file(scene, feature, source, NULL);
  if (edited_rule_check(rule, remarks, error))
    return rule;
  edited_rule_unref(rule);
  return NULL;
}

void edited_rule_stand_in(const Rule *rule, const Rule *original)
{
  edited_of(rule)->rule.stands_in_for = g_intern_string(original->name);
}

void edited_rule_halt(const Rule *rule)
{
  if (edited_of(rule))
    g_atomic_int_set(&edited_of(rule)->code.is_halted, true);
}

bool edited_rule_is_halted(const Rule *rule)
{
  return edited_of(rule) && g_atomic_int_get(&edited_of(rule)->code.is_halted);
}

static void edited_clear(void *data)
{
  Edited *edited = data;
  g_free(edited->file);
  g_free(edited->source);
  g_free(edited->path);
  g_clear_pointer(&edited->game_scene, game_scene_unref);
  g_clear_pointer(&edited->dialect, rule_dialect_free);
  g_clear_pointer(&edited->compiled, compiled_rule_free);
}

const Rule *edited_rule_ref(const Rule *rule)
{
  if (edited_of(rule))
    g_atomic_rc_box_acquire(edited_of(rule));
  return rule;
}

void edited_rule_unref(const Rule *rule)
{
  if (edited_of(rule))
    g_atomic_rc_box_release_full(edited_of(rule), edited_clear);
}

void machine_ref_rules(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    edited_rule_ref(machine->rules[feature]);
}

void machine_unref_rules(const Machine *machine)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    edited_rule_unref(machine->rules[feature]);
}
