#include "ui/code/source-view.h"

#include "play/words/glossary.h"
#include "play/words/step-words.h"
#include "ui/code/code-questions.h"
#include "ui/code/helper-links.h"
#include "ui/code/margin-marks.h"
#include "ui/code/remark-marks.h"
#include "ui/shortcuts.h"
#include "workshop/writing/literals.h"
#include "workshop/writing/suggestions.h"

enum {
  /* The marks of a text longer than this take too long to be redone at each keystroke. */
  MOST_LINES_MARKED_AT_ONCE = 120,
  TYPING_PAUSE_MILLISECONDS = 250,
  SHOWING_MILLISECONDS = 50,
};

G_DECLARE_FINAL_TYPE(SourceView, source_view, REBOTE, SOURCE_VIEW, GtkSourceView)

struct _SourceView {
  GtkSourceView parent;
  Play *play;
  GtkWidget *numbers;
  MarginMarks *marks;
  guint marker; /* the idle that brings them up to date */
  int marked_width, marked_height;
  char *description; /* what is spoken ahead of them */
};

G_DEFINE_FINAL_TYPE(SourceView, source_view, GTK_SOURCE_TYPE_VIEW)

CodeBuffer *source_view_buffer(GtkWidget *view)
{
  return REBOTE_CODE_BUFFER(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)));
}

bool plays_a_game(const Play *play)
{
  return play->scene && scene_is_game(play->scene);
}

GtkWidget *source_view_numbers(GtkWidget *view)
{
  return REBOTE_SOURCE_VIEW(view)->numbers;
}

bool is_cursor_in_view(GtkTextView *view)
{
  GtkTextIter cursor = code_buffer_cursor(source_view_buffer(GTK_WIDGET(view)));
  GdkRectangle letter;
  GdkRectangle visible;
  gtk_text_view_get_iter_location(view, &cursor, &letter);
  gtk_text_view_get_visible_rect(view, &visible);
  return letter.y >= visible.y && letter.y < visible.y + visible.height;
}

static GtkSourceGutter *gutter_of(void *view)
{
  return gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT);
}

void source_view_let_go(void *view)
{
  GtkWidget *gutter = GTK_WIDGET(gutter_of(view));
  for (GtkWidget *child; (child = gtk_widget_get_first_child(gutter));)
    gtk_source_gutter_remove(gutter_of(view), GTK_SOURCE_GUTTER_RENDERER(child));
  /* In GtkSourceView 5.6 a gutter frees the lines that it last drew only as it next draws. */
  g_autoptr(GtkSnapshot) nothing = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(gutter)->snapshot(gutter, nothing);
  g_object_run_dispose(view);
  g_object_unref(view);
}

static void describe(SourceView *self)
{
  g_autofree char *marks = self->play->following.track || self->play->answer.asked != ASKED_NOTHING
                             ? step_aloud(self->play)
                             : margin_marks_aloud(self->marks);
  g_autofree char *text = g_strjoin(" ", self->description ? self->description : "", marks, NULL);
  set_spoken_description(GTK_WIDGET(self), g_strstrip(text));
}

void source_view_describe(GtkWidget *view, const char *description)
{
  SourceView *self = REBOTE_SOURCE_VIEW(view);
  g_free(self->description);
  self->description = g_strdup(description);
  describe(self);
}

static gboolean mark(void *data)
{
  SourceView *self = data;
  self->marker = 0;
  if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
    margin_marks_update(self->marks);
    gtk_widget_queue_draw(self->numbers);
    describe(self);
  }
  return G_SOURCE_REMOVE;
}

/* Once the page has given the view its text, and yet before the next frame. */
static void mark_soon(SourceView *self)
{
  bool stays_blank =
    !self->marks || (self->play->clock.playing && margin_marks_are_blank(self->marks));
  if (!self->marker && !stays_blank)
    self->marker = g_idle_add_full(G_PRIORITY_HIGH_IDLE, mark, self, NULL);
}

static void mark_after(SourceView *self, guint milliseconds)
{
  if (!self->marks || self->play->clock.playing)
    return;
  margin_marks_hide_notes(self->marks);
  g_clear_handle_id(&self->marker, g_source_remove);
  self->marker = g_timeout_add(milliseconds, mark, self);
}

