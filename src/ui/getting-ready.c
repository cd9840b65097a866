#include "ui/reading-ahead.h"

#include "tutor/steps.h"
#include "ui/backstage.h"
#include "ui/code/code-buffer.h"

typedef struct {
  Tutor *tutor;
  guint worker;
  CodeBuffer *highlighted; /* GtkSourceView keeps a grammar only while some buffer uses it */
  bool knows_neighbours;
} ReadingAhead;

static void *read_in_full(void *outline)
{
  lesson_in_full(outline, NULL);
  return NULL;
}

static void read_neighbours(Tutor *tutor)
{
  for (int direction = 1; direction >= -1; direction -= 2) {
    const Step *step = tutor_neighbour(tutor, direction);
    if (step && step->lesson->is_outline)
      backstage_do((Chore){.work = read_in_full,
                           .data = lesson_ref(step->lesson),
                           .free_data = (GDestroyNotify)lesson_unref});
  }
}

static gboolean read_a_little(void *data)
{
  ReadingAhead *self = data;
  if (library_read_one_more(self->tutor->library))
    return G_SOURCE_CONTINUE;
  if (!self->knows_neighbours && self->tutor->step)
    read_neighbours(self->tutor);
  self->knows_neighbours = true;
  if (!self->highlighted)
    code_buffer_highlight(self->highlighted = code_buffer_new(""));
  self->worker = 0;
  return G_SOURCE_REMOVE;
}

static gboolean on_event(ReadingAhead *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  bool is_a_sign = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE || type == GDK_MOTION_NOTIFY ||
                   type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_BEGIN;
  if (is_a_sign && !self->worker)
    self->worker = g_idle_add_full(G_PRIORITY_LOW, read_a_little, self, NULL);
  return FALSE;
}

static void forget_neighbours(void *window, G_GNUC_UNUSED Changes changes)
{
  ((ReadingAhead *)g_object_get_data(window, "reading-ahead"))->knows_neighbours = false;
}

static void stop(ReadingAhead *self)
{
  g_clear_handle_id(&self->worker, g_source_remove);
  g_clear_object(&self->highlighted);
}

void reading_ahead_add(GtkWidget *window, Tutor *tutor)
{
  ReadingAhead *self = g_new(ReadingAhead, 1);
  *self = (ReadingAhead){.tutor = tutor};
  g_object_set_data_full(G_OBJECT(window), "reading-ahead", self, g_free);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(stop), self);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_LIBRARY, forget_neighbours, window);

  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(window, events);
}
