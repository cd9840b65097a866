#include "ui/step-page.h"

#include "ui/stage/clock-bar.h"
#include "ui/stage/controls-hint.h"
#include "ui/tools/plots-pane.h"
#include "ui/tools/sliders-pane.h"

enum {
  /* With text of the usual size. */
  LEAST_WIDTH_FOR_THREE = 1000,
  /* So that a window's border, or each pixel of a drag, does not have the text wrapped anew. */
  WIDTH_STEP = 40,
};

G_DEFINE_FINAL_TYPE(StepPage, step_page, ADW_TYPE_BIN)

static GtkPaned *split(GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", first, "end-child",
                      second, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
}

static bool has_tools(const Step *step)
{
  for (guint i = 0; i < step->menus->len; i++)
    if (!g_array_index(step->menus, Menu, i).secret)
      return true;
  return step->sliders->len > 0 || step->plots->len > 0;
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  StepPage *page = data;
  bool any = page->tutor->step && has_tools(page->tutor->step);
  gtk_widget_set_visible(page->tools_column, any && !page->narrow);
  gtk_widget_set_visible(page->under_text, any && page->narrow);
}

static void move_tools(StepPage *page, bool narrow)
{
  g_autoptr(GtkWidget) tools = g_object_ref(page->tools);
  adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(tools)), NULL);
  adw_bin_set_child(ADW_BIN(narrow ? page->under_text : page->beside_stage), tools);
  page->narrow = narrow;
  update(page, 0);
}

void step_page_fit(StepPage *page, int width, int height, double text_scale)
{
  int usual_width = WIDTH_STEP * (int)round(width / text_scale / WIDTH_STEP);
  if (text_scale != page->text_scale)
    gtk_paned_set_position(page->code_split, (int)(0.64 * (height - 70 * text_scale)));
  else if (usual_width == page->usual_width)
    return;
  page->text_scale = text_scale;
  page->usual_width = usual_width;

  bool narrow = usual_width < LEAST_WIDTH_FOR_THREE;
  if (narrow != page->narrow)
    move_tools(page, narrow);
  double left = narrow ? 0.38 * usual_width : clamp(0.255 * usual_width, 270, 330);
  double right = clamp(0.195 * usual_width, 215, 250);
  gtk_paned_set_position(page->left_split, (int)(left * text_scale));
  gtk_widget_set_size_request(page->tools_column, (int)(right * text_scale), -1);
}

void step_page_edit(StepPage *page, int feature)
{
  int most = gtk_widget_get_height(GTK_WIDGET(page->code_split)) / 2;
  gtk_paned_set_position(page->code_split, MIN(gtk_paned_get_position(page->code_split), most));
  code_pane_edit(page->code_pane, feature);
}

static void step_page_class_init(G_GNUC_UNUSED StepPageClass *class)
{
}

static void step_page_init(G_GNUC_UNUSED StepPage *self)
{
}

StepPage *step_page_new(Tutor *tutor)
{
  StepPage *page = g_object_new(step_page_get_type(), NULL);
  page->tutor = tutor;
  GtkWidget *modes = mode_switch_new(tutor);
  StagePane *stage = REBOTE_STAGE_PANE(stage_pane_new(tutor->play));
  page->stage = stage_pane_focus(stage);
  /* Before the hint, which says whether the stage is aiming. */
  GtkWidget *step_stage = step_stage_new(tutor, stage);
  GtkWidget *run =
    COLUMN(4, steady(modes), step_stage, steady(controls_hint_new(tutor->play, stage)),
           clock_bar_new(tutor->play));
  page->code_pane = code_pane_new(tutor);
  page->code_split = split(GTK_ORIENTATION_VERTICAL, run, framed(page->code_pane));

  page->tools = COLUMN(12, steady(menus_pane_new(tutor)), steady(sliders_pane_new(tutor->play)),
                       plots_pane_new(tutor->play));
  page->beside_stage = styled(g_object_new(ADW_TYPE_BIN, "child", page->tools, NULL), "tools");
  page->tools_column = scrolling(page->beside_stage);
  page->under_text = adw_bin_new();
  GtkPaned *right_split =
    split(GTK_ORIENTATION_HORIZONTAL, beside_others(styled(GTK_WIDGET(page->code_split), "middle")),
          page->tools_column);
  page->left_split =
    split(GTK_ORIENTATION_HORIZONTAL, beside_others(prose_pane_new(tutor, page->under_text)),
          GTK_WIDGET(right_split));
  gtk_paned_set_resize_end_child(right_split, FALSE);
  gtk_paned_set_resize_start_child(page->left_split, FALSE);

  adw_bin_set_child(ADW_BIN(page), GTK_WIDGET(page->left_split));
  play_observe(tutor->play, CHANGED_STEP, update, page);
  return page;
}
