#include "play/asking.h"

#include "edited/edited.h"
#include "follow/words.h"
#include "i18n/i18n.h"
#include "play/clock.h"
#include "play/following.h"
#include "play/job.h"
#include "play/words/game-words.h"

typedef struct {
  Job job;
  Answer answer;
  int tick;
  gint64 act;
  int run_count;
  Run *runs[VERSION_COUNT];
  Machine machines[VERSION_COUNT]; /* theirs, with a reference to each rule */
} AskJob;

static void find_answer(AskJob *self, const Search *searches, GError **error)
{
  Answer *answer = &self->answer;
  switch (answer->asked) {
  case ASKED_WHY:
    if (find_last_change(searches, &answer->subject, self->tick, self->act, &answer->change,
                         error) &&
        answer->change.maker == MADE_BY_LINE)
      answer->spot = answer->change.spot;
    break;
  case ASKED_WHEN:
    if (find_line_run(searches, answer->query, &answer->line_run, error))
      answer->spot = answer->line_run.spot;
    break;
  case ASKED_WHERE_THEY_PART:
    if (find_parting(searches, self->tick, self->tick, &answer->parting, error) &&
        answer->parting.found)
      answer->spot = answer->parting.spots[VERSION_BUGGY];
    break;
  default:
    find_act_to_blame(searches, self->job.piece.bug_feature, self->tick, &answer->spot, error);
  }
}

static void search(Job *job)
{
  AskJob *self = (AskJob *)job;
  Search searches[VERSION_COUNT] = {0};
  for (int i = 0; i < self->run_count; i++)
    searches[i] = (Search){.follower = follower_new(run_machine(self->runs[i])),
                           .run = self->runs[i],
                           .cancellable = self->answer.awaited};
  find_answer(self, searches, &job->error);
  for (int i = 0; i < self->run_count; i++) {
    follower_free(searches[i].follower);
    run_free(self->runs[i]);
  }
}

bool play_answer_has_a_line(const Play *play)
{
  Spot spot = play->answer.spot;
  const Track *track = play->following.track;
  bool is_there = track && track == play->answer.track && track->stopped_in == spot.tick &&
                  track->act == spot.act;
  return !play->answer.awaited && spot.act != NO_ACT && spot.line > 0 &&
         spot.feature != play->secret_feature && !is_there;
}

static void stop_both_where_they_part(Play *play)
{
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Spot spot = play->answer.parting.spots[version];
    if (spot.act != NO_ACT && spot.tick == record_tick(play->tracks[version]->record))
      track_stop_at(play->tracks[version], spot.act);
  }
}

/* The answer stays, to say why this is the line on show. */
void play_go_to_answer(Play *play)
{
  Answer answer = play->answer;
  if (!play_answer_has_a_line(play))
    return;
  play_step_to(play, answer.track, answer.spot.tick, answer.spot.act);
  if (play->following.track == answer.track)
    play->answer = answer;
  if (play->answer.asked == ASKED_WHERE_THEY_PART)
    stop_both_where_they_part(play);
  play_changed(play, CHANGED_LINE);
  play_announce(play);
}

/* The bug is something left undone. An editor that is open would hide the fixed line, though. */
static bool is_seen_in_the_fix(const Play *play, const Parting *parting)
{
  if (play->piece.shows_a_change)
    return parting->found && parting->spots[VERSION_FIXED].act != NO_ACT;
  return parting->found &&
         (parting->spots[VERSION_BUGGY].act == NO_ACT ||
          (parting->has_ended[VERSION_BUGGY] && parting->spots[VERSION_FIXED].act != NO_ACT &&
           !play->edits[play->piece.bug_feature]));
}

static void take_answer(Play *play, Answer answer)
{
  if (is_seen_in_the_fix(play, &answer.parting)) {
    answer.track = play->tracks[VERSION_FIXED];
    answer.spot = answer.parting.spots[VERSION_FIXED];
  }
  play->answer = answer;
  bool only_leads_there = answer.asked == ASKED_WHAT_WENT_WRONG ||
                          (answer.asked == ASKED_WHEN && answer.line_run.fate == LINE_RUNS);
  if (only_leads_there || answer.asked == ASKED_WHERE_THEY_PART)
    play_go_to_answer(play);
  if (only_leads_there)
    play_forget_answer(play);
}

static void finish_searching(Job *job)
{
  AskJob *self = (AskJob *)job;
  g_autoptr(GCancellable) awaited = g_steal_pointer(&self->answer.awaited);
  for (int i = 0; i < self->run_count; i++)
    machine_unref_rules(&self->machines[i]);
  if (g_cancellable_is_cancelled(awaited))
    return;
  play_forget_answer(job->play);
  if (job->error)
    play_emit(job->play, PLAY_NOTICE, job->error->message);
  else
    take_answer(job->play, self->answer);
}

static void add_copy_of_run(AskJob *self, const Track *track)
{
  self->machines[self->run_count] = *run_machine(track->run);
  machine_ref_rules(&self->machines[self->run_count]);
  self->runs[self->run_count++] = run_copy(track->run);
}

