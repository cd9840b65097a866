#include "ui/code/margin-marks.h"

#include "play/following.h"
#include "play/margin.h"
#include "ui/code/shown-rule.h"

enum {
  GAP = 12,
  EDGE = 6,
};

static const double NOTE_SCALE = 0.92;

/* What one run did on one line of the buffer. */
typedef struct {
  char *brief, *aloud; /* NULL if it has nothing to say */
  int line;            /* in the rule's source */
  gint64 act;
  bool is_idle, is_skipped;
} Doing;

typedef struct {
  Doing runs[VERSION_COUNT];
  char *aloud;
  PangoLayout *note; /* or NULL */
  bool is_under;     /* there was no room for it beside the line */
} Line;

struct MarginMarks {
  GtkTextView *view;
  Play *play;
  GArray *lines; /* one for each of the buffer's, or none */
  int tick;
  int present; /* the letter of the buffer at which the present act starts, or -1 */
};

static void line_clear(void *data)
{
  Line *line = data;
  for (Doing *doing = line->runs; doing < line->runs + VERSION_COUNT; doing++) {
    g_free(doing->brief);
    g_free(doing->aloud);
  }
  g_free(line->aloud);
  g_clear_object(&line->note);
}

MarginMarks *margin_marks_new(GtkTextView *view, Play *play)
{
  MarginMarks *marks = g_new(MarginMarks, 1);
  *marks = (MarginMarks){
    .view = view, .play = play, .lines = g_array_new(FALSE, TRUE, sizeof(Line)), .present = -1};
  g_array_set_clear_func(marks->lines, line_clear);
  return marks;
}

void margin_marks_free(MarginMarks *marks)
{
  g_array_unref(marks->lines);
  g_free(marks);
}

bool margin_marks_are_blank(const MarginMarks *marks)
{
  return marks->lines->len == 0;
}

static GtkTextBuffer *buffer_of(const MarginMarks *marks)
{
  return gtk_text_view_get_buffer(marks->view);
}

static Line *line_at(const MarginMarks *marks, int line)
{
  return line >= 0 && line < (int)marks->lines->len ? &g_array_index(marks->lines, Line, line)
                                                    : NULL;
}

void margin_marks_clear(MarginMarks *marks)
{
  marks->present = -1;
  g_array_set_size(marks->lines, 0);
  GtkTextBuffer *buffer = buffer_of(marks);
  GtkTextTagTable *table = gtk_text_buffer_get_tag_table(buffer);
  if (!gtk_text_tag_table_lookup(table, "skipped")) {
    gtk_text_buffer_create_tag(buffer, "present-line", "paragraph-background-rgba",
                               &(GdkRGBA){1, 0.82F, 0.15F, 0.2F}, NULL);
    gtk_text_buffer_create_tag(buffer, "present", "background-rgba",
                               &(GdkRGBA){1, 0.82F, 0.15F, 0.15F}, NULL);
    gtk_text_buffer_create_tag(buffer, "roomy", "pixels-below-lines",
                               (int)(1.25 * text_size_of(GTK_WIDGET(marks->view))), NULL);
    gtk_text_buffer_create_tag(buffer, "skipped", "foreground-rgba",
                               &(GdkRGBA){0.55F, 0.55F, 0.55F, 1}, NULL);
  }
  for (const char *const *name =
         (const char *const[]){"present-line", "present", "roomy", "skipped", NULL};
       *name; name++)
    code_buffer_clear_tag(REBOTE_CODE_BUFFER(buffer), gtk_text_tag_table_lookup(table, *name));
}

/* Without their ends, since GTK may carry a style that is on at one line's end to a later line. */
static void tag_lines(const MarginMarks *marks, const char *tag, int first, int last)
{
  for (int line = first; line <= last; line++) {
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(buffer_of(marks), &start, line);
    GtkTextIter end = start;
    if (!gtk_text_iter_ends_line(&end))
      gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag_by_name(buffer_of(marks), tag, &start, &end);
  }
}

static int line_of_byte(const ShownRule *rule, int byte)
{
  GtkTextIter place = shown_rule_place(rule, byte);
  return gtk_text_iter_get_line(&place);
}

static void tag_span(const MarginMarks *marks, const char *tag, const ShownRule *rule, Span span)
{
  GtkTextIter start = shown_rule_place(rule, span.start);
  GtkTextIter end = shown_rule_place(rule, span.end);
  gtk_text_buffer_apply_tag_by_name(buffer_of(marks), tag, &start, &end);
}

