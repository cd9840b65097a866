#include "ui/code/rule-editor.h"

#include "tutor/editing.h"
#include "tutor/trying.h"
#include "ui/code/code-editor.h"

/* The earlier versions count up from 0. */
enum {
  THE_ORIGINAL = -1,
  THE_FIX_THAT_PASSED = -2,
};

struct _RuleEditor {
  GtkBox parent;
  Tutor *tutor;
  int feature; /* or -1, while hidden */
  guint serial;
  CodeEditor *code;
  GtkWidget *status, *check, *versions;
  CodeBuffer *buffers[MAX_FEATURES]; /* one each, so that each has its own undo */
};

G_DEFINE_FINAL_TYPE(RuleEditor, rule_editor, GTK_TYPE_BOX)

static const Draft *draft_of(const RuleEditor *editor)
{
  return &editor->tutor->editing->drafts[editor->feature];
}

static void on_typed(RuleEditor *editor, const char *text)
{
  if (editor->feature >= 0)
    tutor_type(editor->tutor, editor->feature, text);
}

static void drop_buffers(RuleEditor *editor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_object(&editor->buffers[feature]);
}

static void show_status(RuleEditor *editor)
{
  const Draft *draft = draft_of(editor);
  const Editing *editing = editor->tutor->editing;
  bool checkable = tutor_can_check(editor->tutor, editor->feature);
  CheckPhase check = checkable ? editing->check : CHECK_NONE;
  bool judged = check == CHECK_PASSED || check == CHECK_FAILED;
  bool unsaved = progress_is_unsaved(editor->tutor->progress);
  bool faulty = draft_fault(draft);
  /* A fault on a line is the editor's to show, and says more than the verdict that it leads to. */
  judged &= !faulty;

  if (judged)
    label_set(editor->status, "%s %s", check == CHECK_PASSED ? "✓" : "✗", editing->check_result);
  else if (check == CHECK_WAITING || check == CHECK_RUNNING)
    label_set(editor->status, "%s", _("Checking…"));
  else if (unsaved)
    label_set(editor->status, "%s",
              faulty ? _("Your code cannot be saved. Export your progress.")
                     : _("Your code runs, but cannot be saved. Export your progress."));
  else
    label_set(editor->status, "%s",
              faulty ? _("Saved. The last version that worked is running.")
                     : _("Your code runs as you type, and is saved."));
  set_style(editor->status, "error", judged ? check == CHECK_FAILED : unsaved);
  set_style(editor->status, "success", judged && check == CHECK_PASSED);
  gtk_widget_set_visible(editor->check, checkable);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  RuleEditor *editor = data;
  if (editor->feature < 0 || !draft_of(editor)->open)
    return;
  const Draft *draft = draft_of(editor);
  code_editor_set_text(editor->code, draft->text);
  if (draft->remarks)
    code_editor_set_remarks(editor->code, draft->remarks);
  if (editor->tutor->editing->check != CHECK_NONE &&
      tutor_can_check(editor->tutor, editor->feature))
    code_editor_end_typing(editor->code);
  show_status(editor);
}

void rule_editor_show(RuleEditor *editor, int feature)
{
  editor->feature = feature;
  gtk_widget_set_visible(GTK_WIDGET(editor), feature >= 0);
  if (editor->serial != editor->tutor->editing->serial)
    drop_buffers(editor);
  editor->serial = editor->tutor->editing->serial;
  if (feature < 0)
    return;
  if (!editor->buffers[feature])
    editor->buffers[feature] = code_buffer_new(draft_of(editor)->text);
  code_editor_show(editor->code, editor->buffers[feature]);
  update(editor, 0);
}

void rule_editor_focus(RuleEditor *editor)
{
  gtk_widget_grab_focus(GTK_WIDGET(editor->code));
}

static GStrv older_versions(const RuleEditor *editor)
{
  return progress_older_code(editor->tutor->progress, editor->tutor->step,
                             editing_filed_under(editor->tutor, editor->feature));
}

/* NULL if there is no such version. */
static char *text_of_version(const RuleEditor *editor, int version)
{
  const Tutor *tutor = editor->tutor;
  if (version == THE_ORIGINAL)
    return g_strdup(editing_starts_from(tutor, editor->feature)->code->source);
  if (version == THE_FIX_THAT_PASSED && step_has_bug_in(tutor->step, editor->feature))
    return progress_passed_code(tutor->progress, tutor->step);
  g_auto(GStrv) older = older_versions(editor);
  return version >= 0 && version < (int)g_strv_length(older) ? g_strdup(older[version]) : NULL;
}

static void on_version(RuleEditor *editor, GVariant *parameter)
{
  g_autofree char *text =
    editor->feature >= 0 ? text_of_version(editor, g_variant_get_int32(parameter)) : NULL;
  if (!text)
    return;
  tutor_replace_draft(editor->tutor, editor->feature, text);
  toast(GTK_WIDGET(editor), "%s",
        _("What you had is kept among the versions, and Ctrl+Z brings it back"));
  gtk_widget_grab_focus(GTK_WIDGET(editor->code));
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

static void rule_editor_dispose(GObject *object)
{
  drop_buffers(REBOTE_RULE_EDITOR(object));
  G_OBJECT_CLASS(rule_editor_parent_class)->dispose(object);
}

static void rule_editor_class_init(RuleEditorClass *class)
{
  G_OBJECT_CLASS(class)->dispose = rule_editor_dispose;
}

static void rule_editor_init(G_GNUC_UNUSED RuleEditor *self)
{
}

GtkWidget *rule_editor_new(Tutor *tutor)
{
  GtkWidget *column = column_of_type(rule_editor_get_type(), 0);
  RuleEditor *editor = REBOTE_RULE_EDITOR(column);
  editor->tutor = tutor;
  editor->feature = -1;
  editor->code = REBOTE_CODE_EDITOR(code_editor_new(tutor->play));
  editor->status = paragraph("caption");
  editor->check =
    centred(styled(button_for_action(N_("Check my fix"), "win.check"), "suggested-action"));
  editor->versions =
    centred(explained(gtk_menu_button_new(), N_("Reset, or go back to a version")));
  gtk_menu_button_set_icon_name(GTK_MENU_BUTTON(editor->versions), "edit-undo-symbolic");
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(editor->versions), fill_versions, editor,
                                        NULL);

  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) version = g_simple_action_new("version", G_VARIANT_TYPE_INT32);
  g_signal_connect_swapped(version, "activate", G_CALLBACK(on_version), editor);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(version));
  gtk_widget_insert_action_group(column, "editor", G_ACTION_GROUP(actions));

  gtk_box_append(GTK_BOX(column), GTK_WIDGET(editor->code));
  gtk_box_append(GTK_BOX(column), styled(ROW(6, widened(scrolling_if_it_must(editor->status)),
                                             editor->versions, editor->check),
                                         "editor-bar"));
  g_signal_connect_swapped(editor->code, "typed", G_CALLBACK(on_typed), editor);
  g_signal_connect_swapped(editor->code, "paused", G_CALLBACK(tutor_try_drafts), tutor);
  play_observe(tutor->play, CHANGED_EDITING | CHANGED_NOTICES, update, editor);
  return column;
}