static void ask(Play *play, Answer question, int tick, gint64 act)
{
  if (play->suspense != SUSPENSE_NONE)
    return;
  play_forget_answer(play);
  AskJob *self = g_new0(AskJob, 1);
  *self = (AskJob){.job = {.work = search, .finish = finish_searching},
                   .answer = question,
                   .tick = tick,
                   .act = act};
  self->answer.spot.act = NO_ACT;
  self->answer.awaited = g_cancellable_new();
  add_copy_of_run(self, question.track);
  if (question.asked == ASKED_WHERE_THEY_PART || question.asked == ASKED_WHAT_WENT_WRONG)
    add_copy_of_run(self, play->tracks[VERSION_FIXED]);
  play->answer = self->answer;
  g_object_ref(play->answer.awaited);
  job_start(&self->job, play);

  play->following.open = true;
  play_changed(play, CHANGED_LINE);
  if (play->clock.playing)
    play_pause(play);
  else
    play_announce(play);
}

void play_ask_why(Play *play, Track *track, const Subject *subject, int tick, gint64 act)
{
  ask(play, (Answer){.asked = ASKED_WHY, .track = track, .subject = *subject}, tick, act);
}

static void ask_why_as_on_stage(Play *play, Answer question)
{
  const Track *track = question.track;
  question.asked = ASKED_WHY;
  if (track->act >= 0)
    ask(play, question, track->stopped_in, track->act + 1);
  else
    ask(play, question, play->clock.tick, END_OF_TICK);
}

void play_ask_why_quantity(Play *play, Track *track, int quantity)
{
  ask_why_as_on_stage(
    play, (Answer){.track = track, .subject = subject_of_quantity(play->scene, quantity)});
}

void play_ask_why_global(Play *play, const Global *global)
{
  ask_why_as_on_stage(play, (Answer){.track = play_first_shown(play),
                                     .subject = subject_of_global(global),
                                     .is_shown_apart = true});
}

void play_ask_when(Play *play, Track *track, int feature, int line, bool forward)
{
  LineQuery query = {
    .feature = feature,
    .line = line,
    .tick = track->act >= 0 ? track->stopped_in : play->clock.tick,
    .forward = forward,
    .last_tick =
      track == play->fault.track ? play->fault.tick : MAX(play->clock.end, play->piece.ticks),
  };
  if (feature != play->secret_feature)
    ask(play, (Answer){.asked = ASKED_WHEN, .track = track, .query = query}, query.tick, NO_ACT);
}

void play_ask_to_step_in(Play *play, int feature)
{
  for (int other = 0; feature == play->secret_feature && other < MAX_FEATURES; other++)
    if (play->piece.machine.rules[other])
      feature = other;
  play_step_in(play, feature);
  Track *track = play_first_shown(play);
  if (play->following.track || !play_record(play, track))
    return;
  /* The rule's own function comes after any that it calls. */
  const GArray *deeds = follower_deeds(track->follower, feature);
  int line = 0;
  for (guint i = 0; i < deeds->len; i++)
    if (g_array_index(deeds, Deed, i).kind == ACT_ENTRY)
      line = g_array_index(deeds, Deed, i).line;
  play_ask_when(play, track, feature, line, false);
}

static void ask_of_both(Play *play, Asked asked, int tick)
{
  ask(play, (Answer){.asked = asked, .track = play->tracks[VERSION_BUGGY]}, tick, NO_ACT);
}

void play_ask_where_they_part(Play *play)
{
  int tick = play->difference.tick;
  if (tick == NEVER_TICK || play->mode != MODE_BOTH)
    return;
  play_seek(play, tick);
  ask_of_both(play, ASKED_WHERE_THEY_PART, tick);
}

void play_ask_what_went_wrong(Play *play, int tick)
{
  ask_of_both(play, ASKED_WHAT_WENT_WRONG, tick);
}

static char *why_in_words(const Play *play)
{
  const Answer *answer = &play->answer;
  const LastChange *change = &answer->change;
  if (change->maker == MADE_BY_LINE && change->spot.feature == play->secret_feature)
    return g_strdup(_("The secret rule changed it."));
  if (play->halts && change->maker == MADE_BY_LINE && change->had_value)
    return change_by_line_in_words(run_machine(answer->track->run), &answer->subject, change);
  if (play->halts && change->maker == MADE_BY_START)
    return g_strdup_printf(_("Why %s? No line has changed it since the start."),
                           value_spelt(answer->subject.kind, change->after).text);
  g_autofree char *reason = last_change_in_words(play->scene, &answer->subject, change);
  /* It starts a sentence here. */
  reason[0] = g_ascii_toupper(reason[0]);
  return g_strdup_printf(_("Why %s? %s"), value_spelt(answer->subject.kind, change->after).text,
                         reason);
}

char *play_answer_in_words(const Play *play)
{
  const Answer *answer = &play->answer;
  if (answer->awaited)
    return g_strdup(_("Searching…"));
  switch (answer->asked) {
  case ASKED_WHY:
    return why_in_words(play);
  case ASKED_WHEN:
    return line_run_in_words(run_machine(answer->track->run), answer->query, &answer->line_run);
  case ASKED_WHERE_THEY_PART:
    return play->piece.shows_a_change ? change_parting_in_words(&answer->parting)
                                      : parting_in_words(play->scene, &answer->parting);
  default:
    return NULL;
  }
}
