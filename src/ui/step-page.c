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

static double code_position(StepPage *page)
{
  if (page->arrangement == CODE_BESIDE_STAGE) {
    double width = page->usual_width - text_width(page) - MARGINS_OF_STAGE;
    return width - clamp(CODE_COLUMN_WIDTH, 0.45 * width, 0.52 * width);
  }
  double share = code_pane_is_at_work(page->code_pane)
                   ? WORKING_CODE_SHARE
                   : clamp(code_share_needed(page), LEAST_CODE_SHARE, MOST_CODE_SHARE);
  return (1 - share) * page_height(page);
}

static void move_tools(StepPage *page, GtkWidget *place)
{
  bool shown = has_tools(page->tutor->step) && !page->stage_fills;
  if (gtk_widget_get_parent(page->tools) != place) {
    /* If the focus went with them, Tab would go on looking for it where they were. */
    if (gtk_widget_get_focus_child(page->tools))
      gtk_widget_grab_focus(page->stage);
    g_autoptr(GtkWidget) tools = g_object_ref(page->tools);
    adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(tools)), NULL);
    adw_bin_set_child(ADW_BIN(place), tools);
  }
  bool in_strip = place == page->under_stage;
  g_object_set(page->tools, "orientation",
               in_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "homogeneous",
               in_strip, NULL);
  gtk_widget_set_visible(page->tools_column, shown && place == page->in_column);
  gtk_widget_set_visible(page->tools_strip, shown && in_strip);
  gtk_widget_set_visible(page->under_text, shown && place == page->under_text);
}

static void arrange(StepPage *page)
{
  if (!page->tutor->step || page->usual_width == 0)
    return;
  page->arrangement = best_arrangement(page);
  bool beside = page->arrangement == CODE_BESIDE_STAGE;
  /* In a tall column the two runs are larger one over the other, and need all of its height. */
  bool stacked = beside && shows_both(page) && !page->stage_fills;
  move_tools(page, page->arrangement == TWO_COLUMNS || stacked ? page->under_text
                   : beside                                    ? page->under_stage
                                                               : page->in_column);
  stage_pane_set_stacked(page->stage_pane, stacked);
  code_pane_set_upright(page->code_pane, beside);
  clock_bar_set_narrow(page->clock, beside && !page->stage_fills &&
                                      code_position(page) < LEAST_WIDTH_FOR_CLOCK_IN_A_ROW);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(page->code_split),
                                 beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request(page->tools_strip, -1,
                              (int)(STRIP_SHARE * page_height(page) * page->text_scale));
  gtk_widget_set_visible(page->text, !page->stage_fills);
  gtk_widget_set_visible(page->code,
                         !page->stage_fills && gtk_widget_get_visible(GTK_WIDGET(page->code_pane)));

  int position = page->stage_fills ? -1 : (int)(code_position(page) * page->text_scale);
  if (position != page->code_position && position >= 0)
    gtk_paned_set_position(page->code_split, position);
  page->code_position = position;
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
  page->code_position = -1;
  gtk_paned_set_position(page->left_split, (int)(text_width(page) * text_scale));
  gtk_widget_set_size_request(page->tools_column, (int)(tools_width(page) * text_scale), -1);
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
  page->under_stage = styled(adw_bin_new(), "tools-strip");
  page->tools_strip = scrolling(page->under_stage);
  gtk_widget_set_vexpand(page->tools_strip, FALSE);
  return COLUMN(4, steady(modes), step_stage,
                steady(ROW(4, hint, styled(mute_button_new(tutor->play, false), "flat small"),
                           fill_button_new())),
                page->clock, page->tools_strip);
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
  page->code_split = split(GTK_ORIENTATION_VERTICAL, run, page->code);

  page->tools = tools_new(tutor);
  page->in_column = styled(g_object_new(ADW_TYPE_BIN, "child", page->tools, NULL), "tools");
  page->tools_column = scrolling(page->in_column);
  page->under_text = adw_bin_new();
  page->text = beside_others(prose_pane_new(tutor, page->under_text));
  GtkPaned *right_split =
    split(GTK_ORIENTATION_HORIZONTAL, beside_others(styled(GTK_WIDGET(page->code_split), "middle")),
          page->tools_column);
  page->left_split = split(GTK_ORIENTATION_HORIZONTAL, page->text, GTK_WIDGET(right_split));
  /* The position set for the stage then holds, whatever the page's size was when it was set. */
  gtk_paned_set_resize_start_child(page->code_split, FALSE);
  gtk_paned_set_resize_end_child(right_split, FALSE);
  gtk_paned_set_resize_start_child(page->left_split, FALSE);

  adw_bin_set_child(ADW_BIN(page), GTK_WIDGET(page->left_split));
  g_signal_connect_swapped(page->code_pane, "needs-changed", G_CALLBACK(arrange), page);
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, page);
  return page;
}
