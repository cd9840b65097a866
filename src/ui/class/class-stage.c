#include "ui/class/class-stage.h"

#include "edited/edited.h"
#include "game/alone.h"
#include "play/clock.h"
#include "play/game-piece.h"
#include "play/present.h"
#include "play/runs.h"
#include "ui/code/printed-pane.h"
#include "ui/shortcuts.h"
#include "ui/stage/clock-bar.h"
#include "ui/stage/mute-button.h"

G_DEFINE_FINAL_TYPE(ClassStage, class_stage, GTK_TYPE_BOX)

static void say(ClassStage *stage, const char *trouble)
{
  label_set(stage->trouble, "%s", trouble ? trouble : "");
  gtk_widget_set_visible(stage->trouble, trouble != NULL);
}

void class_stage_show_trouble(ClassStage *stage, const char *trouble)
{
  if (stage->play->scene)
    play_pause(stage->play);
  gtk_widget_set_visible(stage->running, FALSE);
  say(stage, trouble);
}

static void begin(ClassStage *stage, GArray *demo)
{
  say(stage, NULL);
  play_begin_run(stage->play, demo);
  play_settle(stage->play);
  gtk_widget_set_visible(stage->running, TRUE);
}

static void run_in_place(Play *play, const OwnCode *code, GError **error)
{
  const Rule *rule = edited_rule_new(play->scene, code->feature, code->text, NULL, error);
  if (!rule)
    return;
  edited_rule_stand_in(rule, code->replaces);
  play_set_edit(play, code->feature, rule);
  edited_rule_unref(rule);
}

void class_stage_load_step(ClassStage *stage, const Step *step, const GArray *code)
{
  g_autoptr(GError) error = NULL;
  play_load(stage->play, step_piece_of(step, VERSION_BUGGY), MODE_BUGGY);
  for (guint left = code ? code->len : 0; left > 0 && !error; left--)
    run_in_place(stage->play, &g_array_index(code, OwnCode, left - 1), &error);
  begin(stage, step->demo);
  if (error) {
    g_autofree char *trouble = g_strdup_printf(_("It does not compile: %s"), error->message);
    class_stage_show_trouble(stage, trouble);
  }
}

void class_stage_load_game(ClassStage *stage, const char *title, const char *source)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GameAlone) game = game_alone_new(source, title, NULL, &error);
  if (!game) {
    class_stage_show_trouble(stage, error->message);
    return;
  }
  play_load_game(stage->play, game);
  begin(stage, NULL);
}

void class_stage_play(ClassStage *stage)
{
  if (!gtk_widget_get_visible(stage->running))
    return;
  gtk_widget_grab_focus(stage_pane_focus(stage->pane));
  if (!stage->play->halt.error)
    play_resume(stage->play);
}

static void show_fault(void *data, G_GNUC_UNUSED Changes changes)
{
  ClassStage *stage = data;
  const GError *fault = stage->play->halt.error;
  g_autofree char *words = fault ? g_strdup_printf(_("It stops at line %d: %s"),
                                                   error_culprit(fault)->line, fault->message)
                                 : NULL;
  if (fault || gtk_widget_get_visible(stage->running))
    say(stage, words);
}

static gboolean on_pause_key(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                             void *play)
{
  play_resume_or_pause(play);
  return TRUE;
}

static gboolean on_restart_key(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments,
                               void *play)
{
  play_restart(play);
  return TRUE;
}

static void class_stage_finalize(GObject *object)
{
  g_object_unref(REBOTE_CLASS_STAGE(object)->play);
  G_OBJECT_CLASS(class_stage_parent_class)->finalize(object);
}

static void class_stage_class_init(ClassStageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = class_stage_finalize;
}

static void class_stage_init(G_GNUC_UNUSED ClassStage *self)
{
}

ClassStage *class_stage_new(void)
{
  GtkWidget *column = column_of_type(class_stage_get_type(), 4);
  ClassStage *stage = REBOTE_CLASS_STAGE(column);
  Play *play = stage->play = play_new();
  play->halts = true;
  stage->pane = REBOTE_STAGE_PANE(stage_pane_new(play));
  stage_pane_set_pointing(stage->pane, false);
  stage->trouble = paragraph("buggy-text");
  stage->running = COLUMN(4, GTK_WIDGET(stage->pane),
                          ROW(6, widened(clock_bar_new(play)), mute_button_new(play, true)),
                          printed_pane_new(play));
  gtk_widget_set_visible(stage->running, FALSE);
  gtk_box_append(GTK_BOX(column), stage->trouble);
  gtk_box_append(GTK_BOX(column), stage->running);
  shortcut_add(stage->running, GTK_SHORTCUT_SCOPE_GLOBAL, "<Ctrl>p", on_pause_key, play);
  shortcut_add(stage->running, GTK_SHORTCUT_SCOPE_GLOBAL, "<Ctrl>r", on_restart_key, play);
  play_observe(play, CHANGED_HALT, show_fault, stage);
  return stage;
}
