#include "print/worked-tick.h"

#include "follow/record.h"
#include "follow/words.h"
#include "i18n/i18n.h"
#include "lesson/trial.h"

/* How much is shown around the line at which the runs part. */
enum {
  ACTS_BEFORE = 4,
  ACTS_AFTER = 3,
};

typedef struct {
  const char *label, *markup;
} Working;

static void append_escaped(GString *markup, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append_printf(markup, "%s%s%s", before, escaped, after);
}

static void append_act(GString *markup, const Act *act, const char *source, bool is_deciding)
{
  g_auto(GStrv) account = act_account(act, source);
  if (!account[0] && !is_deciding)
    return;
  g_autofree char *inner = span_on_one_line(source, act->span);
  g_autofree char *text = act->kind == ACT_CONDITION
                            ? g_strdup_printf("%s (%s)", act->is_switch ? "switch" : "if", inner)
                            : g_strconcat(inner, act->kind == ACT_ENTRY ? "(…)" : "", NULL);
  g_string_append_printf(markup, "%2d  ", act->line);
  append_escaped(markup, is_deciding ? "<b>" : "", text, is_deciding ? "</b>\n" : "\n");
  /* The other lines get only their first stage and their result. */
  for (char **stage = account; *stage; stage++)
    if (is_deciding || stage == account || !stage[1])
      append_escaped(markup, "      <i>", *stage, "</i>\n");
}

static GString *acts_around(TickRecord *record, Spot spot, const char *source, bool is_deciding)
{
  int visit = record_at(record, spot.act)->visit;
  int feature = record_at(record, spot.act)->feature;
  GString *markup = g_string_new("");
  gint64 last = MIN(spot.act + ACTS_AFTER, record_length(record) - 1);
  for (gint64 number = MAX(spot.act - ACTS_BEFORE, 0); number <= last; number++) {
    const Noted *noted = record_at(record, number);
    /* A game file's tick passes through other texts than `source`. */
    if (noted->visit == visit && noted->feature == feature)
      append_act(markup, &noted->act, source, is_deciding && number == spot.act);
  }
  return markup;
}

static void write_working(Paper *paper, const void *data)
{
  const Working *working = data;
  paper_pass_picture(paper);
  paper_print(paper, STYLE_LABEL, "%s", working->label);
  paper_write(paper, STYLE_CODE, working->markup);
}

static const char *title_of(const Search *search, int feature)
{
  return _(scene_feature(run_machine(search->run)->scene, feature)->title);
}

static const char *source_in(const Search *search, int feature)
{
  return run_machine(search->run)->rules[feature]->code->source;
}

static void write_side(Paper *paper, const Search *search, const Parting *parting, Version version)
{
  Spot spot = parting->spots[version];
  if (spot.act == NO_ACT)
    return;
  g_autoptr(TickRecord) record = record_new(search->follower, search->run, spot.tick);
  g_autoptr(GString) markup =
    acts_around(record, spot, source_in(search, spot.feature), !parting->has_ended[version]);
  if (parting->has_ended[version])
    append_escaped(markup, "    <b>", _("(and here the rule ends)"), "</b>");
  g_autofree char *label = g_strdup_printf(
    version == VERSION_BUGGY
      ? _("The deciding tick, %d: “%s” with the bug. The runs part at what is in bold.")
      : _("The same tick, %d: “%s” with the fix"),
    spot.tick, title_of(search, spot.feature));
  paper_keep_together(paper, write_working, &(Working){label, g_strchomp(markup->str)});
}

/* A bug that leaves something undone does its harm later, which is what a question asks about. */
static bool write_sequel(Paper *paper, const Step *step, const Search *buggy, int parting_tick,
                         GError **error)
{
  Truth truth = {.tick = -1};
  if (step->question && !trial_question(step, &truth, error))
    return false;
  if (truth.tick <= parting_tick)
    return true;
  int feature = step->bug->feature;
  g_autoptr(TickRecord) record = record_new(buggy->follower, buggy->run, truth.tick);
  Spot spot = {.act = record_last_of(record, feature)};
  if (spot.act == NO_ACT)
    return true;
  g_autoptr(GString) markup = acts_around(record, spot, source_in(buggy, feature), false);
  g_autofree char *label =
    g_strdup_printf(_("Tick %d, which decides the question: “%s” with the bug"), truth.tick,
                    title_of(buggy, feature));
  paper_keep_together(paper, write_working, &(Working){label, g_strchomp(markup->str)});
  return true;
}

bool worked_tick_write(Paper *paper, const Step *step, GError **error)
{
  g_autoptr(Run) buggy = step_run(step, VERSION_BUGGY, NULL);
  g_autoptr(Run) fixed = step_run(step, VERSION_FIXED, NULL);
  g_autoptr(Follower) of_buggy = follower_new(run_machine(buggy));
  g_autoptr(Follower) of_fixed = follower_new(run_machine(fixed));
  Search searches[] = {[VERSION_BUGGY] = {.follower = of_buggy, .run = buggy},
                       [VERSION_FIXED] = {.follower = of_fixed, .run = fixed}};
  Parting parting;
  if (!find_parting(searches, 0, step->ticks, &parting, error))
    return false;

  /* A whole file ends in its drawing, which tells nothing of what it left undone. */
  bool one_ended =
    parting.found && (parting.has_ended[VERSION_BUGGY] || parting.has_ended[VERSION_FIXED]);
  if (!parting.found || (one_ended && step_is_whole_file(step)))
    return true;
  for (Version version = 0; version < VERSION_COUNT; version++)
    write_side(paper, &searches[version], &parting, version);
  return !parting.has_ended[VERSION_BUGGY] ||
         write_sequel(paper, step, &searches[VERSION_BUGGY], parting.tick, error);
}
