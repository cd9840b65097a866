#include "ui/getting-ready.h"

#include "edited/edited.h"
#include "game/scene.h"
#include "lesson/trial.h"
#include "platform/display/memory.h"
#include "tutor/steps.h"
#include "ui/backstage.h"
#include "ui/code/code-buffer.h"
#include "ui/font-loading.h"
#include "ui/workshop/workshop-window.h"

enum {
  /* A pointer that only passes over a step's button sets nothing going. */
  LINGERING_MILLISECONDS = 80,
};

typedef struct {
  Window *window;
  guint worker, lingerer;
  Step *expected;          /* whose button has just got the pointer or the focus */
  CodeBuffer *highlighted; /* GtkSourceView keeps a grammar only while some buffer uses it */
  bool knows_neighbours;
  int fonts_loaded, parts_measured;
  const Step *class_step; /* the last that was got ready. It is only compared */
} GettingReady;

/* What this works out is kept: the lesson in full, its question's answer, and its game compiled. */
static void *start_unseen(void *data)
{
  const Step *step = step_in_full(data, NULL);
  if (step && step->question)
    trial_question(step, &(Truth){0}, NULL);
  if (step && scene_is_game(step->machine.scene)) {
    Track *track = track_new(step_piece_of(step, VERSION_BUGGY), VERSION_BUGGY, NULL);
    track_go(track, 0, NULL);
    track_free(track);
    if (step->exercise)
      edited_rule_check(step->exercise->start, NULL, NULL);
  }
  return NULL;
}

static Step *with_its_lesson(const Step *step)
{
  lesson_ref(step->lesson);
  return (Step *)step;
}

static void let_go_of_lesson(void *step)
{
  lesson_unref((Lesson *)((const Step *)step)->lesson);
}

static void get_step_ready(const Step *step)
{
  if (!step || !(step->lesson->is_outline || step->question || scene_is_game(step->machine.scene)))
    return;
  backstage_do(
    (Chore){.work = start_unseen, .data = with_its_lesson(step), .free_data = let_go_of_lesson});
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

static bool load_font(GettingReady *self)
{
  bool had_one = font_load(GTK_WIDGET(self->window->step_page->layout), self->fonts_loaded);
  self->fonts_loaded += had_one;
  return had_one;
}

/* This works out the styles of a page that has not been shown yet. */
static bool measure_page(GettingReady *self)
{
  const Window *window = self->window;
  GtkWidget *parts[] = {GTK_WIDGET(window->step_page->layout),
                        GTK_WIDGET(window->workshop_page->split),
                        gtk_widget_get_first_child(window->workshop_header)};
  if (self->parts_measured == G_N_ELEMENTS(parts))
    return false;
  gtk_widget_get_preferred_size(parts[self->parts_measured++], NULL, &(GtkRequisition){0});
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
      code_pane_make_editor(window->step_page->code_pane) || load_font(self) ||
      window_make_workshop(window) || measure_page(self) || get_class_ready(self))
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

static GettingReady *getting_ready_of(void *window)
{
  return g_object_get_data(window, "getting-ready");
}

static void forget_expected(GettingReady *self)
{
  g_clear_handle_id(&self->lingerer, g_source_remove);
  g_clear_pointer(&self->expected, let_go_of_lesson);
}

static void get_expected_ready(void *data)
{
  GettingReady *self = data;
  get_step_ready(self->expected);
  forget_expected(self);
}

static void on_button_state(GtkWidget *button, GtkStateFlags before)
{
  GtkStateFlags gained = gtk_widget_get_state_flags(button) & ~before;
  if (!(gained & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_VISIBLE)) ||
      !gtk_widget_get_mapped(button))
    return;
  GettingReady *self = getting_ready_of(gtk_widget_get_ancestor(button, window_get_type()));
  forget_expected(self);
  self->expected = with_its_lesson(g_object_get_data(G_OBJECT(button), "step"));
  self->lingerer = g_timeout_add_once(LINGERING_MILLISECONDS, get_expected_ready, self);
}

void getting_ready_for_button(GtkWidget *button, const Step *step)
{
  if (!g_object_get_data(G_OBJECT(button), "step"))
    g_signal_connect(button, "state-flags-changed", G_CALLBACK(on_button_state), NULL);
  g_object_set_data_full(G_OBJECT(button), "step", with_its_lesson(step), let_go_of_lesson);
}

static void forget_neighbours(void *window, G_GNUC_UNUSED Changes changes)
{
  getting_ready_of(window)->knows_neighbours = false;
}

static void stop(GettingReady *self)
{
  g_clear_handle_id(&self->worker, g_source_remove);
  forget_expected(self);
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
