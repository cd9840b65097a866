/* The code under the stage: the rule that is running, for whichever feature is chosen. */
#include "play/runs.h"
#include "tutor/editing.h"
#include "tutor/free-play.h"
#include "tutor/notices.h"
#include "tutor/trying.h"
#include "ui/code/feature-list.h"
#include "ui/code/listing.h"
#include "ui/code/rule-editor.h"

G_DECLARE_FINAL_TYPE(CodePane, code_pane, REBOTE, CODE_PANE, GtkBox)

struct _CodePane {
  GtkBox parent;
  Tutor *tutor;
  int feature; /* or -1 */
  GtkWidget *title, *explanation, *copy, *edit, *own_rules;
  GtkWidget *body;
  FeatureList *list;
  Listing *listing;
  RuleEditor *editor; /* made when first needed */
};

G_DEFINE_FINAL_TYPE(CodePane, code_pane, GTK_TYPE_BOX)

static bool shows_editor(const CodePane *pane)
{
  return pane->tutor->editing->drafts[pane->feature].open &&
         !(step_has_bug_in(pane->tutor->step, pane->feature) &&
           pane->tutor->play->mode == MODE_FIXED);
}

static const Rule *shipped_rule(const CodePane *pane)
{
  return pane->tutor->play->mode == MODE_BUGGY ? editing_starts_from(pane->tutor, pane->feature)
                                               : editing_filed_under(pane->tutor, pane->feature);
}

static void show_heading(CodePane *pane, bool secret, bool editing)
{
  const Rule *rule = shipped_rule(pane);
  label_set(pane->title, "%s",
            secret    ? _("A secret rule")
            : editing ? _("Your rule")
                      : lesson_translate(pane->tutor->lesson, rule->title));
  label_set(pane->explanation, "%s",
            secret ? _("Make your guess to see it.")
                   : lesson_translate(pane->tutor->lesson, rule->explanation));
  set_tooltip(pane->explanation, gtk_label_get_text(GTK_LABEL(pane->explanation)));
  gtk_widget_set_visible(pane->explanation, !editing);
  gtk_widget_set_sensitive(pane->copy, !secret);
  gtk_widget_set_sensitive(pane->edit, !secret);
  gtk_button_set_label(GTK_BUTTON(pane->edit), editing ? _("Close") : _("Edit"));
  gtk_widget_set_visible(pane->own_rules, !editing && tutor_has_rules_to_use(pane->tutor));
}

static void show_rule(CodePane *pane)
{
  Tutor *tutor = pane->tutor;
  gtk_widget_set_visible(GTK_WIDGET(pane), pane->feature >= 0);
  if (pane->feature < 0)
    return;
  bool secret = pane->feature == tutor->play->secret_feature;
  bool editing = !secret && shows_editor(pane);
  show_heading(pane, secret, editing);

  if (editing && !pane->editor) {
    pane->editor = REBOTE_RULE_EDITOR(rule_editor_new(tutor));
    gtk_box_append(GTK_BOX(pane->body), GTK_WIDGET(pane->editor));
  }
  if (pane->editor)
    rule_editor_show(pane->editor, editing ? pane->feature : -1);
  gtk_widget_set_visible(GTK_WIDGET(pane->listing), !editing);
  bool as_diff =
    step_has_bug_in(pane->tutor->step, pane->feature) && tutor->play->mode != MODE_BUGGY;
  listing_show(pane->listing,
               as_diff ? editing_starts_from(tutor, pane->feature)->code->source : NULL,
               secret ? "" : shipped_rule(pane)->code->source);
}

static void choose_feature(CodePane *pane, int feature)
{
  pane->feature = feature;
  feature_list_select(pane->list, feature);
  show_rule(pane);
}

static int first_feature_to_show(const Step *step)
{
  for (int feature = 0; step->taught < 0 && feature < MAX_FEATURES; feature++)
    if (step->machine.rules[feature])
      return feature;
  return step->taught;
}

static void update(void *data, Changes changes)
{
  CodePane *pane = data;
  const Step *step = pane->tutor->step;
  for (int feature = 0; step && feature < MAX_FEATURES; feature++)
    feature_list_mark_open(pane->list, feature, pane->tutor->editing->drafts[feature].open);
  /* Asking for the fix should show it, whichever feature was being read. */
  if (step && (changes & CHANGED_STEP || (step->bug && changes & CHANGED_MODE)))
    choose_feature(pane, first_feature_to_show(step));
  else if (step)
    show_rule(pane);
}

void code_pane_edit(GtkWidget *widget, int feature)
{
  CodePane *pane = REBOTE_CODE_PANE(widget);
  if (feature >= 0)
    choose_feature(pane, feature);
  if (pane->feature < 0 || pane->feature == pane->tutor->play->secret_feature)
    return;
  tutor_edit(pane->tutor, pane->feature);
  if (!shows_editor(pane))
    play_set_mode(pane->tutor->play, MODE_BUGGY);
  rule_editor_focus(pane->editor);
}

static void on_edit(CodePane *pane)
{
  if (pane->feature >= 0 && shows_editor(pane))
    tutor_stop_editing(pane->tutor, pane->feature);
  else
    gtk_widget_activate_action(GTK_WIDGET(pane), "win.edit", NULL);
}

static void on_own_rules(CodePane *pane)
{
  tutor_use_own_rules(pane->tutor);
  gtk_widget_activate_action(GTK_WIDGET(pane), "win.focus-stage", NULL);
}

static void on_copy(CodePane *pane)
{
  if (pane->feature < 0)
    return;
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(pane)),
                         shows_editor(pane) ? pane->tutor->editing->drafts[pane->feature].text
                                            : shipped_rule(pane)->code->source);
  toast(GTK_WIDGET(pane), "%s", _("Code copied"));
}

static void code_pane_class_init(G_GNUC_UNUSED CodePaneClass *class)
{
}

static void code_pane_init(G_GNUC_UNUSED CodePane *self)
{
}

GtkWidget *code_pane_new(Tutor *tutor)
{
  GtkWidget *row = styled(row_of_type(code_pane_get_type(), 0), "code-pane");
  CodePane *pane = REBOTE_CODE_PANE(row);
  pane->tutor = tutor;
  pane->list = REBOTE_FEATURE_LIST(feature_list_new(tutor->play));
  pane->title = paragraph("heading");
  pane->explanation = paragraph("quiet caption");
  pane->copy =
    centred(explained(button_calling(NULL, G_CALLBACK(on_copy), pane), N_("Copy the code")));
  pane->edit = centred(button_calling(NULL, G_CALLBACK(on_edit), pane));
  pane->own_rules = centred(button_calling(N_("Use my rules"), G_CALLBACK(on_own_rules), pane));
  pane->listing = REBOTE_LISTING(listing_new(tutor->play));
  /* In a narrow window the words must not crowd out the code. */
  g_object_set(pane->title, "lines", 1, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set(pane->explanation, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_button_set_icon_name(GTK_BUTTON(styled(pane->copy, "flat")), "edit-copy-symbolic");
  GtkWidget *words = centred(widened(COLUMN(0, pane->title, pane->explanation)));
  pane->body = widened(
    COLUMN(0, styled(ROW(6, words, pane->copy, pane->own_rules, pane->edit), "code-heading"),
           GTK_WIDGET(pane->listing)));
  gtk_box_append(GTK_BOX(row), beside_others(GTK_WIDGET(pane->list)));
  gtk_box_append(GTK_BOX(row), beside_others(steady(pane->body)));
  g_signal_connect_swapped(pane->list, "chosen", G_CALLBACK(choose_feature), pane);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, pane);
  return row;
}
