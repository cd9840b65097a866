#include "ui/getting-ready.h"

#include "game/scene.h"
#include "platform/display/memory.h"
#include "tutor/steps.h"
#include "ui/backstage.h"
#include "ui/code/code-buffer.h"
#include "ui/workshop/workshop-window.h"

typedef struct {
  Window *window;
  guint worker;
  CodeBuffer *highlighted; /* GtkSourceView keeps a grammar only while some buffer uses it */
  bool knows_neighbours, has_measured;
  const Step *class_step; /* the last that was got ready. It is only compared */
} GettingReady;

/* This reads its lesson in full, and compiles its game. Both are kept. */
static void *start_unseen(void *data)
{
  const Step *step = step_in_full(data, NULL);
  if (step && scene_is_game(step->machine.scene)) {
    Track *track = track_new(step_piece(step), VERSION_BUGGY, NULL);
    track_go(track, 0, NULL);
    track_free(track);
  }
  return NULL;
}

static void let_go_of_lesson(void *step)
{
  lesson_unref((Lesson *)((const Step *)step)->lesson);
}

static void get_step_ready(const Step *step)
{
  if (!step || !(step->lesson->is_outline || scene_is_game(step->machine.scene)))
    return;
  lesson_ref(step->lesson);
  backstage_do((Chore){.work = start_unseen, .data = (Step *)step, .free_data = let_go_of_lesson});
}

static bool read_lessons(GettingReady *self)
{
  Tutor *tutor = self->window->tutor;
  if (library_read_one_more(tutor->library))
    return true;
  if (!self->knows_neighbours && tutor->step) {
    get_step_ready(tutor_neighbour(tutor, 1));
    get_step_ready(tutor_neighbour(tutor, -1));
  }
  self->knows_neighbours = true;
  return false;
}

static bool read_grammar(GettingReady *self)
{
  if (self->highlighted)
    return false;
  self->highlighted = code_buffer_new("");
  code_buffer_highlight(self->highlighted);
  return true;
}

/* This loads its styles and fonts, if the window opened on another page. */
static bool measure_step_page(GettingReady *self)
{
  if (self->has_measured)
    return false;
  self->has_measured = true;
  GtkWidget *panes = adw_bin_get_child(ADW_BIN(self->window->step_page));
  gtk_widget_get_preferred_size(panes, NULL, &(GtkRequisition){0});
  return true;
}

static bool get_class_ready(GettingReady *self)
{
  ClassPage *page = self->window->class_page;
  if (!page || page->step < 0)
    return false;
  const Step *chosen = class_step(page->class, page->step);
  if (chosen != self->class_step)
    get_step_ready(chosen);
  self->class_step = chosen;
  for (ClassView view = 0; view < VIEW_COUNT; view++)
    if (class_page_get_ready(page, view))
      return true;
  return false;
}

/* One thing at a time, each shorter than a frame. They say whether they had anything to do. */
static gboolean do_a_little(void *data)
{
  GettingReady *self = data;
  Window *window = self->window;
  if (read_lessons(self) || read_grammar(self) ||
      code_pane_make_editor(window->step_page->code_pane) || measure_step_page(self) ||
      window_make_workshop(window) || get_class_ready(self))
    return G_SOURCE_CONTINUE;
  memory_keep_frame_buffers(gtk_native_get_surface(GTK_NATIVE(window)));
  self->worker = 0;
  return G_SOURCE_REMOVE;
}

static gboolean on_event(GettingReady *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  bool is_a_sign = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE || type == GDK_MOTION_NOTIFY ||
                   type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_BEGIN;
  if (is_a_sign && !self->worker)
    self->worker = g_idle_add_full(G_PRIORITY_LOW, do_a_little, self, NULL);
  return FALSE;
}

static void forget_neighbours(void *window, G_GNUC_UNUSED Changes changes)
{
  ((GettingReady *)g_object_get_data(window, "getting-ready"))->knows_neighbours = false;
}

static void stop(GettingReady *self)
{
  g_clear_handle_id(&self->worker, g_source_remove);
  g_clear_object(&self->highlighted);
}

void getting_ready_add(Window *window)
{
  GettingReady *self = g_new(GettingReady, 1);
  *self = (GettingReady){.window = window};
  g_object_set_data_full(G_OBJECT(window), "getting-ready", self, g_free);
  g_signal_connect_swapped(window, "unrealize", G_CALLBACK(stop), self);
  play_observe(window->tutor->play, CHANGED_WORDS | CHANGED_LIBRARY, forget_neighbours, window);

  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(window), events);
}
