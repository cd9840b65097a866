#include "ui/code/completion.h"

#include "play/words/glossary.h"
#include "workshop/writing/suggestions.h"

#include <string.h>

enum {
  LONGEST_MEANING = 60
};

G_DECLARE_FINAL_TYPE(NameProposal, name_proposal, NAME, PROPOSAL, GObject)

struct _NameProposal {
  GObject parent;
  Suggestion suggestion;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(NameProposal, name_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void name_proposal_finalize(GObject *object)
{
  suggestion_clear(&NAME_PROPOSAL(object)->suggestion);
  G_OBJECT_CLASS(name_proposal_parent_class)->finalize(object);
}

static void name_proposal_class_init(NameProposalClass *class)
{
  G_OBJECT_CLASS(class)->finalize = name_proposal_finalize;
}

static void name_proposal_init(G_GNUC_UNUSED NameProposal *self)
{
}

G_DECLARE_FINAL_TYPE(NameProvider, name_provider, NAME, PROVIDER, GObject)

struct _NameProvider {
  GObject parent;
  Play *play;
};

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
  CodeBuffer *buffer = REBOTE_CODE_BUFFER(gtk_source_completion_context_get_buffer(context));
  const Play *play = NAME_PROVIDER(provider)->play;
  const Outline *outline = code_buffer_outline(buffer);
  int cursor = code_buffer_cursor_byte(buffer);
  g_autoptr(GArray) suggestions = plays_a_game(play)
                                    ? game_suggest(outline, cursor)
                                    : glossary_suggest(&play->piece, outline->text, (size_t)cursor);

  g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < suggestions->len; i++) {
    NameProposal *proposal = g_object_new(name_proposal_get_type(), NULL);
    proposal->suggestion = g_array_index(suggestions, Suggestion, i);
    g_array_index(suggestions, Suggestion, i) = (Suggestion){0};
    g_ptr_array_add(proposals, proposal);
  }
  g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                      proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, G_GNUC_UNUSED GError **error)
{
  GListModel *model = G_LIST_MODEL(g_list_store_new(name_proposal_get_type()));
  /* While the view is still scrolling there, the list would open off the screen. */
  if (is_cursor_in_view(GTK_TEXT_VIEW(gtk_source_completion_context_get_view(context))))
    refilter(provider, context, model);
  return model;
}

static gboolean is_trigger(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                           const GtkTextIter *place, gunichar typed)
{
  GtkTextIter before = *place;
  gtk_text_iter_backward_chars(&before, 2);
  gunichar previous = gtk_text_iter_get_char(&before);
  return (typed == '.' && (g_unichar_isalnum(previous) || previous == ']')) ||
         (typed == '>' && previous == '-');
}

/* Its first sentence, cut short if the list would otherwise be wider than the window. */
static char *brief(const char *meaning)
{
  const char *stop = strstr(meaning, ". ");
  glong length = g_utf8_strlen(meaning, stop ? stop + 1 - meaning : -1);
  g_autofree char *start = g_utf8_substring(meaning, 0, MIN(length, LONGEST_MEANING));
  return g_strconcat(start, length > LONGEST_MEANING ? "…" : NULL, NULL);
}

static void display(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                    G_GNUC_UNUSED GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const Suggestion *suggestion = &NAME_PROPOSAL(proposal)->suggestion;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
  const char *form = suggestion->form ? suggestion->form : suggestion->name;
  g_autofree char *meaning =
    suggestion->form ? brief(suggestion->meaning) : g_strdup(suggestion->meaning);
  gtk_source_completion_cell_set_text(cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? form
                                            : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER ? meaning
                                                                                           : NULL);
  GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(cell), GTK_TYPE_LIST_BOX_ROW);
  if (row && column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT) {
    set_spoken_name(row, form);
    set_spoken_description(row, suggestion->meaning);
  }
  /* Where the screen is too narrow for both, GTK would cut only the name. */
  if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER && gtk_source_completion_cell_get_widget(cell))
    g_object_set(gtk_source_completion_cell_get_widget(cell), "ellipsize", PANGO_ELLIPSIZE_END,
                 NULL);
}

static void activate(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                     GtkSourceCompletionContext *context, GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  GtkTextIter start;
  GtkTextIter end;
  if (!gtk_source_completion_context_get_bounds(context, &start, &end))
    return;
  const Suggestion *suggestion = &NAME_PROPOSAL(proposal)->suggestion;
  const char *brackets =
    suggestion->form && gtk_text_iter_get_char(&end) != '(' ? strchr(suggestion->form, '(') : NULL;
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, suggestion->name, -1);
  if (brackets)
    gtk_text_buffer_insert(buffer, &start, brackets[1] == ')' ? "()" : "(", -1);
  gtk_text_buffer_end_user_action(buffer);
}

static void provider_interface_init(GtkSourceCompletionProviderInterface *interface)
{
  interface->populate = populate;
  interface->refilter = refilter;
  interface->is_trigger = is_trigger;
  interface->display = display;
  interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NameProvider, name_provider, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_interface_init))

static void name_provider_dispose(GObject *object)
{
  g_clear_object(&NAME_PROVIDER(object)->play);
  G_OBJECT_CLASS(name_provider_parent_class)->dispose(object);
}

static void name_provider_class_init(NameProviderClass *class)
{
  G_OBJECT_CLASS(class)->dispose = name_provider_dispose;
}

static void name_provider_init(G_GNUC_UNUSED NameProvider *self)
{
}

GtkSourceCompletionProvider *completion_new(Play *play)
{
  NameProvider *provider = g_object_new(name_provider_get_type(), NULL);
  provider->play = g_object_ref(play);
  return GTK_SOURCE_COMPLETION_PROVIDER(provider);
}
