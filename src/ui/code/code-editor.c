#include "ui/code/code-editor.h"

#include "play/clock.h"
#include "ui/code/completion.h"
#include "ui/code/remark-list.h"
#include "ui/code/remark-marks.h"
#include "ui/code/source-scroller.h"
#include "ui/editing-aids/auto-indent.h"
#include "ui/editing-aids/call-hint.h"
#include "ui/editing-aids/chips.h"
#include "ui/editing-aids/commands.h"
#include "ui/editing-aids/find-bar.h"
#include "ui/shortcuts.h"

#include <string.h>

enum {
  /* Long enough not to try every half-typed word. */
  TYPING_PAUSE_MILLISECONDS = 300,
  /* Long enough for a beginner to find a key. */
  GOOD_WHILE_MILLISECONDS = 4000,
};

struct _CodeEditor {
  GtkBox parent;
  GtkTextView *view;
  Play *play;
  RemarkList *list;
  Remarks remarks, shown;
  Remark old_mistake;     /* the last that was shown, while the text has had one ever since */
  bool remarks_are_stale; /* the text has changed since */
  int typing_line;        /* or 0 */
  guint pause_timer, good_while_timer;
  bool updating;
};

G_DEFINE_FINAL_TYPE(CodeEditor, code_editor, GTK_TYPE_BOX)

static CodeBuffer *buffer_of(const CodeEditor *editor)
{
  return source_view_buffer(GTK_WIDGET(editor->view));
}

Play *code_editor_play(CodeEditor *editor)
{
  return editor->play;
}

GtkTextView *code_editor_view(CodeEditor *editor)
{
  return editor->view;
}

CodeBuffer *code_editor_buffer(CodeEditor *editor)
{
  return buffer_of(editor);
}

static int cursor_line(const CodeEditor *editor)
{
  GtkTextIter cursor = code_buffer_cursor(buffer_of(editor));
  return code_buffer_line_of(&cursor);
}

static bool was_on_show(const CodeEditor *editor, const Remark *remark)
{
  bool is_known = g_str_equal(editor->old_mistake.text, remark->text);
  for (int i = 0; i < editor->shown.warning_count; i++)
    is_known |= g_str_equal(editor->shown.warnings[i].text, remark->text);
  return is_known;
}

/* One that was there before is not the fault of the line being typed, and must not seem mended. */
static bool must_wait(const CodeEditor *editor, const Remark *remark)
{
  return editor->typing_line > 0 && remark->line >= editor->typing_line &&
         (remark->line == editor->typing_line || !was_on_show(editor, remark));
}

static bool remarks_match(const Remark *a, const Remark *b)
{
  return a->line == b->line && a->span.start == b->span.start && a->span.end == b->span.end &&
         g_str_equal(a->text, b->text);
}

static bool is_shown(const CodeEditor *editor, const Remarks *remarks)
{
  bool same = remarks->warning_count == editor->shown.warning_count &&
              remarks_match(&remarks->mistake, &editor->shown.mistake);
  for (int i = 0; same && i < remarks->warning_count; i++)
    same = remarks_match(&remarks->warnings[i], &editor->shown.warnings[i]);
  return same;
}

static void keep_cursor_in_view(GtkWidget *widget)
{
  GtkTextView *view = GTK_TEXT_VIEW(widget);
  gtk_text_view_scroll_mark_onscreen(view,
                                     gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view)));
}

static void show_remarks(CodeEditor *editor)
{
  const Remarks *all = &editor->remarks;
  Remarks ripe = {.mistake = must_wait(editor, &all->mistake) ? (Remark){0} : all->mistake};
  for (int i = 0; i < all->warning_count; i++)
    if (!must_wait(editor, &all->warnings[i]))
      ripe.warnings[ripe.warning_count++] = all->warnings[i];
  if (ripe.mistake.line > 0 || all->mistake.line == 0)
    editor->old_mistake = ripe.mistake;
  remarks_mark(buffer_of(editor), &ripe);
  gtk_widget_queue_draw(source_view_numbers(GTK_WIDGET(editor->view)));
  if (is_shown(editor, &ripe))
    return;

  g_autofree char *source = code_buffer_text(buffer_of(editor));
  editor->shown = ripe;
  /* The list takes its room from the view. */
  if (gtk_widget_is_focus(GTK_WIDGET(editor->view)) && is_cursor_in_view(editor->view))
    after_next_frame(GTK_WIDGET(editor->view), keep_cursor_in_view);
  remark_list_show(editor->list, &ripe, source);
  source_view_describe(GTK_WIDGET(editor->view), remark_list_in_words(editor->list));
}

