#include "ui/code/rule-editor.h"

#include "tutor/editing.h"
#include "tutor/trying.h"
#include "ui/code/code-editor.h"
#include "ui/code/gap-marks.h"
#include "ui/code/line-order.h"
#include "ui/code/versions-menu.h"

struct _RuleEditor {
  GtkBox parent;
  Tutor *tutor;
  int feature; /* or -1, while hidden */
  guint serial;
  CodeEditor *code;
  LineOrder *order; /* in its place, for lines that are only to be moved */
  GtkWidget *status, *check, *working_file;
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

static void on_moved(RuleEditor *editor, const char *text)
{
  on_typed(editor, text);
  tutor_try_drafts(editor->tutor);
}

static void drop_buffers(RuleEditor *editor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    g_clear_object(&editor->buffers[feature]);
}

static bool orders_lines(const RuleEditor *editor)
{
  const Exercise *exercise = editor->tutor->step->exercise;
  return exercise && exercise->kind == EXERCISE_ORDER && exercise->feature == editor->feature;
}

static const char *usual_status(const RuleEditor *editor)
{
  const Draft *draft = draft_of(editor);
  bool faulty = draft_fault(draft);
  if (progress_is_unsaved(editor->tutor->progress))
    return faulty ? _("Your code cannot be saved. Export your progress.")
                  : _("Your code runs, but cannot be saved. Export your progress.");
  if (orders_lines(editor))
    return faulty ? draft_fault(draft)->text : _("Drag the lines, or press Alt+↑ and Alt+↓.");
  if (faulty && !draft->running && step_open_feature(editor->tutor->step) == editor->feature)
    return _("It will run as soon as that is put right.");
  return faulty ? _("Saved. The last version that worked is running.")
                : _("Your code runs as you type, and is saved.");
}

static void show_status(RuleEditor *editor)
{
  const Editing *editing = editor->tutor->editing;
  CheckPhase check = tutor_can_check(editor->tutor, editor->feature) ? editing->check : CHECK_NONE;
  /* A fault on a line is the editor's to show, and says more than the verdict that it leads to. */
  bool judged = (check == CHECK_PASSED || check == CHECK_FAILED) && !draft_fault(draft_of(editor));
  bool waiting = check == CHECK_WAITING || check == CHECK_RUNNING;
  g_autofree char *words =
    judged && editing->check_sentence ? g_strdup(editing->check_sentence->title_markup)
    : judged                          ? g_markup_escape_text(editing->check_result, -1)
             : g_markup_escape_text(waiting ? _("Checking…") : usual_status(editor), -1);
  g_autofree char *status = g_strconcat(!judged                 ? ""
                                        : check == CHECK_PASSED ? "✓ "
                                                                : "✗ ",
                                        words, NULL);
  paragraph_show(editor->status, status);
  set_style(editor->status, "error",
            judged ? check == CHECK_FAILED : progress_is_unsaved(editor->tutor->progress));
  set_style(editor->status, "caption", !judged);
  set_style(editor->status, "success", judged && check == CHECK_PASSED);
}

static void show_controls(RuleEditor *editor)
{
  const Step *step = editor->tutor->step;
  gtk_widget_set_visible(GTK_WIDGET(editor->code), !orders_lines(editor));
  gtk_widget_set_visible(GTK_WIDGET(editor->order), orders_lines(editor));
  set_style(GTK_WIDGET(editor), "short-code",
            scene_is_game(step->machine.scene) && !step->in_project &&
              is_short_code(editing_filed_under(editor->tutor, editor->feature)->code->source));
  gtk_widget_set_visible(editor->working_file, step->in_project);
  gtk_widget_set_visible(editor->check, tutor_can_check(editor->tutor, editor->feature));
  gtk_button_set_label(GTK_BUTTON(editor->check), step->bug ? _("Check my fix") : _("Check"));
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  RuleEditor *editor = data;
  if (editor->feature < 0 || editor->serial != editor->tutor->editing->serial ||
      !draft_of(editor)->open)
    return;
  const Draft *draft = draft_of(editor);
  if (orders_lines(editor))
    line_order_show(editor->order, draft->text, draft_fault(draft) ? draft_fault(draft)->line : 0);
  code_editor_set_text(editor->code, draft->text);
  if (draft->remarks)
    code_editor_set_remarks(editor->code, draft->remarks);
  if (editor->tutor->editing->check != CHECK_NONE &&
      tutor_can_check(editor->tutor, editor->feature)) {
    code_editor_end_typing(editor->code);
    gtk_source_completion_hide(
      gtk_source_view_get_completion(GTK_SOURCE_VIEW(code_editor_view(editor->code))));
  }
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
  if (!editor->buffers[feature]) {
    editor->buffers[feature] = code_buffer_new(draft_of(editor)->text);
    gaps_mark(editor->buffers[feature]);
  }
  show_controls(editor);
  code_editor_show(editor->code, editor->buffers[feature]);
  update(editor, 0);
}

static gboolean rule_editor_grab_focus(GtkWidget *widget)
{
  RuleEditor *editor = REBOTE_RULE_EDITOR(widget);
  if (editor->feature < 0)
    return FALSE;
  gaps_select_first(editor->buffers[editor->feature]);
  return gtk_widget_grab_focus(orders_lines(editor) ? GTK_WIDGET(editor->order)
                                                    : GTK_WIDGET(editor->code));
}

static void rule_editor_dispose(GObject *object)
{
  drop_buffers(REBOTE_RULE_EDITOR(object));
  G_OBJECT_CLASS(rule_editor_parent_class)->dispose(object);
}

static void rule_editor_class_init(RuleEditorClass *class)
{
  G_OBJECT_CLASS(class)->dispose = rule_editor_dispose;
  GTK_WIDGET_CLASS(class)->grab_focus = rule_editor_grab_focus;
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
  editor->check = centred(styled(button_for_action(NULL, "win.check"), "suggested-action"));
  editor->order = REBOTE_LINE_ORDER(line_order_new());
  versions_install(column, tutor, &editor->feature);
  editor->working_file = working_file_button_new(column);
  gtk_widget_set_halign(editor->working_file, GTK_ALIGN_START);

  GtkWidget *bar = ROW(6, widened(scrolling_if_it_must(editor->status)),
                       versions_button_new(column), editor->check);
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(editor->code));
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(editor->order));
  gtk_box_append(GTK_BOX(column), styled(COLUMN(0, bar, editor->working_file), "editor-bar"));
  g_signal_connect_swapped(editor->order, "moved", G_CALLBACK(on_moved), editor);
  g_signal_connect_swapped(editor->code, "typed", G_CALLBACK(on_typed), editor);
  g_signal_connect_swapped(editor->code, "paused", G_CALLBACK(tutor_try_drafts), tutor);
  play_observe(tutor->play, CHANGED_EDITING | CHANGED_NOTICES, update, editor);
  return column;
}
