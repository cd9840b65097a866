#include "ui/editing-aids/example-card.h"

#include "play/clock.h"
#include "ui/stage/controls-hint.h"
#include "ui/stage/mute-button.h"
#include "workshop/writing/example.h"

enum {
  STAGE_WIDTH = 240,
  STAGE_HEIGHT = 150,
};

G_DECLARE_FINAL_TYPE(ExampleCard, example_card, REBOTE, EXAMPLE_CARD, GtkBox)

struct _ExampleCard {
  GtkBox parent;
  CodeEditor *editor;
  const Snippet *example;
  GtkLabel *code;
};

G_DEFINE_FINAL_TYPE(ExampleCard, example_card, GTK_TYPE_BOX)

static void copy(ExampleCard *card)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(card)),
                         gtk_label_get_text(card->code));
  toast(GTK_WIDGET(card->editor), "%s", _("Copied. Ctrl+V pastes it."));
}

static void insert(ExampleCard *card)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = code_buffer_text(code_editor_buffer(card->editor));
  g_autoptr(Edits) edits = snippet_insert(card->example, text, &error);
  if (code_editor_add(card->editor, edits, error))
    g_signal_emit_by_name(card, "inserted");
}

static void example_card_class_init(ExampleCardClass *class)
{
  g_signal_new("inserted", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void example_card_init(G_GNUC_UNUSED ExampleCard *self)
{
}

static GtkWidget *small_button(const char *english, GCallback clicked, void *data)
{
  return centred(styled(button_calling(english, clicked, data), "small"));
}

static GtkWidget *small_stage(Play *play)
{
  GtkWidget *stage = stage_pane_new(play);
  gtk_widget_set_size_request(stage, STAGE_WIDTH, STAGE_HEIGHT);
  GtkWidget *again = small_button(N_("Run it again"), G_CALLBACK(play_restart), play);
  GtkWidget *column = COLUMN(4, stage, controls_hint_new(play, REBOTE_STAGE_PANE(stage)),
                             ROW(4, again, mute_button_new(play, true)));
  g_object_set(column, "hexpand", FALSE, "vexpand", FALSE, "valign", GTK_ALIGN_START, NULL);
  g_signal_connect_object(stage, "map", G_CALLBACK(play_resume), play,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return column;
}

GtkWidget *example_card_new(CodeEditor *editor, const Snippet *example)
{
  g_autofree char *source = g_strchomp(snippet_as_game(example));
  g_autoptr(Play) play = play_of_game(source, NULL);
  ExampleCard *card = REBOTE_EXAMPLE_CARD(row_of_type(example_card_get_type(), 12));
  card->editor = editor;
  card->example = example;
  card->code = GTK_LABEL(paragraph("code monospace"));
  g_object_set(card->code, "label", source, "selectable", TRUE, NULL);
  GtkWidget *buttons = ROW(4, small_button(N_("Add to my game"), G_CALLBACK(insert), card),
                           small_button(N_("Copy"), G_CALLBACK(copy), card));
  gtk_box_append(GTK_BOX(card), widened(COLUMN(8, GTK_WIDGET(card->code), buttons)));
  gtk_box_append(GTK_BOX(card), small_stage(play));
  return styled(GTK_WIDGET(card), "panel example");
}
