/* The learner's code for one feature, with what is wrong with it and the button that checks it. */
#include "tutor/editing.h"
#include "ui/code/code-pane.h"

enum {
  /* Long enough not to complain about every half-typed word. */
  TYPING_PAUSE_MILLISECONDS = 300,
};

/* The earlier versions count up from 0. */
enum {
  THE_ORIGINAL = -1,
  THE_FIX_THAT_PASSED = -2,
};

typedef struct {
  Tutor *tutor;
  int feature; /* or -1, while hidden */
  guint serial;
  GtkWidget *pane, *view, *status, *check, *versions;
  GtkTextBuffer *buffers[MAX_FEATURES]; /* one each, so that each has its own undo */
  guint timer;
  bool updating;
} Editor;

static const Draft *draft_of(const Editor *editor)
{
  return &editor->tutor->editing->drafts[editor->feature];
}

static gboolean on_typing_paused(void *data)
{
  Editor *editor = data;
  editor->timer = 0;
  tutor_try_drafts(editor->tutor);
  return G_SOURCE_REMOVE;
}

static void on_typed(Editor *editor, GtkTextBuffer *buffer)
{
  if (editor->updating || editor->feature < 0)
    return;
  g_autofree char *text = buffer_text(buffer);
  tutor_type(editor->tutor, editor->feature, text);
  g_clear_handle_id(&editor->timer, g_source_remove);
  editor->timer = g_timeout_add(TYPING_PAUSE_MILLISECONDS, on_typing_paused, editor);
}

static void drop_buffers(Editor *editor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_object(&editor->buffers[feature]);
  g_clear_handle_id(&editor->timer, g_source_remove);
}

static GtkTextBuffer *buffer_new(Editor *editor)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(source_buffer_new());
  highlight_as_c(buffer);
  gtk_text_buffer_create_tag(buffer, "fault", "paragraph-background", "rgba(224,27,36,0.18)",
                             "underline", PANGO_UNDERLINE_ERROR, NULL);
  gtk_text_buffer_begin_irreversible_action(buffer);
  gtk_text_buffer_set_text(buffer, draft_of(editor)->text, -1);
  gtk_text_buffer_end_irreversible_action(buffer);
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(buffer, &start, 2);
  gtk_text_buffer_place_cursor(buffer, &start);
  g_signal_connect_swapped(buffer, "changed", G_CALLBACK(on_typed), editor);
  return buffer;
}

/* A reset is made as an edit, so that Ctrl+Z takes it back. */
static void follow_draft(Editor *editor, GtkTextBuffer *buffer)
{
  g_autofree char *text = buffer_text(buffer);
  if (g_str_equal(text, draft_of(editor)->text))
    return;
  GtkTextIter start;
  GtkTextIter end;
  editor->updating = true;
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, draft_of(editor)->text, -1);
  gtk_text_buffer_end_user_action(buffer);
  editor->updating = false;
}

static void mark_fault(const Draft *draft, GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name(buffer, "fault", &start, &end);
  if (!draft->fault || draft->fault_line <= 0)
    return;
  gtk_text_buffer_get_iter_at_line(buffer, &start, draft->fault_line - 1);
  gtk_text_buffer_get_iter_at_line(buffer, &end, draft->fault_line);
  gtk_text_buffer_apply_tag_by_name(buffer, "fault", &start, &end);
}

static void show_status(Editor *editor)
{
  const Draft *draft = draft_of(editor);
  const Editing *editing = editor->tutor->editing;
  bool checkable = tutor_can_check(editor->tutor, editor->feature);
  CheckPhase check = checkable ? editing->check : CHECK_NONE;
  bool judged = check == CHECK_PASSED || check == CHECK_FAILED;
  bool unsaved = progress_is_unsaved(editor->tutor->progress);

  if (draft->fault && draft->fault_line > 0)
    label_set(editor->status, _("✗ Line %d: %s"), draft->fault_line, draft->fault);
  else if (judged)
    label_set(editor->status, "%s %s", check == CHECK_PASSED ? "✓" : "✗", editing->check_result);
  else if (draft->fault)
    label_set(editor->status, "✗ %s", draft->fault);
  else if (check != CHECK_NONE)
    label_set(editor->status, "%s", _("Checking…"));
  else if (unsaved)
    label_set(editor->status, "%s",
              _("Your code runs, but cannot be saved. Export your progress."));
  else
    label_set(editor->status, "%s", _("Your code runs as you type, and is saved."));
  set_style(editor->status, "error", draft->fault || check == CHECK_FAILED || (unsaved && !judged));
  set_style(editor->status, "success", check == CHECK_PASSED && !draft->fault);
  gtk_widget_set_visible(editor->check, checkable);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  Editor *editor = data;
  if (editor->feature < 0 || !draft_of(editor)->open)
    return;
  GtkTextBuffer *buffer = editor->buffers[editor->feature];
  follow_draft(editor, buffer);
  mark_fault(draft_of(editor), buffer);
  show_status(editor);
}

