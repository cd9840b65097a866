#include "tutor/notices.h"

#include "store/address.h"

#include <string.h>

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

/* An author needs the file in which a rule failed. A learner of the course needs only its line. */
static void tell_of_play(Tutor *tutor, const char *text)
{
  const Lesson *lesson = tutor->lesson;
  bool has_path = lesson_home(lesson) == HOME_COURSE && g_str_has_prefix(text, lesson->folder);
  const char *colon = has_path ? strchr(text + strlen(lesson->folder), ':') : NULL;
  char *rest = NULL;
  int line = colon ? (int)g_ascii_strtoll(colon + 1, &rest, 10) : 0;
  g_autofree char *brief =
    line > 0 ? g_strdup_printf(_("Line %d: %s"), line, rest + strspn(rest, ": ")) : NULL;
  tutor_add_notice(tutor, brief ? brief : text);
}

void notices_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_NOTICE, G_CALLBACK(tell_of_play), tutor);
}
