#include "sandbox/hosted.h"

#include "i18n/i18n.h"
#include "sandbox/batch.h"
#include "sandbox/scene-facts.h"
#include "sandbox/text/explain.h"
#include "sandbox/text/prepare.h"
#include "sandbox/text/slips.h"

#include <string.h>

/* All that the scene's rules may use, with a lesson's own sliders as fields of LessonValues. */
static char *header_for(const Scene *scene)
{
  GString *header = g_string_new(scene_facts(scene)->header);
  int count = scene->quantities->count;
  int first = count - scene_lesson_values(scene);
  if (first == count)
    return g_string_free(header, FALSE);

  /* The names are spelt out because explaining a mistake reads this text, and expands no macro. */
  g_autoptr(GString) fields = g_string_new("double ");
  for (int i = first; i < count; i++)
    g_string_append_printf(fields, "%s%s", i > first ? ", " : "", scene_quantity(scene, i)->name);
  g_string_replace(header, "double LESSON_VALUE_NAMES", fields->str, 1);
  g_string_prepend(header, "#define LESSON_VALUE_NAMES\n");
  return g_string_free(header, FALSE);
}

static Hosted *hosted_new(const Scene *scene, int feature, const char *source, const char *path)
{
  static _Atomic guint64 serials;
  const char *feature_name = scene_feature(scene, feature)->name;
  g_autofree char *base = path ? g_filename_display_basename(path) : g_strdup("edited.c");

  Hosted *hosted = g_atomic_rc_box_new0(Hosted);
  hosted->serial = ++serials;
  hosted->file = g_strjoin("/", feature_name, base, NULL);
  hosted->source = g_strdup(source);
  hosted->path = g_strdup(path);
  hosted->header = header_for(scene);
  hosted->function = g_strdelimit(g_strdup(feature_name), "-", '_');
  hosted->type_name = scene->type_name;
  hosted->bools = scene_bools(scene);
  hosted->code =
    (RuleCode){.file = hosted->file, .source = hosted->source, .advance = batch_advance};
  hosted->rule = (Rule){.name = "edited",
                        .title = N_("Your own rule"),
                        .explanation = N_("The code that you wrote."),
                        .code = &hosted->code};
  return hosted;
}

static void hosted_clear(void *data)
{
  Hosted *hosted = data;
  g_free(hosted->file);
  g_free(hosted->source);
  g_free(hosted->path);
  g_free(hosted->header);
  g_free(hosted->function);
  g_array_unref(hosted->bools);
}

Hosted *hosted_of(const Rule *rule)
{
  return rule && rule->code->advance ? (Hosted *)rule->code : NULL;
}

const Rule *sandbox_rule_ref(const Rule *rule)
{
  if (hosted_of(rule))
    g_atomic_rc_box_acquire(hosted_of(rule));
  return rule;
}

void sandbox_rule_unref(const Rule *rule)
{
  if (hosted_of(rule))
    g_atomic_rc_box_release_full(hosted_of(rule), hosted_clear);
}

static Draft *read_draft(const Hosted *hosted)
{
  return draft_new(hosted->header, hosted->source, hosted->function, hosted->type_name);
}

static int compile_in(Helper *helper, const Hosted *hosted, CompileFault *fault)
{
  if (strlen(hosted->source) > MAX_RULE_BYTES) {
    fault_at(fault, 1, _("This is too long for a rule: the limit is %d KB."), MAX_RULE_BYTES >> 10);
    return -1;
  }

  g_autoptr(Draft) draft = read_draft(hosted);
  if (find_foreign_include(draft, fault))
    return -1;

  int lines_before = 0;
  g_autofree char *text = prepare_text(draft, &lines_before);
  Reply reply;
  int slot = helper_compile(helper, hosted->serial, text, &reply);
  if (slot < 0)
    explain_rejection(draft, &reply, lines_before, fault);
  else if (find_slip(draft, fault))
    helper_forget_rule(helper, slot);
  return fault->line > 0 ? -1 : slot;
}

int hosted_load(const Hosted *hosted, Helper *helper, CompileFault *fault, GError **error)
{
  int slot = helper_find_rule(helper, hosted->serial);
  if (slot >= 0)
    return slot;

  CompileFault found = {0};
  slot = compile_in(helper, hosted, &found);
  if (slot >= 0)
    return slot;
  if (fault)
    *fault = found;
  fail(error, ERROR_RULE, "%s", found.explanation);
  if (hosted->path)
    g_prefix_error(error, "%s:%d: ", hosted->path, found.line);
  return -1;
}

void hosted_take_blame(const Hosted *hosted, GError **error)
{
  if (!hosted->path)
    return;
  g_autoptr(Draft) draft = read_draft(hosted);
  g_prefix_error(error, "%s:%d: ", hosted->path, draft_function_line(draft));
}

static bool compile_now(const Hosted *hosted, CompileFault *fault, GError **error)
{
  GError *cause = NULL;
  g_autoptr(Helper) helper = helper_borrow(&cause);
  if (helper)
    return hosted_load(hosted, helper, fault, error) >= 0;

  if (fault)
    fault_at(fault, 0, "%s", cause->message);
  g_propagate_error(error, cause);
  hosted_take_blame(hosted, error);
  return false;
}

const Rule *sandbox_compile(const Scene *scene, int feature, const char *source,
                            CompileFault *fault, GError **error)
{
  Hosted *hosted = hosted_new(scene, feature, source, NULL);
  if (fault)
    *fault = (CompileFault){0};
  if (compile_now(hosted, fault, error))
    return &hosted->rule;
  sandbox_rule_unref(&hosted->rule);
  return NULL;
}

const Rule *sandbox_rule_from_file(const Scene *scene, int feature, const char *source,
                                   const char *path)
{
  return &hosted_new(scene, feature, source, path)->rule;
}

void sandbox_rule_stand_in(const Rule *rule, const Rule *original)
{
  hosted_of(rule)->rule.stands_in_for = g_intern_string(original->name);
}

bool sandbox_rule_check(const Rule *rule, GError **error)
{
  return !hosted_of(rule) || compile_now(hosted_of(rule), NULL, error);
}
