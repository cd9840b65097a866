#include "ui/step-page.h"

#include "ui/stage/clock-bar.h"
#include "ui/stage/controls-hint.h"
#include "ui/stage/mute-button.h"
#include "ui/tools/plots-pane.h"
#include "ui/tools/sliders-pane.h"

/* Lengths are for text of the usual size. */
enum {
  LEAST_WIDTH_FOR_THREE = 1000,
  LEAST_WIDTH_TO_READ_BESIDE = 1200,
  /* So that a window's border, or each pixel of a drag, does not have the text wrapped anew. */
  SIZE_STEP = 20,
  HEIGHT_AROUND_PAGE = 80,
  MARGINS_OF_STAGE = 24,
  MARGIN_OF_TOOLS = 12,
  GAP_BEFORE_CODE = 10,
  FEATURES_WIDTH = 190,
  CODE_HEADING_HEIGHT = 88,
  CODE_LINE_HEIGHT = 14,
  CODE_LETTER_WIDTH = 7,
  LEAST_WIDTH_FOR_CLOCK_IN_A_ROW = 400,
  LINES_THAT_A_FIX_ADDS = 3,
  /* Room for the longest line of a shipped rule. */
  CODE_COLUMN_WIDTH = 500,
};

/* Shares of the page's height that the code takes under the stage. */
static const double LEAST_CODE_SHARE = 0.33;
static const double MOST_CODE_SHARE = 0.42;
static const double WORKING_CODE_SHARE = 0.6;
/* And that the tools take there. */
static const double STRIP_SHARE = 0.33;

G_DEFINE_FINAL_TYPE(StepPage, step_page, ADW_TYPE_BIN)

static bool has_tools(const Step *step)
{
  for (guint i = 0; i < step->menus->len; i++)
    if (!g_array_index(step->menus, Menu, i).secret)
      return true;
  return step->sliders->len > 0 || step->plots->len > 0;
}

static double text_width(const StepPage *page)
{
  return page->usual_width < LEAST_WIDTH_FOR_THREE ? 0.38 * page->usual_width
                                                   : clamp(0.255 * page->usual_width, 270, 330);
}

static double tools_width(const StepPage *page)
{
  return clamp(0.195 * page->usual_width, 215, 250);
}

static double page_height(const StepPage *page)
{
  return page->usual_height - HEIGHT_AROUND_PAGE;
}

static bool shows_both(const StepPage *page)
{
  return page->tutor->step->bug && page->tutor->play->mode == MODE_BOTH;
}

/* What it takes to show the step's whole rule under the stage. */
static double code_share_needed(StepPage *page)
{
  bool has_column = page->usual_width >= LEAST_WIDTH_FOR_THREE && has_tools(page->tutor->step);
  double width = page->usual_width - text_width(page) - (has_column ? tools_width(page) : 0) -
                 MARGINS_OF_STAGE - FEATURES_WIDTH;
  int lines = code_pane_lines_taught(page->code_pane, MAX((int)width / CODE_LETTER_WIDTH, 1));
  if (shows_both(page))
    lines += LINES_THAT_A_FIX_ADDS;
  return (CODE_HEADING_HEIGHT + lines * CODE_LINE_HEIGHT) / page_height(page);
}

static Arrangement best_arrangement(StepPage *page)
{
  if (page->usual_width < LEAST_WIDTH_FOR_THREE)
    return TWO_COLUMNS;
  /* Two runs side by side, or free play's many sliders, need the room more than the code does. */
  bool is_long = page->usual_width >= LEAST_WIDTH_TO_READ_BESIDE && !shows_both(page) &&
                 !page->tutor->step->free_play && code_share_needed(page) > MOST_CODE_SHARE;
  return is_long || code_pane_is_at_work(page->code_pane) ? CODE_BESIDE_STAGE : CODE_UNDER_STAGE;
}

static double code_column_width(const StepPage *page)
{
  double width = page->usual_width - text_width(page) - MARGINS_OF_STAGE;
  return clamp(CODE_COLUMN_WIDTH, 0.45 * width, 0.52 * width);
}

static double share_under_stage(StepPage *page)
{
  if (page->arrangement == CODE_BESIDE_STAGE)
    return STRIP_SHARE;
  return code_pane_is_at_work(page->code_pane)
           ? WORKING_CODE_SHARE
           : clamp(code_share_needed(page), LEAST_CODE_SHARE, MOST_CODE_SHARE);
}

static void move_tools(StepPage *page, GtkWidget *place)
{
  if (gtk_widget_get_parent(page->tools) == place)
    return;
  /* If the focus went with them, Tab would go on looking for it where they were. */
  if (gtk_widget_get_focus_child(page->tools))
    gtk_widget_grab_focus(page->stage);
  g_autoptr(GtkWidget) tools = g_object_ref(page->tools);
  adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(tools)), NULL);
  adw_bin_set_child(ADW_BIN(place), tools);
}

static void arrange_tools(StepPage *page, bool under_text)
{
  bool shown = has_tools(page->tutor->step) && !page->stage_fills;
  bool in_strip = page->arrangement == CODE_BESIDE_STAGE && !under_text;
  int margin = in_strip ? 0 : MARGIN_OF_TOOLS;
  move_tools(page, under_text ? page->under_text : page->apart);
  box_turn(page->tools, in_strip);
  gtk_box_set_homogeneous(GTK_BOX(page->tools), in_strip);
  g_object_set(page->apart, "margin-start", margin, "margin-end", margin, "margin-top", margin,
               "margin-bottom", margin, NULL);
  gtk_widget_set_visible(page->tools_pane, shown && !under_text);
  gtk_widget_set_visible(page->under_text, shown && under_text);
}

