#include "store/setup.h"

#include "store/progress-inner.h"

static char *key_of(const char *verb, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
  return g_strjoin(":", verb, escaped, NULL);
}

static char *recall(const Progress *progress, const Step *step, const char *verb, const char *name)
{
  g_autofree char *key = key_of(verb, name);
  return step->free_play ? progress_read(progress, step, key) : NULL;
}

static void keep(Progress *progress, const Step *step, const char *verb, const char *name,
                 const char *text)
{
  g_autofree char *key = key_of(verb, name);
  if (step->free_play)
    progress_write(progress, step, key, text);
}

static const char *feature_name(const Step *step, int feature)
{
  return scene_feature(step->machine.scene, feature)->name;
}

static const char *slider_name(const Step *step, const Slider *slider)
{
  return scene_quantity(step->machine.scene, slider->quantity)->name;
}

const Rule *setup_choice(const Progress *progress, const Step *step, const Menu *menu)
{
  g_autofree char *name = recall(progress, step, "choose", feature_name(step, menu->feature));
  for (guint i = 0; name && !menu->secret && i < menu->rules->len; i++) {
    const Rule *rule = menu->rules->pdata[i];
    if (g_str_equal(rule->name, name))
      return rule;
  }
  return NULL;
}

void setup_keep_choice(Progress *progress, const Step *step, int feature, const Rule *rule)
{
  keep(progress, step, "choose", feature_name(step, feature), rule ? rule->name : NULL);
}

bool setup_slider(const Progress *progress, const Step *step, const Slider *slider, double *value)
{
  g_autofree char *text = recall(progress, step, "set", slider_name(step, slider));
  return text && number_parse(text, value, NULL) && *value >= slider->range.low &&
         *value <= slider->range.high;
}

void setup_keep_slider(Progress *progress, const Step *step, const Slider *slider,
                       const double *value)
{
  keep(progress, step, "set", slider_name(step, slider), value ? number_exact(*value).text : NULL);
}

bool setup_runs_own_rule(const Progress *progress, const Step *step, int feature)
{
  g_autofree char *text = recall(progress, step, "own", feature_name(step, feature));
  return g_strcmp0(text, "true") == 0;
}

void setup_keep_own_rule(Progress *progress, const Step *step, int feature, bool runs)
{
  keep(progress, step, "own", feature_name(step, feature), runs ? "true" : NULL);
}
