/* `rebote reference` and `rebote bugs`: Markdown tables of the scenes and of the course's bugs. */
#include "cli/commands.h"
#include "i18n/i18n.h"
#include "lesson/markup.h"
#include "scenes/models.h"

#include <stdio.h>

#define ROW(...) print_row((const char *[]){__VA_ARGS__, NULL})
#define TABLE_HEAD(...) print_head((const char *[]){__VA_ARGS__, NULL})

static void print_row(const char *const *cells)
{
  for (; *cells; cells++) {
    g_autoptr(GString) cell = g_string_new(*cells);
    g_string_replace(cell, "|", "\\|", 0);
    printf("| %s ", cell->str);
  }
  puts("|");
}

static void print_head(const char *const *cells)
{
  puts("");
  print_row(cells);
  for (; *cells; cells++)
    fputs("|---", stdout);
  puts("|");
}

static void print_title(const char *title, const char *command, const char *introduction)
{
  printf("# %s\n\n", title);
  printf(_("Written by `rebote %s`."), command);
  printf(" %s\n", introduction);
}

static Words code(const char *name)
{
  Words words;
  g_snprintf(words.text, sizeof words.text, "`%s`", name);
  return words;
}

static void print_features(const Scene *scene)
{
  TABLE_HEAD(_("feature"), _("rule"), _("what it does"));
  for (int i = 0; i < scene->features->count; i++) {
    const Feature *feature = scene_feature(scene, i);
    g_autofree char *name = g_strdup_printf("`%s`: %s", feature->name, _(feature->title));
    for (int j = 0; j < feature->rule_count; j++) {
      const Rule *rule = &feature->rules[j];
      g_autofree char *about = g_strdup_printf("%s. %s", _(rule->title), _(rule->explanation));
      ROW(j == 0 ? name : "", code(rule->name).text, about);
    }
  }
}

static char *from_to(const Quantity *quantity, double low, double high)
{
  if (isinf(low))
    return g_strconcat("≤ ", quantity_brief(quantity, high).text, NULL);
  if (isinf(high))
    return g_strconcat("≥ ", quantity_brief(quantity, low).text, NULL);
  return g_strconcat(quantity_brief(quantity, low).text, " … ", quantity_brief(quantity, high).text,
                     NULL);
}

static void print_quantities(const Scene *scene)
{
  static const char *const kinds[] = {
    [PARAMETER] = N_("parameter"), [VARIABLE] = N_("variable"), [MEASURE] = N_("measure")};
  TABLE_HEAD(_("quantity"), _("kind"), _("unit"), _("starts at"), _("slider"), _("limits"),
             _("meaning"));
  for (int i = 0; i < scene->quantities->count; i++) {
    const Quantity *quantity = scene_quantity(scene, i);
    Range range = quantity->range;
    g_autofree char *slider = from_to(quantity, range.low, range.high);
    g_autofree char *limits = from_to(quantity, quantity->limits.low, quantity->limits.high);
    ROW(code(quantity->name).text, _(kinds[quantity->kind]), unit_symbol(quantity->unit),
        quantity->kind == MEASURE ? "" : quantity_brief(quantity, quantity->initial).text,
        range.step > 0 ? slider : "", quantity_states_limits(quantity) ? limits : "",
        _(quantity->meaning));
  }
}

static void print_drawings(const Scene *scene)
{
  TABLE_HEAD(_("drawing"), _("what it shows"), _("figures"));
  for (int i = 0; i < scene->aids->count; i++) {
    const Aid *aid = &scene->aids->rows[i];
    g_autoptr(GString) figures = g_string_new(NULL);
    for (int j = 0; aid->study && j < aid->study->figure_count; j++)
      g_string_append_printf(figures, "%s`%s`", j > 0 ? ", " : "", aid->study->figures[j].name);
    ROW(code(aid->name).text, _(aid->meaning), figures->str);
  }
}

bool command_reference(G_GNUC_UNUSED const Call *call, G_GNUC_UNUSED GError **error)
{
  print_title(_("Reference"), "reference", _("These are the names that `lesson.yaml` can use."));
  printf("\n%s\n",
         _("- A **feature** is one place in the tick, and a **rule** is one way to do "
           "it. They go in `enable`, `choose` and `bug`.\n"
           "- A **quantity** goes in `set`, `sliders`, `plot` and conditions. Rules only "
           "read a *parameter*, and change a *variable*. A *measure* is observed from "
           "outside them, and cannot be set.\n"
           "- Write angles and shares with their symbol: `30°`, `20%`. A bare angle is in "
           "radians.\n"
           "- A **drawing** goes in `show`. Conditions can then test its **figures**."));

  TABLE_HEAD(_("scene"), _("size (px)"), _("what its rules get"));
  for (int i = 0; i < scene_count(); i++) {
    const Scene *scene = scene_at(i);
    g_autofree char *link = g_strdup_printf("[%s](#%s)", scene->name, scene->name);
    g_autofree char *size = g_strdup_printf("%d × %d", (int)scene->width, (int)scene->height);
    g_autofree char *type = g_strdup_printf("`%s *game`", scene->type_name);
    ROW(link, size, type);
  }
  for (int i = 0; i < scene_count(); i++) {
    printf("\n## %s\n", scene_at(i)->name);
    print_features(scene_at(i));
    print_quantities(scene_at(i));
    print_drawings(scene_at(i));
  }
  return true;
}

static char *title_in_markdown(const Step *step, const char *part)
{
  const Passage *passage = step_passage(step, part);
  return markup_to_markdown(passage ? passage->title_markup : "");
}

static void print_bugs(const Lesson *lesson)
{
  int bugs = 0;
  for (int i = 0; i < lesson_step_count(lesson); i++) {
    const Step *step = lesson_step(lesson, i);
    if (!step->bug)
      continue;
    if (bugs++ == 0) {
      printf("\n## %s\n", lesson_passage(lesson)->title);
      TABLE_HEAD(_("symptom"), _("cause"), _("fix"), _("step"));
    }
    g_autofree char *symptom = title_in_markdown(step, NULL);
    g_autofree char *cause = title_in_markdown(step, "cause");
    g_autofree char *fix = title_in_markdown(step, "fix");
    g_autofree char *name = g_strdup_printf("`%s/%s`", lesson->id, step->id);
    ROW(symptom, cause, fix, name);
  }
}

bool command_bugs(const Call *call, GError **error)
{
  print_title(_("Every bug in the course"), "bugs",
              _("`rebote STEP --both` runs a bug beside its fix, and `rebote source STEP` prints "
                "the fixed code."));
  g_autoptr(Problems) problems = problems_new();
  const GPtrArray *shelves = library_shelves(call->library);
  for (guint i = 0; i < shelves->len; i++) {
    const Shelf *shelf = shelves->pdata[i];
    if (shelf->in_course && shelf->lesson)
      print_bugs(shelf->lesson);
    else if (shelf->in_course)
      problems_copy(problems, shelf->problems);
  }
  return problems_are_none(problems, error);
}
