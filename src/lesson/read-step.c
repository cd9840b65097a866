#include "lesson/read-step.h"

#include "game/scene.h"
#include "i18n/i18n.h"
#include "lesson/c-pieces.h"
#include "lesson/check-settings.h"
#include "lesson/gap.h"
#include "lesson/own-scene.h"
#include "lesson/proof-cost.h"

static void enable_all(Machine *machine)
{
  for (int feature = 0; feature < machine->scene->features->count; feature++)
    if (!machine->rules[feature])
      machine->rules[feature] = &scene_feature(machine->scene, feature)->rules[0];
}

static void read_enable(Reader *reader, const Node *node, Step *step)
{
  const Scene *scene = step->machine.scene;
  if (node && node->text && scene_is_game(scene) && g_ascii_strcasecmp(node->text, "all") == 0) {
    enable_all(&step->machine);
    return;
  }
  if (!read_map(reader, node))
    return;
  for (int i = 0; i < node_count(node); i++) {
    const Node *entry = node_child(node, i);
    int feature = read_feature(reader, entry->key, scene);
    if (feature < 0)
      continue;
    bool off = entry->text && g_ascii_strcasecmp(entry->text, "off") == 0;
    off &= !(scene_is_game(scene) && feature == GAME_FILE);
    step->machine.rules[feature] = off ? NULL : read_rule(reader, entry, scene, feature);
    if (!off)
      step->taught = feature;
  }
}

/* A slider that stopped at 2.5 lives would make an event that no replay accepts. */
static Range with_stops_that_fit(Range range, const Quantity *quantity)
{
  if (!quantity_is_whole(quantity))
    return range;
  return (Range){.low = round(range.low),
                 .high = fmax(round(range.high), round(range.low) + 1),
                 .step = fmax(round(range.step), 1)};
}

static void read_slider(Reader *reader, const Node *node, Step *step)
{
  static const char *const keys[] = {"name", "from", "to", "by"};
  if (node->kind == NODE_MAP && !read_record(reader, node, KEYS(keys), 1))
    return;
  const Node *name = node->kind == NODE_MAP ? node_get(node, "name") : node;
  int index = read_settable(reader, name, &step->machine);
  if (index < 0)
    return;

  const Quantity *quantity = scene_quantity(step->machine.scene, index);
  Range range = {
    .low = read_range_end(reader, node_get(node, "from"), quantity, quantity->range.low),
    .high = read_range_end(reader, node_get(node, "to"), quantity, quantity->range.high),
    .step = read_number(reader, node_get(node, "by"), quantity->range.step)};
  Slider slider = {.quantity = index, .range = with_stops_that_fit(range, quantity)};
  if (!(range.low < range.high && range.step > 0))
    report(reader, node, _("this slider needs a range: {name: %s, from: 0, to: 10, by: 1}"),
           name->text);
  else if ((range.high - range.low) / range.step > 1e7)
    report(reader, node, _("this slider has too many stops: make “by” larger"));
  else if (step_slider(step, index))
    report(reader, node, _("“%s” is given twice"), name->text);
  else
    g_array_append_val(step->sliders, slider);
}

static void read_menus(Reader *reader, const Node *node, Step *step, bool secret)
{
  if (!read_map(reader, node))
    return;
  for (int i = 0; i < node_count(node); i++) {
    const Node *entry = node_child(node, i);
    Menu menu = {.feature = read_enabled_feature(reader, entry->key, step),
                 .rules = g_ptr_array_new(),
                 .secret = secret};
    for (int j = 0; j < node_item_count(entry); j++) {
      const Rule *rule = read_rule(reader, node_item(entry, j), step->machine.scene, menu.feature);
      if (rule && g_ptr_array_find(menu.rules, rule, NULL))
        report(reader, node_item(entry, j), _("“%s” is given twice"), rule->name);
      g_ptr_array_add(menu.rules, (void *)rule);
    }
    if (menu.rules->len < 2)
      report(reader, entry, _("list at least two rules to choose from"));
    else if (menu.feature >= 0 && menu.feature == step_open_feature(step))
      report(reader, entry, _("the learner writes the rule of “%s”"), entry->key->text);
    else if (step_has_bug_in(step, menu.feature))
      report(reader, entry, _("the bug already decides the rule of “%s”"), entry->key->text);
    else if (menu.feature >= 0 && !secret &&
             !g_ptr_array_find(menu.rules, step->machine.rules[menu.feature], NULL))
      report(reader, entry, _("the list must include the enabled rule, “%s”"),
             step->machine.rules[menu.feature]->name);
    g_array_append_val(step->menus, menu);
  }
}

