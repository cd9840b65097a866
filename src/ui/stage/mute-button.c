#include "ui/stage/mute-button.h"

#include "sound/listener.h"
#include "sound/mute.h"

G_DECLARE_FINAL_TYPE(MuteButton, mute_button, REBOTE, MUTE_BUTTON, GtkButton)

struct _MuteButton {
  GtkButton parent;
  Play *play;
  Listener *listener;
  bool sounds_unasked;
};

G_DEFINE_FINAL_TYPE(MuteButton, mute_button, GTK_TYPE_BUTTON)

static void show_choice(MuteButton *self)
{
  GtkWidget *button = GTK_WIDGET(self);
  bool on = sound_is_on(self->sounds_unasked);
  const char *name = on ? _("Turn the sound off") : _("Turn the sound on");
  gtk_button_set_icon_name(GTK_BUTTON(button),
                           on ? "audio-volume-high-symbolic" : "audio-volume-muted-symbolic");
  set_spoken_name(button, name);
  set_tooltip(button, name);
}

static void update(void *data, Changes changes)
{
  MuteButton *self = data;
  if (changes & CHANGED_LANGUAGE)
    show_choice(self);
  gtk_widget_set_visible(data, play_can_sound(self->play));
}

static void on_clicked(GtkButton *button)
{
  sound_turn(!sound_is_on(REBOTE_MUTE_BUTTON(button)->sounds_unasked));
}

static void mute_button_dispose(GObject *object)
{
  g_clear_object(&REBOTE_MUTE_BUTTON(object)->listener);
  G_OBJECT_CLASS(mute_button_parent_class)->dispose(object);
}

static void mute_button_class_init(MuteButtonClass *class)
{
  G_OBJECT_CLASS(class)->dispose = mute_button_dispose;
  GTK_BUTTON_CLASS(class)->clicked = on_clicked;
}

static void mute_button_init(G_GNUC_UNUSED MuteButton *self)
{
}

GtkWidget *mute_button_new(Play *play, bool sounds_unasked)
{
  MuteButton *self = g_object_new(mute_button_get_type(), "focus-on-click", FALSE, NULL);
  self->play = play;
  self->sounds_unasked = sounds_unasked;
  self->listener = listener_new(play, sounds_unasked);
  sound_observe_choice(G_CALLBACK(show_choice), self);
  play_observe(play, CHANGED_WORDS | CHANGED_RULES, update, self);
  update(self, CHANGED_LANGUAGE);
  return centred(GTK_WIDGET(self));
}