static void take_margin(MarginMarks *marks, const ShownRule *rule, int run, bool is_alone)
{
  g_autoptr(Margin) margin = margin_new(marks->play, rule->track, rule->feature);
  if (!margin)
    return;
  marks->tick = margin->tick;
  g_array_set_size(marks->lines, (guint)gtk_text_buffer_get_line_count(buffer_of(marks)));
  for (guint i = 0; i < margin->notes->len; i++) {
    MarginNote *note = &g_array_index(margin->notes, MarginNote, i);
    Doing *doing = &line_at(marks, line_of_byte(rule, note->byte))->runs[run];
    if (!doing->brief)
      *doing = (Doing){.brief = g_steal_pointer(&note->brief),
                       .aloud = g_steal_pointer(&note->aloud),
                       .line = note->line,
                       .act = note->act,
                       .is_idle = note->is_idle};
  }
  for (guint i = 0; i < margin->skipped->len; i++) {
    const Skipped *skipped = &g_array_index(margin->skipped, Skipped, i);
    int first = line_of_byte(rule, skipped->span.start);
    int last = line_of_byte(rule, skipped->span.end);
    if (!skipped->whole_lines && is_alone)
      tag_span(marks, "skipped", rule, skipped->span);
    for (int line = first; skipped->whole_lines && line <= last; line++) {
      Doing *doing = &line_at(marks, line)->runs[run];
      GtkTextIter start;
      gtk_text_buffer_get_iter_at_line(buffer_of(marks), &start, line);
      doing->is_skipped = !doing->brief && shown_rule_byte(rule, &start) >= 0;
      doing->line = skipped->line + line - first;
    }
  }
}

static const char *brief_of(const Doing *doing)
{
  return doing->is_skipped ? _("did not run") : doing->brief;
}

static const char *aloud_of(const Doing *doing)
{
  return doing->is_skipped ? _("did not run") : doing->aloud;
}

static void add_markup(GString *markup, const char *sign, const Doing *doing)
{
  bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  const char *quiet = dark ? "#a8a8a8" : "#6e6e6e";
  const char *lively = dark ? "#78aeed" : "#1a5fb4";
  g_autofree char *part = g_markup_printf_escaped(
    "%s<span foreground=\"%s\">%s%s</span>", markup->len ? "  " : "",
    doing->is_idle || doing->is_skipped ? quiet : lively, sign, brief_of(doing));
  g_string_append(markup, part);
}

static GdkRectangle end_of_line(const MarginMarks *marks, int line)
{
  GtkTextIter end;
  GdkRectangle place;
  gtk_text_buffer_get_iter_at_line(buffer_of(marks), &end, line);
  if (!gtk_text_iter_ends_line(&end))
    gtk_text_iter_forward_to_line_end(&end);
  gtk_text_view_get_iter_location(marks->view, &end, &place);
  return place;
}

static GdkRectangle place_of_note(const MarginMarks *marks, int number)
{
  const Line *line = line_at(marks, number);
  GdkRectangle visible;
  GdkRectangle end = end_of_line(marks, number);
  GdkRectangle place;
  gtk_text_view_get_visible_rect(marks->view, &visible);
  pango_layout_get_pixel_size(line->note, &place.width, &place.height);
  place.x = visible.width - EDGE - place.width;
  place.y = end.y + (line->is_under ? end.height : (end.height - place.height + 1) / 2);
  return place;
}

static void lay_out_note(MarginMarks *marks, int number, const char *markup)
{
  Line *line = line_at(marks, number);
  GdkRectangle visible;
  gtk_text_view_get_visible_rect(marks->view, &visible);
  line->note = gtk_widget_create_pango_layout(GTK_WIDGET(marks->view), NULL);
  g_autofree char *smaller =
    g_strdup_printf("<span size=\"%d%%\">%s</span>", (int)(100 * NOTE_SCALE), markup);
  pango_layout_set_markup(line->note, smaller, -1);
  pango_layout_set_width(line->note, MAX(visible.width - 2 * GAP, 1) * PANGO_SCALE);
  pango_layout_set_ellipsize(line->note, PANGO_ELLIPSIZE_END);
  line->is_under = end_of_line(marks, number).x + GAP > place_of_note(marks, number).x;
  if (line->is_under)
    tag_lines(marks, "roomy", number, number);
}

/* Part of the way through a tick, the other run may have yet to reach it. */
static bool all_skip(const MarginMarks *marks, int number, const ShownRule *rules, int count)
{
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(buffer_of(marks), &start, number);
  for (int run = 0; run < count; run++)
    if (!line_at(marks, number)->runs[run].is_skipped && shown_rule_byte(&rules[run], &start) >= 0)
      return false;
  return true;
}

/* Where the two runs did different things, each has its say. */
static void finish_line(MarginMarks *marks, int number, const ShownRule *rules, int count)
{
  Line *line = line_at(marks, number);
  const Doing *first = &line->runs[!brief_of(&line->runs[0])];
  const Doing *second = &line->runs[1];
  g_autoptr(GString) markup = g_string_new(NULL);
  if (!brief_of(first))
    return;
  if (brief_of(second) && !g_str_equal(brief_of(first), brief_of(second))) {
    add_markup(markup, look_sign(rules[0].track->look).text, first);
    add_markup(markup, look_sign(rules[1].track->look).text, second);
    line->aloud =
      g_strdup_printf("%s: %s; %s: %s", look_name(rules[0].track->look), aloud_of(first),
                      look_name(rules[1].track->look), aloud_of(second));
  } else if (first->is_skipped) {
    if (all_skip(marks, number, rules, count))
      tag_lines(marks, "skipped", number, number);
  } else if (first->brief[0]) {
    add_markup(markup, "", first);
  }
  if (!line->aloud && aloud_of(first)[0])
    line->aloud = g_strdup(aloud_of(first));
  if (markup->len > 0)
    lay_out_note(marks, number, markup->str);
}

