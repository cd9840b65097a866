#include "play/margin.h"

#include "follow/words.h"
#include "i18n/i18n.h"
#include "play/following.h"
#include "play/words/name-chain.h"

#include <string.h>

enum {
  /* A whole struct's first values would bury the line. Pointing at it still gives them. */
  MOST_FIRST_VALUES = 2,
  LONGEST_QUOTE = 60,
};

/* The acts on show, as `const Noted *`; or NULL. */
static GPtrArray *acts_on_show(const Play *play, Track *track, int feature)
{
  TickRecord *record = feature == play->secret_feature ? NULL : play_record(play, track);
  if (!record)
    return NULL;
  gint64 last = record_last_of(record, feature);
  if (last < 0)
    return record_tick(record) > 0 ? g_ptr_array_new() : NULL;
  return record_margin(record, feature, track->act >= 0 ? MIN(track->act, last) : last);
}

static bool changes_something(const Act *act)
{
  for (const Writing *one = act->writings; one < act->writings + act->writing_count; one++)
    if (writing_changes(one))
      return true;
  return false;
}

static void append_words(char **words, const char *separator, char *more)
{
  g_autofree char *old = *words;
  *words = g_strjoin(old[0] && more[0] ? separator : "", old, more, NULL);
  g_free(more);
}

static MarginNote *note_for(Margin *margin, int line, int byte)
{
  GArray *notes = margin->notes;
  if (notes->len == 0 || g_array_index(notes, MarginNote, notes->len - 1).line != line) {
    MarginNote note = {.line = line,
                       .byte = byte,
                       .act = NO_ACT,
                       .brief = g_strdup(""),
                       .aloud = g_strdup(""),
                       .is_idle = true};
    g_array_append_val(notes, note);
  }
  return &g_array_index(notes, MarginNote, notes->len - 1);
}

static char *loop_in_words(const Noted *loop)
{
  return loop->act.held ? turn_in_words(loop->act.turn, loop->turns) : turns_in_words(loop->turns);
}

static void add_act(Margin *margin, const Noted *noted, bool heads_a_loop)
{
  const Act *act = &noted->act;
  MarginNote *note = note_for(margin, act->line, act->span.start);
  if (note->act == NO_ACT || act->kind == ACT_LOOP)
    note->act = act->number;
  if (act->kind == ACT_LOOP) {
    append_words(&note->brief, ", ", loop_in_words(noted));
    append_words(&note->aloud, ", ", loop_in_words(noted));
    note->is_idle &= noted->turns == 0;
  } else if (!heads_a_loop &&
             (act->writing_count <= MOST_FIRST_VALUES || act->writings[0].had_value)) {
    append_words(&note->brief, ", ", act_in_brief(act));
    append_words(&note->aloud, ", ", act_aloud(act));
    note->is_idle &= !act->held && !changes_something(act) && act->kind != ACT_RETURN;
  }
}

static const Noted *act_of(const GPtrArray *acts, int deed)
{
  for (guint i = 0; i < acts->len; i++)
    if (((const Noted *)acts->pdata[i])->act.deed == deed)
      return acts->pdata[i];
  return NULL;
}

static bool line_has(const GPtrArray *acts, int line, ActKind kind)
{
  for (guint i = 0; i < acts->len; i++) {
    const Act *act = &((const Noted *)acts->pdata[i])->act;
    if (act->line == line && act->kind == kind)
      return true;
  }
  return false;
}

/* Whether a condition on show kept it out. */
static bool is_kept_out(const GArray *deeds, const GPtrArray *acts, const Deed *deed)
{
  for (; deed->under >= 0; deed = &g_array_index(deeds, Deed, deed->under)) {
    const Noted *above = act_of(acts, deed->under);
    if (above && above->act.kind == ACT_LOOP)
      return above->turns == 0;
    if (above)
      return above->act.kind == ACT_CONDITION && !above->act.is_switch &&
             above->act.held != deed->needs;
  }
  return false;
}

/* It has no act on show, but it may have had one in another turn or call. */
static void add_absent(Margin *margin, const Track *track, int feature, const GPtrArray *acts,
                       const Deed *deed)
{
  gint64 count = record_count(track->record, feature, deed->line);
  bool has_company =
    line_has(acts, deed->line, ACT_CONDITION) || line_has(acts, deed->line, ACT_LOOP);
  bool is_stepped = track->act >= 0;
  if (count == 0 || ((is_stepped || has_company) &&
                     is_kept_out(follower_deeds(track->follower, feature), acts, deed))) {
    Skipped skipped = {.line = deed->line, .span = deed->span, .whole_lines = !has_company};
    g_array_append_val(margin->skipped, skipped);
  } else if (!is_stepped && !has_company) {
    MarginNote *note = note_for(margin, deed->line, deed->span.start);
    if (note->act == NO_ACT && !note->brief[0]) {
      append_words(&note->brief, "", g_strdup(_("ran earlier")));
      append_words(&note->aloud, "", g_strdup(_("ran earlier")));
    }
  }
}

