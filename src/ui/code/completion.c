#include "ui/code/completion.h"

#include "play/words/glossary.h"

G_DECLARE_FINAL_TYPE(NameProposal, name_proposal, NAME, PROPOSAL, GObject)

struct _NameProposal {
  GObject parent;
  Suggestion suggestion;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(NameProposal, name_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void name_proposal_finalize(GObject *object)
{
  g_free(NAME_PROPOSAL(object)->suggestion.name);
  g_free(NAME_PROPOSAL(object)->suggestion.meaning);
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
  GtkTextIter cursor = code_buffer_cursor(buffer);
  g_autofree char *source = code_buffer_text(buffer);
  g_autoptr(GArray) suggestions =
    glossary_suggest(&NAME_PROVIDER(provider)->play->piece, source, code_buffer_byte_of(&cursor));

  g_list_store_remove_all(G_LIST_STORE(model));
  for (guint i = 0; i < suggestions->len; i++) {
    g_autoptr(NameProposal) proposal = g_object_new(name_proposal_get_type(), NULL);
    proposal->suggestion = g_array_index(suggestions, Suggestion, i);
    g_array_index(suggestions, Suggestion, i) = (Suggestion){0};
    g_list_store_append(G_LIST_STORE(model), proposal);
  }
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, G_GNUC_UNUSED GError **error)
{
  GListModel *model = G_LIST_MODEL(g_list_store_new(name_proposal_get_type()));
  refilter(provider, context, model);
  return model;
}

static gboolean is_trigger(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                           const GtkTextIter *place, gunichar typed)
{
  GtkTextIter before = *place;
  gtk_text_iter_backward_chars(&before, 2);
  gunichar previous = gtk_text_iter_get_char(&before);
  return (typed == '.' && g_unichar_isalpha(previous)) || (typed == '>' && previous == '-');
}

static void display(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                    G_GNUC_UNUSED GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const Suggestion *suggestion = &NAME_PROPOSAL(proposal)->suggestion;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
  gtk_source_completion_cell_set_text(
    cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? suggestion->name
          : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? suggestion->meaning
                                                            : NULL);
}

static void activate(G_GNUC_UNUSED GtkSourceCompletionProvider *provider,
                     GtkSourceCompletionContext *context, GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  GtkTextIter start;
  GtkTextIter end;
  if (!gtk_source_completion_context_get_bounds(context, &start, &end))
    return;
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, NAME_PROPOSAL(proposal)->suggestion.name, -1);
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
