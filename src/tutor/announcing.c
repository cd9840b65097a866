/* Tells the tutor's observers what has changed, and keeps what the user should be told. */
#include "tutor/inner.h"

void tutor_observe(Tutor *tutor, Changes kinds, Observer observer, void *data)
{
  Observation observation = {.kinds = kinds, .observer = observer, .data = data};
  g_array_append_val(tutor->observers, observation);
}

void tutor_drop_observers(Tutor *tutor)
{
  g_array_set_size(tutor->observers, 0);
}

void tutor_changed(Tutor *tutor, Changes changes)
{
  tutor->unannounced |= changes;
}

void tutor_announce(Tutor *tutor)
{
  Changes changes = tutor->unannounced;
  tutor->unannounced = 0;
  for (guint i = 0; i < tutor->observers->len; i++) {
    Observation observation = g_array_index(tutor->observers, Observation, i);
    if (changes & observation.kinds)
      observation.observer(observation.data, changes);
  }
}

void tutor_add_notice(Tutor *tutor, const char *text)
{
  if (g_strcmp0(g_queue_peek_tail(&tutor->notices), text) != 0)
    g_queue_push_tail(&tutor->notices, g_strdup(text));
  tutor_changed(tutor, CHANGED_NOTICES);
}

void tutor_notify(Tutor *tutor, const char *text)
{
  tutor_add_notice(tutor, text);
  tutor_announce(tutor);
}

void tutor_dismiss_notice(Tutor *tutor)
{
  g_free(g_queue_pop_head(&tutor->notices));
  tutor_changed(tutor, CHANGED_NOTICES);
  tutor_announce(tutor);
}