/* Following a new game's start can take a frame by itself, so its code is shown first. */
static void on_play_changed(void *self, Changes changes)
{
  if (changes & CHANGED_PIECE)
    mark_after(self, SHOWING_MILLISECONDS);
  mark_soon(self);
}

static void on_text_changed(SourceView *self)
{
  int lines = gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self)));
  set_style(self->numbers, "hundreds", lines >= 100);
  if (lines > MOST_LINES_MARKED_AT_ONCE)
    mark_after(self, TYPING_PAUSE_MILLISECONDS);
  mark_soon(self);
}

static void follow_buffer(SourceView *self)
{
  if (!self->marks)
    return;
  CodeBuffer *buffer = source_view_buffer(GTK_WIDGET(self));
  g_signal_handlers_disconnect_by_func(buffer, on_text_changed, self);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(on_text_changed), self, G_CONNECT_SWAPPED);
  /* A buffer that was put away while paused still has its marks. */
  margin_marks_clear(self->marks);
  on_text_changed(self);
}

static void source_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SourceView *self = REBOTE_SOURCE_VIEW(widget);
  GTK_WIDGET_CLASS(source_view_parent_class)->size_allocate(widget, width, height, baseline);
  if (width != self->marked_width || (height != self->marked_height && self->play->following.track))
    mark_soon(self);
  self->marked_width = width;
  self->marked_height = height;
}

static void source_view_snapshot_layer(GtkTextView *view, GtkTextViewLayer layer,
                                       GtkSnapshot *snapshot)
{
  GTK_TEXT_VIEW_CLASS(source_view_parent_class)->snapshot_layer(view, layer, snapshot);
  if (layer != GTK_TEXT_VIEW_LAYER_ABOVE_TEXT)
    return;
  margin_marks_draw(REBOTE_SOURCE_VIEW(view)->marks, snapshot);
  g_signal_emit_by_name(view, "draw-over", snapshot);
}

static void on_pointer_moved(GtkTextView *view, double x, double y)
{
  GtkTextIter place;
  const char *name = NULL;
  g_signal_emit_by_name(view, "pointer-name", x, y, &name);
  if (!name)
    name = letter_at_pointer(view, x, y, &place) && is_on_helper_link(&place) ? "pointer" : "text";
  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(view));
  if (!cursor || g_strcmp0(gdk_cursor_get_name(cursor), name) != 0)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(view), name);
}

static void on_click_ended(SourceView *self, G_GNUC_UNUSED int clicks, double x, double y)
{
  margin_marks_step_to(self->marks, margin_marks_line_at(self->marks, x, y));
}

static char *meaning_of_name(const Play *play, const GtkTextIter *place)
{
  const Track *track = play->following.track;
  const Outline *outline = code_buffer_outline(REBOTE_CODE_BUFFER(gtk_text_iter_get_buffer(place)));
  size_t byte = code_buffer_byte_of(place);
  if (plays_a_game(play))
    return game_explain(outline, (int)byte);
  return glossary_explain(&play->piece, track ? &track->part_way : &play_first_shown(play)->now,
                          outline->text, byte);
}

static char *meaning_at(GtkWidget *view, const Play *play, const GtkTextIter *place)
{
  WrittenNumber number;
  if (plays_a_game(play) && gtk_text_view_get_editable(GTK_TEXT_VIEW(view)) &&
      number_at(code_buffer_outline(source_view_buffer(view)), (int)code_buffer_byte_of(place),
                &number))
    return g_strdup(
      _("To change this number, drag it with Ctrl held, or press Alt+↑ or Alt+↓ on it."));
  g_autofree char *value = value_at_place(play, place);
  g_autofree char *meaning = meaning_of_name(play, place);
  const char *link =
    meaning && is_on_helper_link(place) ? _("A click, or F12, opens its code.") : NULL;
  if (value)
    return g_strjoin("\n", value, meaning, link, NULL);
  return meaning ? g_strjoin("\n", meaning, link, NULL) : NULL;
}

