#include "play/following.h"

#include "play/halting.h"
#include "play/present.h"

enum {
  /* How far a step looks for a tick in which something runs. */
  MOST_TICKS_PASSED_OVER = 240,
};

bool play_can_follow(const Play *play)
{
  return play->scene && !play->clock.playing && play->suspense == SUSPENSE_NONE;
}

TickRecord *play_record(const Play *play, Track *track)
{
  if (!play_can_follow(play))
    return NULL;
  if (track->act >= 0)
    return track->record;
  return track->on_its_way || track->now.tick < 0 ? NULL : track_record(track, track->now.tick);
}

const Noted *play_present_act(const Play *play)
{
  const Track *track = play->following.track;
  return track ? record_at(track->record, track->act) : NULL;
}

static bool is_at_fault(const Play *play)
{
  return play->following.track && play->following.track == play->fault.track;
}

Track *play_on_stage(const Play *play, Version version)
{
  return is_at_fault(play) && play->tracks[version] == play_first_shown(play)
           ? play->fault.track
           : play->tracks[version];
}

int play_followed(const Play *play, Track *followed[VERSION_COUNT])
{
  int count = play_shown(play, followed);
  if (is_at_fault(play))
    followed[0] = play->fault.track;
  return is_at_fault(play) ? 1 : count;
}

/* In Both, the run that is not being stepped through; else NULL. */
static Track *other_track(const Play *play)
{
  Track *followed[VERSION_COUNT];
  return play_followed(play, followed) == 1 ? NULL : followed[followed[0] == play->following.track];
}

/* The other run's act that is as far into the same feature, or else its last before that. */
static gint64 counterpart(const Track *track, TickRecord *other)
{
  int feature = record_at(track->record, track->act)->feature;
  gint64 first = record_first_of(other, feature);
  if (first >= 0)
    return MIN(first + track->act - record_first_of(track->record, feature),
               record_last_of(other, feature));
  gint64 last = -1;
  while (last < 0 && feature > 0)
    last = record_last_of(other, --feature);
  return last;
}

/* The last tick that can be stepped through. */
static int last_tick(const Play *play, const Track *track)
{
  if (track == play->halt.track)
    return error_culprit(play->halt.error)->tick;
  return track == play->fault.track ? play->fault.tick : MAX_TICKS;
}

/* Goes to that tick. False if a rule fails on the way, after which the play has new tracks. */
static bool reach(Play *play, Track *track, int tick)
{
  if (track == play->fault.track)
    return tick <= play->fault.tick && track_go(track, MAX(tick - 1, 0), NULL);
  if (play->halt.error && tick == last_tick(play, play->halt.track))
    tick = play_halt_tick(play);
  return tick == play->clock.tick || play_go(play, tick);
}

void play_step_to(Play *play, Track *track, int tick, gint64 act)
{
  if (play->suspense != SUSPENSE_NONE)
    return;
  bool moves_clock = play->clock.playing || tick != play->clock.tick;
  play_set_playing(play, false);
  play_leave_line(play);
  play->following.open = true;
  play_changed(play, CHANGED_LINE);

  TickRecord *record = reach(play, track, tick) ? track_record(track, tick) : NULL;
  if (record && act >= 0 && act < record_length(record) &&
      record_at(record, act)->feature != play->secret_feature) {
    play->following.track = track;
    track_stop_at(track, act);
    Track *other = other_track(play);
    if (other)
      track_stop_at(other, counterpart(track, track_record(other, tick)));
  }
  if (moves_clock)
    play_settle(play);
  else
    play_announce(play);
}

/* From this act, in that direction, the first that is no secret. It may be beyond the tick. */
static gint64 past_secrets(const Play *play, TickRecord *record, gint64 act, int direction)
{
  while (act >= 0 && act < record_length(record) &&
         record_at(record, act)->feature == play->secret_feature)
    act += direction;
  return act;
}

/* To this act or, if the tick has run out, to the nearest in another. */
static void step_toward(Play *play, Track *track, gint64 act, int direction)
{
  int tick = record_tick(track->record);
  int last = last_tick(play, track);
  for (int passed = 0; passed < MOST_TICKS_PASSED_OVER; passed++) {
    act = past_secrets(play, track->record, act, direction);
    if (act >= 0 && act < record_length(track->record)) {
      play_step_to(play, track, tick, act);
      return;
    }
    tick += direction;
    if (tick < 0 || tick > last)
      break;
    TickRecord *record = track_record(track, tick);
    act = direction > 0 ? 0 : record_length(record) - 1;
  }
  /* Nothing runs that way, so the present act stays. */
  if (play->following.track)
    track_record(track, play->following.track->stopped_in);
}

