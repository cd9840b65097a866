#include "workshop/constants.h"

#include <string.h>

static void renumber_slides(Variation *run, const int *quantities)
{
  guint kept = 0;
  for (guint i = 0; i < run->events->len; i++) {
    Event event = g_array_index(run->events, Event, i);
    if (event_changes_value(&event) && quantities[event.subject] < 0)
      continue;
    if (event_changes_value(&event))
      event.subject = (guint16)quantities[event.subject];
    g_array_index(run->events, Event, kept++) = event;
  }
  g_array_set_size(run->events, kept);

  for (guint i = run->settings->len; i-- > 0;) {
    Setting *setting = &g_array_index(run->settings, Setting, i);
    setting->quantity = quantities[setting->quantity];
    if (setting->quantity < 0)
      g_array_remove_index(run->settings, i);
  }
}

static void forget_slides(Variation *run, int quantity)
{
  int quantities[MAX_QUANTITIES];
  for (int i = 0; i < MAX_QUANTITIES; i++)
    quantities[i] = i == quantity ? -1 : i;
  renumber_slides(run, quantities);
}

static int counterpart(const Scene *from, int quantity, const Scene *to)
{
  return scene_find_quantity(to, scene_quantity(from, quantity)->name, NULL);
}

void constants_move(Constants *constants, const Scene *from, const Scene *to)
{
  g_autofree Constants *old = g_memdup2(constants, sizeof *constants);
  memset(constants, 0, sizeof *constants);
  for (int i = 0; i < MAX_QUANTITIES; i++)
    if (old->of[i].is_known && counterpart(from, i, to) >= 0)
      constants->of[counterpart(from, i, to)] = old->of[i];
}

void slides_move(Variation *run, const Scene *from, const Scene *to)
{
  bool is_used[MAX_QUANTITIES] = {0};
  for (guint i = 0; i < run->events->len; i++)
    if (event_changes_value(&g_array_index(run->events, Event, i)))
      is_used[g_array_index(run->events, Event, i).subject] = true;
  for (guint i = 0; i < run->settings->len; i++)
    is_used[g_array_index(run->settings, Setting, i).quantity] = true;
  int quantities[MAX_QUANTITIES];
  for (int i = 0; i < MAX_QUANTITIES; i++)
    quantities[i] = is_used[i] ? counterpart(from, i, to) : -1;
  renumber_slides(run, quantities);
}

static bool ranges_match(Range a, Range b)
{
  return a.low == b.low && a.high == b.high && a.step == b.step;
}

GArray *constants_learn(Constants *constants, const Scene *scene, Variation *run, bool were_slid)
{
  GArray *sliders = game_scene_sliders(scene);
  bool is_slider[MAX_QUANTITIES] = {0};
  for (guint i = 0; i < sliders->len; i++) {
    Slider *slider = &g_array_index(sliders, Slider, i);
    Constant *constant = &constants->of[slider->quantity];
    double number = scene_quantity(scene, slider->quantity)->initial;
    bool was_typed = constant->is_known && !were_slid && number != constant->written;
    if (was_typed) {
      forget_slides(run, slider->quantity);
      constant->is_unwritten = false;
    }
    if (was_typed || (!were_slid && !ranges_match(slider->range, constant->guessed)))
      constant->kept = slider->range;
    constant->guessed = slider->range;
    constant->written = number;
    constant->is_known = is_slider[slider->quantity] = true;
    slider->range = constant->kept;
  }

  /* A name that has lost its `const` must not be set behind the learner's back. */
  for (int quantity = 0; quantity < MAX_QUANTITIES; quantity++) {
    if (constants->of[quantity].is_known && !is_slider[quantity]) {
      forget_slides(run, quantity);
      constants->of[quantity] = (Constant){0};
    }
  }
  return sliders;
}

bool constants_are_unwritten(const Constants *constants)
{
  for (int quantity = 0; quantity < MAX_QUANTITIES; quantity++)
    if (constants->of[quantity].is_unwritten)
      return true;
  return false;
}

static const Setting *setting_of(const Variation *run, int quantity)
{
  for (guint i = 0; i < run->settings->len; i++)
    if (g_array_index(run->settings, Setting, i).quantity == quantity)
      return &g_array_index(run->settings, Setting, i);
  return NULL;
}

static void write_number(GString *text, const Variable *variable, double number)
{
  Words spelt = number_exact(number == 0 ? 0 : number);
  if (variable->type->kind == TYPE_BOOL)
    spelt = number == 0 ? (Words){"false"} : (Words){"true"};
  Span span = variable->value_span;
  if (span.start == span.end) {
    span.start = span.end = variable->name_span.end + (int)strlen(" = ");
    g_string_insert(text, variable->name_span.end, " = ");
  }
  g_string_erase(text, span.start, span.end - span.start);
  g_string_insert(text, span.start, spelt.text);
}

char *constants_write(Constants *constants, const Machine *machine, Variation *run)
{
  g_autoptr(Game) game = game_of(machine, NULL);
  const GArray *variables = program_variables(game_program(game));
  GString *text = g_string_new(machine->rules[GAME_FILE]->code->source);
  /* From the last, so that the places of the rest still hold. */
  for (guint i = variables->len; i-- > 0;) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    for (int quantity = 0; quantity < MAX_QUANTITIES; quantity++) {
      Constant *constant = &constants->of[quantity];
      if (!constant->is_unwritten ||
          !g_str_equal(scene_quantity(machine->scene, quantity)->name, variable->name))
        continue;
      constant->is_unwritten = false;
      if (constant->slid != constant->written)
        write_number(text, variable, constant->slid);
      if (!setting_of(run, quantity))
        g_array_append_vals(run->settings, &(Setting){quantity, constant->written}, 1);
    }
  }
  return g_string_free(text, FALSE);
}

static double last_value(const Variation *run, int quantity, double start)
{
  for (guint i = run->events->len; i-- > 0;) {
    const Event *event = &g_array_index(run->events, Event, i);
    if (event_changes_value(event) && event->subject == quantity)
      return event->value;
  }
  return start;
}

void constants_restore(const Constants *constants, Variation *run, int tick)
{
  for (guint i = 0; i < run->settings->len; i++) {
    Setting start = g_array_index(run->settings, Setting, i);
    const Constant *constant = &constants->of[start.quantity];
    if (constant->is_known && !constant->is_unwritten &&
        last_value(run, start.quantity, start.value) != constant->written)
      events_add(run->events, event_value(tick + 1, EVENT_SET, start.quantity, constant->written));
  }
}

void constants_part(const Constants *constants, const Machine *before, Variation *run)
{
  g_autoptr(Game) game = game_of(before, NULL);
  const Program *program = game_program(game);
  for (int quantity = 0; quantity < MAX_QUANTITIES; quantity++) {
    Global global;
    if (!constants->of[quantity].is_known ||
        !program_find_global(program, scene_quantity(before->scene, quantity)->name, &global) ||
        !global.is_slider)
      continue;
    Value first =
      value_read(global.kind, (const char *)program_kept_at_start(program) + global.offset);
    if (value_as_double(first, global.kind) != constants->of[quantity].written)
      forget_slides(run, quantity);
  }
}