static gboolean explain_at_pointer(GtkTextView *view, int x, int y,
                                   G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip,
                                   Play *play)
{
  GtkTextIter place;
  MarginMarks *marks = REBOTE_SOURCE_VIEW(view)->marks;
  const char *note = margin_marks_line_aloud(marks, margin_marks_line_at(marks, x, y));
  if (note) {
    g_autofree char *text = g_strjoin("\n", note, _("A click works this line out."), NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
  }
  if (!letter_at_pointer(view, x, y, &place))
    return FALSE;
  g_autofree char *meaning = meaning_at(GTK_WIDGET(view), play, &place);
  gtk_tooltip_set_text(tooltip, meaning);
  return meaning != NULL;
}

static gboolean explain_at_cursor(GtkWidget *view, G_GNUC_UNUSED GVariant *arguments, void *play)
{
  GtkTextIter place = code_buffer_cursor(source_view_buffer(view));
  g_autofree char *meaning = meaning_at(view, play, &place);
  const char *note =
    margin_marks_line_aloud(REBOTE_SOURCE_VIEW(view)->marks, gtk_text_iter_get_line(&place));
  /* Moving by words leaves the cursor just after a name. */
  if (!meaning && gtk_text_iter_backward_char(&place))
    meaning = meaning_at(view, play, &place);
  if (!meaning)
    meaning = g_strdup(note);
  toast(view, "%s", meaning ? meaning : _("Put the cursor on a name first"));
  return TRUE;
}

static void source_view_dispose(GObject *object)
{
  SourceView *view = REBOTE_SOURCE_VIEW(object);
  if (view->play)
    g_signal_handlers_disconnect_by_data(view, view->play);
  g_clear_handle_id(&view->marker, g_source_remove);
  g_clear_pointer(&view->marks, margin_marks_free);
  g_clear_pointer(&view->description, g_free);
  g_clear_object(&view->play);
  G_OBJECT_CLASS(source_view_parent_class)->dispose(object);
}

static void source_view_class_init(SourceViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = source_view_dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = source_view_size_allocate;
  GTK_TEXT_VIEW_CLASS(class)->snapshot_layer = source_view_snapshot_layer;
  g_signal_new("draw-over", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("pointer-name", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_POINTER, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void source_view_init(G_GNUC_UNUSED SourceView *self)
{
}

static void add_marks(SourceView *self)
{
  self->marks = margin_marks_new(GTK_TEXT_VIEW(self), self->play);
  play_observe(self->play,
               CHANGED_WORDS | CHANGED_RULES | CHANGED_TICK | CHANGED_CLOCK | CHANGED_SUSPENSE |
                 CHANGED_LINE,
               on_play_changed, self);
  g_signal_connect(self, "map", G_CALLBACK(mark_soon), NULL);
  g_signal_connect(self, "notify::buffer", G_CALLBACK(follow_buffer), NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(mark_soon),
                          self, G_CONNECT_SWAPPED);
  follow_buffer(self);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_click_ended), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

static void complete_only_if_editable(GtkTextView *view)
{
  if (!gtk_text_view_get_editable(view))
    g_signal_stop_emission_by_name(view, "show-completion");
}

GtkWidget *source_view_new(Play *play, CodeBuffer *buffer)
{
  GtkWidget *view =
    g_object_new(source_view_get_type(), "buffer", buffer, "monospace", TRUE, "wrap-mode",
                 GTK_WRAP_WORD_CHAR, "has-tooltip", TRUE, "left-margin", 8, "top-margin", 4,
                 "bottom-margin", 8, "indent", -32, NULL);
  REBOTE_SOURCE_VIEW(view)->play = g_object_ref(play);
  REBOTE_SOURCE_VIEW(view)->numbers = GTK_WIDGET(line_numbers_new(play));
  gtk_source_gutter_insert(gutter_of(view), GTK_SOURCE_GUTTER_RENDERER(source_view_numbers(view)),
                           0);
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_pointer_moved), view);
  gtk_widget_add_controller(view, motion);
  g_signal_connect(view, "query-tooltip", G_CALLBACK(explain_at_pointer), play);
  g_signal_connect(view, "show-completion", G_CALLBACK(complete_only_if_editable), NULL);
  shortcut_add(view, GTK_SHORTCUT_SCOPE_LOCAL, "F2", explain_at_cursor, play);
  helper_links_add(GTK_TEXT_VIEW(view), play);
  code_questions_add(GTK_TEXT_VIEW(view), play);
  add_marks(REBOTE_SOURCE_VIEW(view));
  return styled(view, "code");
}