static void read_aids(Reader *reader, const Node *node, Step *step)
{
  const AidTable *table = step->machine.scene->aids;
  for (int i = 0; i < node_item_count(node); i++) {
    const Node *item = node_item(node, i);
    int aid = read_one_of(reader, item, NAMES(table->rows, table->count), _("unknown drawing"));
    if (aid < 0)
      continue;
    const Study *study = table->rows[aid].study;
    if (study && step_study(step) && study != step_study(step))
      report(reader, item, _("a step can show only one drawing that needs an experiment"));
    if (aid < FIRST_SCENE_AID && !step->machine.scene->body.x)
      report(reader, item, _("“%s” needs a “body” to follow"), item->text);
    step->aids |= (AidSet)1 << aid;
  }
}

static void read_plots(Reader *reader, const Node *node, Step *step)
{
  if (node_item_count(node) > MAX_PLOTS) {
    report(reader, node, _("a step can plot at most %d quantities"), MAX_PLOTS);
    return;
  }
  for (int i = 0; i < node_item_count(node); i++) {
    int quantity = read_quantity(reader, node_item(node, i), step->machine.scene);
    g_array_append_val(step->plots, quantity);
  }
}

/* A whole game file sets its own variables, so only its constants are worth sliding. */
static bool outlasts_a_game(const Step *step, int quantity)
{
  const Scene *scene = step->machine.scene;
  return !scene_is_game(scene) || scene_quantity(scene, quantity)->kind == PARAMETER;
}

/* Free play has every slider of the steps before it that still works. */
static void gather_sliders(Step *step)
{
  bool considered[MAX_QUANTITIES] = {false};
  for (int i = 0; i < step->index; i++) {
    const GArray *earlier = lesson_step(step->lesson, i)->sliders;
    int taught = lesson_step(step->lesson, i)->taught;
    if (lesson_step(step->lesson, i)->machine.scene != step->machine.scene ||
        (taught >= 0 && !step->machine.rules[taught]))
      continue;
    for (guint j = 0; j < earlier->len; j++) {
      const Slider *slider = &g_array_index(earlier, Slider, j);
      if (!considered[slider->quantity] && !step_slider(step, slider->quantity) &&
          outlasts_a_game(step, slider->quantity) &&
          machine_can_set(&step->machine, slider->quantity, NULL))
        g_array_append_vals(step->sliders, slider, 1);
      considered[slider->quantity] = true;
    }
  }
}

static void read_panes(Reader *reader, const Node *node, Step *step)
{
  const Node *sliders = node_get(node, "sliders");
  for (int i = 0; i < node_item_count(sliders); i++)
    read_slider(reader, node_item(sliders, i), step);
  step->free_play = read_truth(reader, node_get(node, "free-play"), false);
  if (step->free_play)
    gather_sliders(step);

  read_menus(reader, node_get(node, "choose"), step, false);
  read_menus(reader, node_get(node, "guess"), step, true);
  read_aids(reader, node_get(node, "show"), step);
  read_plots(reader, node_get(node, "plot"), step);
}

static void read_rules(Reader *reader, const Node *node, Step *step)
{
  const Node *exercise = node_get(node, "exercise");
  if (step_is_whole_file(step))
    step->taught = GAME_FILE;
  read_enable(reader, node_get(node, "enable"), step);
  step->bug = read_bug_rules(reader, node_get(node, "bug"), step);
  if (exercise && (node_get(node, "bug") || node_get(node, "goal") || node_get(node, "teaches")))
    report(reader, exercise->key, _("a step with an exercise takes no “bug”, “goal” or “teaches”"));
  else
    step->exercise = read_exercise_rules(reader, exercise, step);
  if (step->in_project && !step->blank)
    step->blank = blank_rule(step, GAME_FILE);
  const Node *teaches = node_get(node, "teaches");
  if (teaches && step->bug)
    report(reader, teaches, _("a step with a bug teaches the feature of its bug"));
  else if (teaches)
    step->taught = read_enabled_feature(reader, teaches, step);
  if (step->taught >= 0 && !step->machine.rules[step->taught])
    step->taught = -1;
}

