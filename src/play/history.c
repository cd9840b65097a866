#include "play/history.h"

#include "play/difference.h"
#include "play/studies.h"

void play_forget_after(Play *play, int tick)
{
  /* A key that is let go after a fault must not close its line. */
  if (!play->halt.error || tick < error_culprit(play->halt.error)->tick)
    play_leave_line(play);
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (play->tracks[version])
      track_forget_after(play->tracks[version], tick);
  difference_forget_after(play, tick);
  play_emit(play, PLAY_REWRITTEN, tick);
}

void play_rebuild(Play *play)
{
  play_leave_line(play);
  play_forget_halt(play);
  Version first = piece_has_bug(&play->piece) ? VERSION_BUGGY : VERSION_FIXED;
  for (Version version = first; version < VERSION_COUNT; version++) {
    Variation variation = play_variation(play, version);
    Track *track = track_new(play->piece, version, &variation);
    track->pace = &play->pace;

    /* The old findings stay on show until the new ones are ready. */
    g_autoptr(Track) old = g_steal_pointer(&play->tracks[version]);
    if (old) {
      track->findings = old->findings;
      track->has_findings = old->has_findings;
    }
    play->tracks[version] = track;
  }
  difference_forget_after(play, BEFORE_START);
  play_emit(play, PLAY_REWRITTEN, BEFORE_START);
  studies_outdate(play);
  play_changed(play, CHANGED_RULES);
}
