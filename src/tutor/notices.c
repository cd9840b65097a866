#include "tutor/notices.h"

void tutor_add_notice(Tutor *tutor, const char *text)
{
  if (g_strcmp0(g_queue_peek_tail(&tutor->notices), text) != 0)
    g_queue_push_tail(&tutor->notices, g_strdup(text));
  play_changed(tutor->play, CHANGED_NOTICES);
}

void tutor_notify(Tutor *tutor, const char *text)
{
  tutor_add_notice(tutor, text);
  play_announce(tutor->play);
}

void tutor_dismiss_notice(Tutor *tutor)
{
  g_free(g_queue_pop_head(&tutor->notices));
  play_changed(tutor->play, CHANGED_NOTICES);
  play_announce(tutor->play);
}

void notices_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_NOTICE, G_CALLBACK(tutor_add_notice), tutor);
}
