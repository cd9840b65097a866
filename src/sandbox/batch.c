#include "sandbox/batch.h"

#include "sandbox/answer.h"
#include "sandbox/hosted.h"
#include "sandbox/mishap.h"
#include "sandbox/scene-facts.h"
#include "scenes/models.h"

static RuleChoice choose_built_in(const Scene *scene, int feature, const Rule *rule)
{
  const Feature *shipped = scene_feature(scene_at(scene_index(scene)), feature);
  for (int i = 0; i < shipped->rule_count; i++)
    if (shipped->rules[i].code == rule->code)
      return (RuleChoice){.kind = CHOICE_BUILT_IN, .index = i};

  g_assert(rule == &empty_rule);
  return (RuleChoice){.kind = CHOICE_EMPTY};
}

static bool choose_rules(Helper *helper, const Machine *machine, BatchOrder *order, GError **error)
{
  for (int feature = 0; feature < machine->scene->features->count; feature++) {
    const Rule *rule = machine->rules[feature];
    if (hosted_of(rule)) {
      int slot = hosted_load(hosted_of(rule), helper, NULL, error);
      if (slot < 0)
        return false;
      order->rules[feature] = (RuleChoice){.kind = CHOICE_COMPILED, .index = slot};
    } else if (rule) {
      order->rules[feature] = choose_built_in(machine->scene, feature, rule);
    }
  }
  return true;
}

static GByteArray *pack(const Scene *scene, const State *state, const Batch *batch)
{
  GByteArray *given = g_byte_array_new();
  g_byte_array_append(given, (const guint8 *)state, (guint)state_size(scene));
  g_byte_array_append(given, (const guint8 *)batch->events, batch->event_count * sizeof(Event));
  return g_byte_array_append(given, (const guint8 *)batch->columns.quantities,
                             batch->columns.count * sizeof(int));
}

static const Hosted *first_hosted(const Machine *machine)
{
  int feature = 0;
  while (!hosted_of(machine->rules[feature]))
    feature++;
  return hosted_of(machine->rules[feature]);
}

static bool blame_a_rule(const Machine *machine, Reply reply, int first_tick, int last_tick,
                         GError **error)
{
  reply.tick = CLAMP(reply.tick, MIN(first_tick, last_tick), last_tick);
  mishap_describe(machine->scene, &reply, error);
  bool named = reply.feature >= 0 && reply.feature < machine->scene->features->count &&
               hosted_of(machine->rules[reply.feature]);
  hosted_take_blame(named ? hosted_of(machine->rules[reply.feature]) : first_hosted(machine),
                    error);
  return false;
}

bool batch_advance(const Machine *machine, State *state, const Batch *batch, GError **error)
{
  const Scene *scene = machine->scene;
  BatchOrder order = {.scene = scene_index(scene),
                      .lesson_values = scene_lesson_values(scene),
                      .ticks = MAX(batch->ticks, 0),
                      .event_count = batch->event_count,
                      .column_count = batch->columns.count,
                      .peek = batch->peek,
                      .wants_log = batch->log != NULL};
  g_autoptr(Helper) helper = helper_borrow(error);
  if (!helper || !choose_rules(helper, machine, &order, error))
    return false;

  g_autoptr(GByteArray) given = pack(scene, state, batch);
  size_t size = answer_size(scene, batch);
  g_autofree guint8 *answer = g_malloc(size);
  Reply reply = helper_run(helper, &order, given, answer, size);
  if (reply.kind == REPLY_DONE &&
      answer_accept(scene, first_hosted(machine)->bools, answer, state, batch))
    return true;

  helper_distrust(helper);
  return blame_a_rule(machine, reply, state->tick + 1, state->tick + order.ticks, error);
}