/* In the editor the cursor is the learner's, since a fault can open while they type. */
static void mark_present(MarginMarks *marks, const ShownRule *rule, Span span, int last_marked)
{
  GtkTextIter start = shown_rule_place(rule, span.start);
  marks->present = gtk_text_iter_get_offset(&start);
  tag_lines(marks, "present-line", gtk_text_iter_get_line(&start), line_of_byte(rule, span.end));
  tag_span(marks, "present", rule, span);
  if (marks->present != last_marked && !gtk_text_view_get_editable(marks->view))
    gtk_text_buffer_place_cursor(buffer_of(marks), &start);

  GtkTextMark *mark = gtk_text_buffer_get_mark(buffer_of(marks), "present");
  if (mark)
    gtk_text_buffer_move_mark(buffer_of(marks), mark, &start);
  else
    mark = gtk_text_buffer_create_mark(buffer_of(marks), "present", &start, TRUE);
  gtk_text_view_scroll_to_mark(marks->view, mark, 0.2, FALSE, 0, 0);
}

void margin_marks_hide_notes(MarginMarks *marks)
{
  g_array_set_size(marks->lines, 0);
  gtk_widget_queue_draw(GTK_WIDGET(marks->view));
}

void margin_marks_update(MarginMarks *marks)
{
  const Play *play = marks->play;
  int last_marked = marks->present;
  margin_marks_clear(marks);
  gtk_widget_queue_draw(GTK_WIDGET(marks->view));
  if (!play_can_follow(play))
    return;

  ShownRule rules[VERSION_COUNT];
  int count = shown_rules(play, REBOTE_CODE_BUFFER(buffer_of(marks)), rules);
  for (int run = 0; run < count; run++)
    take_margin(marks, &rules[run], run, count == 1);
  for (guint line = 0; line < marks->lines->len; line++)
    finish_line(marks, (int)line, rules, count);
  const Noted *present = play_present_act(play);
  for (int run = 0; present && run < count; run++)
    if (rules[run].track == play->following.track && rules[run].feature == present->feature)
      mark_present(marks, &rules[run], present->act.span, last_marked);
}

void margin_marks_draw(MarginMarks *marks, GtkSnapshot *snapshot)
{
  GdkRectangle visible;
  GtkTextIter top;
  gtk_text_view_get_visible_rect(marks->view, &visible);
  gtk_text_view_get_line_at_y(marks->view, &top, visible.y, NULL);
  for (int line = gtk_text_iter_get_line(&top); line < (int)marks->lines->len; line++) {
    if (!line_at(marks, line)->note)
      continue;
    GdkRectangle place = place_of_note(marks, line);
    if (place.y > visible.y + visible.height)
      break;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &(graphene_point_t){(float)place.x, (float)place.y});
    gtk_snapshot_append_layout(snapshot, line_at(marks, line)->note, &(GdkRGBA){.alpha = 1});
    gtk_snapshot_restore(snapshot);
  }
}

int margin_marks_line_at(MarginMarks *marks, double x, double y)
{
  int across = 0;
  int down = 0;
  GtkTextIter start;
  gtk_text_view_window_to_buffer_coords(marks->view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y,
                                        &across, &down);
  gtk_text_view_get_line_at_y(marks->view, &start, down, NULL);
  int number = gtk_text_iter_get_line(&start);
  const Line *line = line_at(marks, number);
  if (!line || !line->note)
    return -1;
  GdkRectangle place = place_of_note(marks, number);
  return gdk_rectangle_contains_point(&place, across, down) ? number : -1;
}

const char *margin_marks_line_aloud(const MarginMarks *marks, int line)
{
  return line_at(marks, line) ? line_at(marks, line)->aloud : NULL;
}

char *margin_marks_aloud(const MarginMarks *marks)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < marks->lines->len; i++) {
    const Line *line = line_at(marks, (int)i);
    if (!line->aloud)
      continue;
    g_string_append_printf(text, _("Line %d: %s"), line->runs[!brief_of(line->runs)].line,
                           line->aloud);
    g_string_append(text, ". ");
  }
  return g_strchomp(g_string_free(text, FALSE));
}

void margin_marks_step_to(MarginMarks *marks, int number)
{
  ShownRule rules[VERSION_COUNT];
  int count = shown_rules(marks->play, REBOTE_CODE_BUFFER(buffer_of(marks)), rules);
  const Line *line = line_at(marks, number);
  for (int run = 0; line && run < count; run++) {
    if (line->runs[run].brief && line->runs[run].act != NO_ACT) {
      play_step_to(marks->play, rules[run].track, marks->tick, line->runs[run].act);
      return;
    }
  }
}