void code_editor_set_remarks(CodeEditor *editor, const Remarks *remarks)
{
  editor->remarks = *remarks;
  editor->remarks_are_stale = false;
  show_remarks(editor);
}

void code_editor_end_typing(CodeEditor *editor)
{
  g_clear_handle_id(&editor->good_while_timer, g_source_remove);
  if (editor->typing_line == 0)
    return;
  editor->typing_line = 0;
  if (!editor->remarks_are_stale)
    show_remarks(editor);
}

static void on_good_while_passed(void *data)
{
  CodeEditor *editor = data;
  editor->good_while_timer = 0;
  code_editor_end_typing(editor);
}

static void on_typing_paused(void *data)
{
  CodeEditor *editor = data;
  editor->pause_timer = 0;
  g_signal_emit_by_name(editor, "paused");
}

static GtkTextTag *added_tag(CodeBuffer *code)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(code);
  GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "added");
  GdkRGBA green = {0.18F, 0.76F, 0.49F, 0.16F};
  return tag
           ? tag
           : gtk_text_buffer_create_tag(buffer, "added", "paragraph-background-rgba", &green, NULL);
}

static void on_typed(CodeEditor *editor, CodeBuffer *buffer)
{
  code_buffer_clear_tag(buffer, added_tag(buffer));
  editor->remarks_are_stale = true;
  if (editor->updating)
    return;
  editor->typing_line = cursor_line(editor);
  g_autofree char *text = code_buffer_text(buffer);
  g_signal_emit_by_name(editor, "typed", text);
  g_clear_handle_id(&editor->pause_timer, g_source_remove);
  g_clear_handle_id(&editor->good_while_timer, g_source_remove);
  editor->pause_timer = g_timeout_add_once(TYPING_PAUSE_MILLISECONDS, on_typing_paused, editor);
  editor->good_while_timer =
    g_timeout_add_once(GOOD_WHILE_MILLISECONDS, on_good_while_passed, editor);
}

/* What is kept and compiled has no \r, so each remark would be a byte further out on each line. */
static void drop_returns(CodeEditor *editor, GtkTextIter *place, const char *text, int length,
                         GtkTextBuffer *buffer)
{
  if (editor->updating || !memchr(text, '\r', (size_t)length))
    return;
  g_autoptr(GString) plain = g_string_new_len(text, length);
  g_string_replace(plain, "\r\n", "\n", 0);
  g_string_replace(plain, "\r", "\n", 0);
  g_signal_stop_emission_by_name(buffer, "insert-text");
  gtk_text_buffer_insert(buffer, place, plain->str, -1);
}

static void on_cursor_moved(CodeEditor *editor)
{
  if (editor->typing_line > 0 && cursor_line(editor) != editor->typing_line)
    code_editor_end_typing(editor);
}

static void on_focus_changed(CodeEditor *editor)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(editor)) && !gtk_widget_is_focus(GTK_WIDGET(editor->view)))
    code_editor_end_typing(editor);
}

static void go_to_cursor(CodeEditor *editor)
{
  gtk_widget_grab_focus(GTK_WIDGET(editor->view));
  keep_cursor_in_view(GTK_WIDGET(editor->view));
}

void code_editor_go_to(CodeEditor *editor, Span span)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(buffer_of(editor));
  GtkTextIter start = code_buffer_at_byte(buffer_of(editor), span.start);
  GtkTextIter end = code_buffer_at_byte(buffer_of(editor), span.end);
  gtk_text_buffer_select_range(buffer, &start, &end);
  gtk_widget_grab_focus(GTK_WIDGET(editor->view));
  gtk_text_view_scroll_to_mark(editor->view, gtk_text_buffer_get_insert(buffer), 0.25, FALSE, 0, 0);
}

void code_editor_go_to_line(CodeEditor *editor, int line)
{
  GtkTextIter start = code_buffer_at_line(buffer_of(editor), line);
  int byte = (int)code_buffer_byte_of(&start);
  code_editor_go_to(editor, (Span){byte, byte});
}

static void go_to_remark(CodeEditor *editor, const Remark *remark)
{
  GtkTextIter start;
  GtkTextIter end;
  remark_bounds(buffer_of(editor), remark, &start, &end);
  if (remark->line > 0)
    gtk_text_buffer_place_cursor(gtk_text_view_get_buffer(editor->view), &end);
  go_to_cursor(editor);
}