void play_step_on(Play *play, Stride stride)
{
  const Noted *present = play_present_act(play);
  if (!present)
    return;
  bool goes_over = stride == STRIDE_OVER && present->act.kind != ACT_ENTRY;
  step_toward(play, play->following.track, goes_over ? present->act.end : present->act.number + 1,
              1);
}

void play_step_back(Play *play, Stride stride)
{
  Track *track = play->following.track;
  if (track)
    step_toward(
      play, track,
      stride == STRIDE_OVER ? record_back_over(track->record, track->act) : track->act - 1, -1);
}

void play_step_to_halt(Play *play)
{
  Track *track = play->halt.track;
  int tick = last_tick(play, track);
  play_leave_line(play);
  play_step_to(play, track, tick, record_failing_act(track_record(track, tick)));
}

void play_step_in(Play *play, int feature)
{
  const Fault *fault = &play->fault;
  if (!play->scene || play->suspense != SUSPENSE_NONE)
    return;
  if (fault->track && fault->feature == feature && play->mode != MODE_FIXED) {
    play_step_to(play, fault->track, fault->tick,
                 record_failing_act(track_record(fault->track, fault->tick)));
    return;
  }
  if (play_is_at_halt(play)) {
    play_step_to_halt(play);
    return;
  }
  Track *track =
    play->following.track && !is_at_fault(play) ? play->following.track : play_first_shown(play);
  int tick = play->clock.tick;
  int last = MIN(tick + MOST_TICKS_PASSED_OVER, MAX_TICKS);
  play_leave_line(play);
  while (tick < last && record_first_of(track_record(track, tick), feature) < 0)
    tick++;
  gint64 first = record_first_of(track_record(track, tick), feature);
  play_step_to(play, track, first < 0 ? play->clock.tick : tick, first);
}

void play_step_across(Play *play)
{
  Track *other = play->following.track ? other_track(play) : NULL;
  if (!other || other->act < 0 ||
      record_at(other->record, other->act)->feature == play->secret_feature)
    return;
  play_forget_answer(play);
  play->following.track = other;
  play->following.picked_loop = -1;
  play_changed(play, CHANGED_LINE);
  play_announce(play);
}

void play_close_following(Play *play)
{
  play_leave_line(play);
  play->following.open = false;
  play_changed(play, CHANGED_LINE);
  play_announce(play);
}

/* The deed of the innermost loop that has this deed in it, or is it; or -1. */
static int loop_around(const GArray *deeds, int deed)
{
  while (deed >= 0 && g_array_index(deeds, Deed, deed).kind != ACT_LOOP)
    deed = g_array_index(deeds, Deed, deed).under;
  return deed;
}

Looping play_present_loop(const Play *play)
{
  const Track *track = play->following.track;
  const Noted *present = play_present_act(play);
  if (!present)
    return (Looping){.act = NO_ACT};
  /* A turn can end inside another loop, and yet the choice must stay with this one. */
  int loop = play->following.picked_loop >= 0
               ? play->following.picked_loop
               : loop_around(follower_deeds(track->follower, present->feature), present->act.deed);
  g_autoptr(GPtrArray) margin = record_margin(track->record, present->feature, track->act);
  for (guint i = 0; i < margin->len; i++) {
    const Noted *noted = margin->pdata[i];
    if (noted->act.deed == loop && noted->turns > 0)
      return (Looping){.act = noted->act.number,
                       .deed = loop,
                       .turn = MIN(noted->act.turn, noted->turns - 1),
                       .turns = noted->turns};
  }
  return (Looping){.act = NO_ACT};
}

void play_pick_turn(Play *play, gint64 turn)
{
  Looping loop = play_present_loop(play);
  Track *track = play->following.track;
  if (loop.act < 0)
    return;
  play_step_to(play, track, track->stopped_in,
               record_end_of_turn(track->record, loop.act, CLAMP(turn, 0, loop.turns - 1)));
  play->following.picked_loop = loop.deed;
  play_changed(play, CHANGED_LINE);
  play_announce(play);
}