/* A completion keeps marks in its buffer, even while hidden. Blocking it is what ends it. */
static void show_buffer(Editor *editor, GtkTextBuffer *buffer)
{
  GtkTextView *view = GTK_TEXT_VIEW(editor->view);
  if (gtk_text_view_get_buffer(view) == buffer)
    return;
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
  gtk_source_completion_block_interactive(completion);
  gtk_text_view_set_buffer(view, buffer);
  gtk_source_completion_unblock_interactive(completion);
}

void editor_show(GtkWidget *widget, int feature)
{
  Editor *editor = state_of(widget);
  editor->feature = feature;
  gtk_widget_set_visible(widget, feature >= 0);
  if (editor->serial != editor->tutor->editing->serial)
    drop_buffers(editor);
  editor->serial = editor->tutor->editing->serial;
  if (feature < 0)
    return;
  if (!editor->buffers[feature])
    editor->buffers[feature] = buffer_new(editor);
  show_buffer(editor, editor->buffers[feature]);
  update(editor, 0);
}

void editor_focus(GtkWidget *widget)
{
  gtk_widget_grab_focus(((Editor *)state_of(widget))->view);
}

static GStrv older_versions(const Editor *editor)
{
  return progress_older_code(editor->tutor->progress, editor->tutor->step,
                             editing_filed_under(editor->tutor, editor->feature));
}

/* NULL if there is no such version. */
static char *text_of_version(const Editor *editor, int version)
{
  const Tutor *tutor = editor->tutor;
  if (version == THE_ORIGINAL)
    return g_strdup(editing_starts_from(tutor, editor->feature)->code->source);
  if (version == THE_FIX_THAT_PASSED && step_has_bug_in(tutor->step, editor->feature))
    return progress_passed_code(tutor->progress, tutor->step);
  g_auto(GStrv) older = older_versions(editor);
  return version >= 0 && version < (int)g_strv_length(older) ? g_strdup(older[version]) : NULL;
}

static void on_version(Editor *editor, GVariant *parameter)
{
  g_autofree char *text =
    editor->feature >= 0 ? text_of_version(editor, g_variant_get_int32(parameter)) : NULL;
  if (!text)
    return;
  tutor_replace_draft(editor->tutor, editor->feature, text);
  toast(editor->pane, "%s",
        _("What you had is kept among the versions, and Ctrl+Z brings it back"));
  gtk_widget_grab_focus(editor->view);
}

static void offer_version(GMenu *menu, const char *label, int version)
{
  g_autofree char *action = g_strdup_printf("editor.version(%d)", version);
  g_menu_append(menu, label, action);
}

static void fill_versions(GtkMenuButton *button, void *data)
{
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) older = older_versions(data);
  g_autofree char *passed = text_of_version(data, THE_FIX_THAT_PASSED);
  offer_version(menu, _("Start again from the original"), THE_ORIGINAL);
  if (passed)
    offer_version(menu, _("My fix that passed"), THE_FIX_THAT_PASSED);
  for (int i = (int)g_strv_length(older) - 1; i >= 0; i--) {
    g_autofree char *label = g_strdup_printf(_("Earlier version %d"), i + 1);
    offer_version(menu, label, i);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *editor_view_new(Tutor *tutor)
{
  GtkWidget *view = named(source_view_new(tutor), N_("Your code"));
  /* Tab leaves the editor, as it leaves everything else; new lines indent themselves. */
  g_object_set(view, "show-line-numbers", TRUE, "auto-indent", TRUE, "indent-width", 2,
               "insert-spaces-instead-of-tabs", TRUE, "smart-backspace", TRUE, "accepts-tab", FALSE,
               "indent-on-tab", FALSE, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
  g_autoptr(GtkSourceCompletionProvider) provider = completion_new(tutor);
  g_object_set(completion, "show-icons", FALSE, NULL);
  gtk_source_completion_add_provider(completion, provider);
  return view;
}

GtkWidget *editor_new(Tutor *tutor)
{
  GtkWidget *column = COLUMN(0, NULL);
  Editor *editor = STATE_OF(column, Editor);
  *editor = (Editor){
    .tutor = tutor,
    .feature = -1,
    .pane = column,
    .view = editor_view_new(tutor),
    .status = widened(paragraph("caption")),
    .check =
      centred(styled(button_for_action(N_("Check my fix"), "win.check"), "suggested-action")),
    .versions = centred(explained(gtk_menu_button_new(), N_("Reset, or go back to a version"))),
  };
  gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(editor->versions), "edit-undo-symbolic");
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(editor->versions), fill_versions, editor,
                                        NULL);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) version = g_simple_action_new("version", G_VARIANT_TYPE_INT32);
  g_signal_connect_swapped(version, "activate", G_CALLBACK(on_version), editor);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(version));
  gtk_widget_insert_action_group(column, "editor", G_ACTION_GROUP(actions));

  gtk_box_append(GTK_BOX(column), source_scroller_new(editor->view));
  gtk_box_append(GTK_BOX(column),
                 styled(ROW(6, editor->status, editor->versions, editor->check), "editor-bar"));
  g_signal_connect_swapped(column, "destroy", G_CALLBACK(drop_buffers), editor);
  tutor_observe(tutor, CHANGED_EDITING | CHANGED_NOTICES, update, editor);
  return column;
}