/* A completion keeps marks in its buffer, even while hidden. Blocking it is what ends it. */
static void allow_completion(CodeEditor *editor, bool allowed)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(editor->view));
  if (allowed)
    gtk_source_completion_unblock_interactive(completion);
  else
    gtk_source_completion_block_interactive(completion);
}

static void try_now(CodeEditor *editor)
{
  code_editor_end_typing(editor);
  if (editor->pause_timer) {
    g_source_remove(editor->pause_timer);
    on_typing_paused(editor);
  }
}

void code_editor_apply(CodeEditor *editor, const Edits *edits)
{
  allow_completion(editor, false);
  code_buffer_apply(buffer_of(editor), edits);
  allow_completion(editor, true);
  try_now(editor);
}

void code_editor_replace(CodeEditor *editor, Span span, const char *text)
{
  g_autoptr(Edits) edits = edits_new();
  edits_add(edits, span, "%s", text);
  code_editor_apply(editor, edits);
}

bool code_editor_add(CodeEditor *editor, const Edits *edits, const GError *why_not)
{
  if (!edits) {
    toast(GTK_WIDGET(editor), "%s", why_not->message);
    return false;
  }
  adw_toast_set_timeout(
    toast(GTK_WIDGET(editor), "%s", _("The new lines are tinted green. Ctrl+Z takes them out.")),
    2);
  /* On the old input, a game that gains lives may have lost them all already. */
  play_restart(editor->play);
  CodeBuffer *buffer = buffer_of(editor);
  code_editor_apply(editor, edits);
  Span longest = {0};
  int shift = 0;
  for (guint i = 0; i < edits->len; i++) {
    const TextEdit *edit = &g_array_index(edits, TextEdit, i);
    int length = (int)strlen(edit->text);
    Span added = {edit->span.start + shift, edit->span.start + shift + length};
    GtkTextIter start = code_buffer_at_byte(buffer, added.start);
    GtkTextIter end = code_buffer_at_byte(buffer, added.end);
    gtk_text_buffer_apply_tag(GTK_TEXT_BUFFER(buffer), added_tag(buffer), &start, &end);
    longest = length > longest.end - longest.start ? added : longest;
    shift += length;
  }
  code_editor_go_to(editor, (Span){longest.start, longest.start});
  return true;
}

static gboolean discard_popover(void *popover)
{
  if (gtk_widget_get_parent(popover))
    gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

static void on_popover_closed(GtkPopover *popover, CodeEditor *editor)
{
  gtk_widget_grab_focus(GTK_WIDGET(editor->view));
  /* Ahead of GTK's timer for tooltips, which would ask where the pointer is on it. */
  g_idle_add_full(G_PRIORITY_HIGH, discard_popover, g_object_ref(popover), g_object_unref);
}

void code_editor_pop_up(CodeEditor *editor, GtkPopover *popover, int byte)
{
  GtkTextIter place = code_buffer_at_byte(buffer_of(editor), byte);
  GdkRectangle letter;
  gtk_text_view_get_iter_location(editor->view, &place, &letter);
  gtk_text_view_buffer_to_window_coords(editor->view, GTK_TEXT_WINDOW_WIDGET, letter.x, letter.y,
                                        &letter.x, &letter.y);
  letter.y = CLAMP(letter.y, 0, gtk_widget_get_height(GTK_WIDGET(editor->view)));
  letter.width = 1;
  gtk_widget_set_parent(GTK_WIDGET(popover), GTK_WIDGET(editor));
  gtk_popover_set_pointing_to(popover, &letter);
  gtk_popover_set_has_arrow(popover, FALSE);
  g_signal_connect_object(popover, "closed", G_CALLBACK(on_popover_closed), editor, 0);
  gtk_popover_popup(popover);
}

static void apply_cure(CodeEditor *editor, const Remark *remark)
{
  Cure cure = remark->cure;
  if (!editor->remarks_are_stale) {
    GtkTextIter end = code_buffer_at_byte(buffer_of(editor), cure.replaced.end);
    gtk_text_buffer_place_cursor(GTK_TEXT_BUFFER(buffer_of(editor)), &end);
    code_editor_replace(editor, cure.replaced, cure.text);
  }
  go_to_cursor(editor);
  try_now(editor);
}

/* A cure is never applied unseen: while it is waiting, the key only shows it. */
static gboolean on_cure_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                            G_GNUC_UNUSED void *data)
{
  CodeEditor *editor = REBOTE_CODE_EDITOR(widget);
  const Remark *curable = remark_list_curable(editor->list, cursor_line(editor));
  if (curable) {
    Remark remark = *curable;
    apply_cure(editor, &remark);
  } else {
    try_now(editor);
  }
  return TRUE;
}