static void suggest(StepPage *page, Length length, double usual)
{
  step_layout_suggest(page->layout, length, (int)(usual * page->text_scale));
}

static void arrange(StepPage *page)
{
  if (!page->tutor->step || page->usual_width == 0)
    return;
  page->arrangement = best_arrangement(page);
  bool beside = page->arrangement == CODE_BESIDE_STAGE;
  /* In a tall column the two runs are larger one over the other, and need all of its height. */
  bool stacked = beside && shows_both(page) && !page->stage_fills;
  double run_width =
    page->usual_width - text_width(page) - MARGINS_OF_STAGE - code_column_width(page);
  arrange_tools(page, page->arrangement == TWO_COLUMNS || stacked);
  stage_pane_set_stacked(page->stage_pane, stacked);
  code_pane_set_upright(page->code_pane, beside);
  clock_bar_set_narrow(page->clock,
                       beside && !page->stage_fills && run_width < LEAST_WIDTH_FOR_CLOCK_IN_A_ROW);
  gtk_widget_set_visible(page->text, !page->stage_fills);
  gtk_widget_set_visible(page->code,
                         !page->stage_fills && gtk_widget_get_visible(GTK_WIDGET(page->code_pane)));

  step_layout_put_code_beside(page->layout, beside);
  suggest(page, SIDE_WIDTH, beside ? code_column_width(page) - GAP_BEFORE_CODE : tools_width(page));
  suggest(page, RUN_HEIGHT, (1 - share_under_stage(page)) * page_height(page));
}

static void update(void *page, G_GNUC_UNUSED Changes changes)
{
  arrange(page);
}

static int in_steps(double length)
{
  return SIZE_STEP * (int)round(length / SIZE_STEP);
}

void step_page_fit(StepPage *page, int width, int height, double text_scale)
{
  int usual_width = in_steps(width / text_scale);
  int usual_height = in_steps(height / text_scale);
  if (text_scale == page->text_scale && usual_width == page->usual_width &&
      usual_height == page->usual_height)
    return;
  page->text_scale = text_scale;
  page->usual_width = usual_width;
  page->usual_height = usual_height;
  suggest(page, TEXT_WIDTH, text_width(page));
  arrange(page);
}

void step_page_fill_with_stage(StepPage *page, bool fills)
{
  page->stage_fills = fills;
  arrange(page);
  gtk_widget_grab_focus(page->stage);
}

static GtkWidget *fill_button_new(void)
{
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "icon-name",
                                   "view-fullscreen-symbolic", "action-name", "win.fill", NULL);
  return explained(styled(button, "flat small"), N_("Fill the window with the stage"));
}

/* A box that is hidden while both of its children are. */
static void follow_children(GtkWidget *box)
{
  gtk_widget_set_visible(box, gtk_widget_get_visible(gtk_widget_get_first_child(box)) ||
                                gtk_widget_get_visible(gtk_widget_get_last_child(box)));
}

static GtkWidget *tools_new(Tutor *tutor)
{
  GtkWidget *menus = steady(menus_pane_new(tutor));
  GtkWidget *sliders = steady(sliders_pane_new(tutor->play));
  GtkWidget *controls = COLUMN(12, menus, sliders);
  g_signal_connect_object(menus, "notify::visible", G_CALLBACK(follow_children), controls,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(sliders, "notify::visible", G_CALLBACK(follow_children), controls,
                          G_CONNECT_SWAPPED);
  return COLUMN(12, controls, plots_pane_new(tutor->play));
}

static GtkWidget *run_column_new(StepPage *page)
{
  Tutor *tutor = page->tutor;
  GtkWidget *modes = mode_switch_new(tutor);
  page->stage_pane = REBOTE_STAGE_PANE(stage_pane_new(tutor->play));
  page->stage = stage_pane_focus(page->stage_pane);
  /* Before the hint, which says whether the stage is aiming. */
  GtkWidget *step_stage = step_stage_new(tutor, page->stage_pane);
  GtkWidget *hint = widened(controls_hint_new(tutor->play, page->stage_pane));
  page->clock = clock_bar_new(tutor->play);
  return COLUMN(4, steady(modes), step_stage,
                steady(ROW(4, hint, styled(mute_button_new(tutor->play, false), "flat small"),
                           fill_button_new())),
                page->clock);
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
  GtkWidget *run = beside_others(run_column_new(page));
  page->code_pane = REBOTE_CODE_PANE(code_pane_new(tutor));
  page->code = beside_others(framed(GTK_WIDGET(page->code_pane)));
  page->tools = tools_new(tutor);
  page->apart = g_object_new(ADW_TYPE_BIN, "child", page->tools, NULL);
  page->tools_pane = scrolling(page->apart);
  page->under_text = adw_bin_new();
  page->text = beside_others(prose_pane_new(tutor, page->under_text));
  page->layout = step_layout_new(page->text, run, page->code, page->tools_pane);

  adw_bin_set_child(ADW_BIN(page), GTK_WIDGET(page->layout));
  g_signal_connect_swapped(page->code_pane, "needs-changed", G_CALLBACK(arrange), page);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, page);
  return page;
}