static void note_clear(void *data)
{
  MarginNote *note = data;
  g_free(note->brief);
  g_free(note->aloud);
}

Margin *margin_new(const Play *play, Track *track, int feature)
{
  g_autoptr(GPtrArray) acts = acts_on_show(play, track, feature);
  if (!acts)
    return NULL;
  Margin *margin = g_new(Margin, 1);
  *margin = (Margin){.tick = record_tick(track->record),
                     .notes = g_array_new(FALSE, FALSE, sizeof(MarginNote)),
                     .skipped = g_array_new(FALSE, FALSE, sizeof(Skipped))};
  g_array_set_clear_func(margin->notes, note_clear);

  const GArray *deeds = follower_deeds(track->follower, feature);
  for (guint i = 0; i < deeds->len; i++) {
    const Deed *deed = &g_array_index(deeds, Deed, i);
    const Noted *noted = act_of(acts, (int)i);
    if (noted)
      add_act(margin, noted, line_has(acts, deed->line, ACT_LOOP));
    else
      add_absent(margin, track, feature, acts, deed);
  }
  return margin;
}

void margin_free(Margin *margin)
{
  g_array_unref(margin->notes);
  g_array_unref(margin->skipped);
  g_free(margin);
}

static bool span_has(Span span, int byte)
{
  return span.start <= byte && byte < span.end;
}

static const Sighting *least_sighting_at(const Act *act, int byte)
{
  /* Parts come before their whole. A pointer's value tells a learner nothing. */
  for (const Sighting *one = act->sightings; one < act->sightings + act->sighting_count; one++)
    if (span_has(one->span, byte) && one->kind != TYPE_POINTER)
      return one;
  return NULL;
}

/* Whether the word at this byte is in its name, as "wall" is in "wall.top". */
static bool is_written_as(const Writing *writing, const char *source, int byte)
{
  if (!is_word_letter(source[byte]))
    return false;
  int start = byte;
  while (start > 0 && is_word_letter(source[start - 1]))
    start--;
  int end = byte;
  while (is_word_letter(source[end]))
    end++;
  g_autofree char *word = g_strndup(source + start, (gsize)(end - start));
  g_auto(GStrv) parts = g_strsplit_set(writing->name, ".->[]*", -1);
  return g_strv_contains((const char *const *)parts, word);
}

static bool point_at_writings(const Noted *noted, const char *source, int byte, Pointed *pointed)
{
  const Act *act = &noted->act;
  g_autoptr(GString) words = g_string_new(NULL);
  int count = 0;
  for (const Writing *one = act->writings; one < act->writings + act->writing_count; one++) {
    if (one->kind == TYPE_POINTER || !is_written_as(one, source, byte))
      continue;
    g_autofree char *aloud =
      act_aloud(&(Act){.kind = ACT_STATEMENT, .writings = one, .writing_count = 1});
    if (words->len + strlen(aloud) + 2 < sizeof pointed->words)
      g_string_append_printf(words, "%s%s", words->len ? ", " : "", aloud);
    pointed->subject = subject_of_writing(one, noted->feature, noted->player);
    count++;
  }
  g_strlcpy(pointed->words, words->str, sizeof pointed->words);
  pointed->has_subject = count == 1;
  pointed->act = act->end;
  return words->len > 0;
}

static void point_at_sighting(const Noted *noted, const char *source, const Sighting *sighting,
                              Pointed *pointed)
{
  g_autofree char *line = span_on_one_line(source, sighting->span);
  bool is_long = strlen(line) > LONGEST_QUOTE;
  g_snprintf(pointed->words, sizeof pointed->words, _("%s is %s"),
             is_long ? _("all of this") : line, sighting_spelt(sighting).text);
  pointed->has_subject = sighting->from.area != AREA_NONE;
  if (pointed->has_subject)
    pointed->subject = subject_of_sighting(sighting, source, noted->feature, noted->player);
  pointed->act = noted->act.number;
}

bool margin_point(const Play *play, Track *track, int feature, int byte, Pointed *pointed)
{
  g_autoptr(GPtrArray) acts = acts_on_show(play, track, feature);
  const char *source = run_machine(track->run)->rules[feature]->code->source;
  for (guint i = 0; acts && i < acts->len; i++) {
    const Noted *noted = acts->pdata[i];
    if (!span_has(noted->act.span, byte))
      continue;
    pointed->tick = record_tick(track->record);
    const Sighting *sighting = least_sighting_at(&noted->act, byte);
    bool is_looked_up = sighting && sighting->from.area != AREA_NONE;
    if (!is_looked_up && point_at_writings(noted, source, byte, pointed))
      return true;
    if (sighting) {
      point_at_sighting(noted, source, sighting, pointed);
      return true;
    }
  }
  return false;
}