void code_editor_show(CodeEditor *editor, CodeBuffer *buffer)
{
  CodeBuffer *last = buffer_of(editor);
  if (last == buffer)
    return;
  g_signal_handlers_disconnect_by_data(last, editor);
  g_signal_connect_object(buffer, "insert-text", G_CALLBACK(drop_returns), editor,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "edited", G_CALLBACK(on_typed), editor, G_CONNECT_SWAPPED);
  g_signal_connect_object(buffer, "mark-set", G_CALLBACK(on_cursor_moved), editor,
                          G_CONNECT_SWAPPED);
  code_buffer_highlight(buffer);
  auto_indent_add(buffer);
  allow_completion(editor, false);
  gtk_text_view_set_buffer(editor->view, GTK_TEXT_BUFFER(buffer));
  allow_completion(editor, true);
  editor->typing_line = 0;
  code_editor_set_remarks(editor, &(Remarks){0});
}

void code_editor_set_text(CodeEditor *editor, const char *text)
{
  g_autofree char *old = code_buffer_text(buffer_of(editor));
  if (g_str_equal(old, text))
    return;
  editor->updating = true;
  editor->typing_line = 0;
  allow_completion(editor, false);
  code_buffer_set_text(buffer_of(editor), text);
  allow_completion(editor, true);
  editor->updating = false;
}

static gboolean code_editor_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(REBOTE_CODE_EDITOR(widget)->view));
}

static void code_editor_dispose(GObject *object)
{
  CodeEditor *editor = REBOTE_CODE_EDITOR(object);
  g_clear_handle_id(&editor->pause_timer, g_source_remove);
  g_clear_handle_id(&editor->good_while_timer, g_source_remove);
  editor->typing_line = 0;
  G_OBJECT_CLASS(code_editor_parent_class)->dispose(object);
  g_clear_pointer(&editor->view, source_view_let_go);
}

static void code_editor_class_init(CodeEditorClass *class)
{
  G_OBJECT_CLASS(class)->dispose = code_editor_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = code_editor_grab_focus;
  g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new("paused", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("help", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
               g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

static void code_editor_init(G_GNUC_UNUSED CodeEditor *self)
{
}

GtkWidget *code_editor_new(Play *play)
{
  g_autoptr(CodeBuffer) empty = code_buffer_new("");
  GtkWidget *view = named(source_view_new(play, empty), N_("Your code"));
  /* Tab leaves the editor, as it leaves everything else; new lines indent themselves. */
  g_object_set(view, "indent-width", 2, "insert-spaces-instead-of-tabs", TRUE, "smart-backspace",
               TRUE, "accepts-tab", FALSE, "indent-on-tab", FALSE, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
  g_autoptr(GtkSourceCompletionProvider) provider = completion_new(play);
  g_object_set(completion, "show-icons", FALSE, NULL);
  gtk_source_completion_add_provider(completion, provider);

  GtkWidget *column = column_of_type(code_editor_get_type(), 0);
  CodeEditor *editor = REBOTE_CODE_EDITOR(column);
  editor->view = g_object_ref(GTK_TEXT_VIEW(view));
  editor->play = play;
  editor->list = REBOTE_REMARK_LIST(remark_list_new());
  GtkWidget *find_bar = find_bar_new(editor);
  gtk_box_append(GTK_BOX(column), with_call_hint(editor, source_scroller_new(view)));
  gtk_box_append(GTK_BOX(column), find_bar);
  gtk_box_append(GTK_BOX(column),
                 scrolling_if_it_must(styled(GTK_WIDGET(editor->list), "remarks")));
  editing_commands_add(editor, find_bar);
  chips_add(editor);
  g_signal_connect_swapped(editor->list, "chosen", G_CALLBACK(go_to_remark), editor);
  g_signal_connect_swapped(editor->list, "cured", G_CALLBACK(apply_cure), editor);
  g_signal_connect_object(view, "notify::has-focus", G_CALLBACK(on_focus_changed), editor,
                          G_CONNECT_SWAPPED);
  /* Ahead of the view, to which any Enter is a new line. */
  gtk_event_controller_set_propagation_phase(
    shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "<Alt>Return|<Alt>KP_Enter", on_cure_key, NULL),
    GTK_PHASE_CAPTURE);
  return column;
}