static void read_run(Reader *reader, const Node *node, Step *step)
{
  read_settings(reader, node_get(node, "set"), &step->machine, step->settings);
  GArray *demo = read_events(reader, node_get(node, "demo"), &step->machine);
  step->demo = demo ? demo : events_new();
  for (guint i = 0; i < step->demo->len; i++)
    g_array_index(step->demo, Event, i).from_demo = true;

  step->luck = read_whole(reader, node_get(node, "luck"), 0, G_MAXINT, 0);
  step->ticks = read_whole(reader, node_get(node, "ticks"), 1, MAX_PROOF_TICKS, DEFAULT_TICKS);
  step->loop = read_condition(reader, node_get(node, "loop"), step);
  step->smooth = read_truth(reader, node_get(node, "smooth"), true);
  step->shuffle = read_truth(reader, node_get(node, "shuffle"), false);
  check_settings(reader, node_get(node, "set"), step, NULL);
}

static void count_proof(Reader *reader, const Node *node, const Step *step)
{
  bool was_within = reader->proof_ticks <= MAX_LESSON_TICKS;
  reader->proof_ticks += step_proof_ticks(step);
  if (was_within && reader->proof_ticks > MAX_LESSON_TICKS)
    report(reader, node,
           _("proving the steps up to here would take over %d million ticks: lower “ticks” or "
             "“count”"),
           MAX_LESSON_TICKS / 1000000);
}

static void read_parts(Reader *reader, const Node *node, Step *step)
{
  read_rules(reader, node, step);
  read_panes(reader, node, step);
  read_run(reader, node, step);
  if (step->bug)
    read_bug_proofs(reader, node_get(node, "bug"), step);
  if (step->exercise)
    read_exercise_proofs(reader, node_get(node, "exercise"), step);
  step->question = read_question(reader, node_get(node, "question"), step);
  step->goal = read_goal(reader, node_get(node, "goal"), step);
  count_proof(reader, node, step);
}

Step *read_step(Reader *reader, const Node *node, const Lesson *lesson,
                const GArray *lesson_settings)
{
  static const char *const keys[] = {
    "id",     "enable",     "teaches", "set",      "sliders", "choose",    "guess",
    "show",   "plot",       "demo",    "loop",     "luck",    "shuffle",   "ticks",
    "smooth", "free-play",  "bug",     "question", "goal",    "teaches-c", "exercise",
    "scene",  "quantities", "body",    "shapes",
  };
  char *id =
    read_record(reader, node, KEYS(keys), 1) ? read_id(reader, node_get(node, "id")) : NULL;
  if (!id)
    return NULL;

  Step *step = g_new(Step, 1);
  *step = (Step){.lesson = lesson,
                 .id = id,
                 .index = lesson_step_count(lesson),
                 .line = node->line,
                 .taught = -1,
                 .settings = g_array_new(FALSE, FALSE, sizeof(Setting)),
                 .sliders = g_array_new(FALSE, FALSE, sizeof(Slider)),
                 .menus = menus_new(),
                 .plots = g_array_new(FALSE, FALSE, sizeof(int))};

  if (!lesson->is_outline)
    read_step_scene(reader, node, step);
  if (!step->has_own_scene)
    g_array_append_vals(step->settings, lesson_settings->data, lesson_settings->len);
  if (step->machine.scene)
    read_parts(reader, node, step);
  else
    read_outline(reader, node, step);
  step->teaches_c = read_c_pieces(reader, node_get(node, "teaches-c"));
  return step;
}

void step_free(Step *step)
{
  g_free(step->id);
  g_array_unref(step->settings);
  g_array_unref(step->demo);
  g_array_unref(step->sliders);
  g_array_unref(step->menus);
  g_array_unref(step->plots);
  g_clear_pointer(&step->loop, g_array_unref);
  g_clear_pointer(&step->bug, bug_free);
  g_clear_pointer(&step->exercise, exercise_free);
  g_clear_pointer(&step->gap, gap_free);
  g_clear_pointer(&step->question, question_free);
  g_clear_pointer(&step->goal, goal_free);
  g_free(step);
}
