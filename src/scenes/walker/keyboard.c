/* The keyboard as a program meets it: presses, their repeats, releases and the loss of focus.
 * Repeats are made here, and not by the real system, so that every replay has the same ones. */
#include "scenes/walker/model.h"

G_STATIC_ASSERT((int)LEFT == KEY_LEFT && (int)DOWN == KEY_DOWN && (int)P == KEY_P);

enum {
  /* The slowest tick lasts ten seconds. */
  MOST_REPEATS_A_TICK = 10 * FASTEST_REPEAT,
};

static void tell_game(Tick *tick, WalkerState *state, News news, Key key)
{
  if (news >= state->strip.now.news)
    state->strip.now = (Beat){.news = news, .key = key};
  if (news == NEWS_BLUR) {
    tick_run(tick, WALKER_LOSE_FOCUS);
    return;
  }
  state->game.has_focus = true;
  state->game.key = (int)key;
  state->press_events += news != NEWS_RELEASE;
  tick_run(tick, news == NEWS_RELEASE ? WALKER_KEY_UP : WALKER_KEY_DOWN);
}

static void press(Tick *tick, WalkerState *state, Key key)
{
  Keyboard *keyboard = &state->keyboard;
  state->pause.presses += key == KEY_P && !walker_key_is_down(state, P);
  keyboard->down |= KEY_BIT(key);
  keyboard->tapped &= ~KEY_BIT(key);
  keyboard->repeating = true;
  keyboard->last_pressed = key;
  keyboard->ticks_to_repeat = keyboard->repeat_delay * state->game.tick_rate / 1000;
  tell_game(tick, state, NEWS_PRESS, key);
}

static void release(Tick *tick, WalkerState *state, Key key)
{
  state->keyboard.down &= ~KEY_BIT(key);
  if (key == state->keyboard.last_pressed)
    state->keyboard.repeating = false;
  tell_game(tick, state, NEWS_RELEASE, key);
}

static void blur(Tick *tick, WalkerState *state)
{
  state->keyboard.down = state->keyboard.tapped = 0;
  state->keyboard.repeating = false;
  tell_game(tick, state, NEWS_BLUR, 0);
}

void walker_hear(Tick *tick, void *scene_state, const Event *event)
{
  WalkerState *state = scene_state;
  Key key = event->subject;
  if (event->kind == EVENT_BLUR)
    blur(tick, state);
  else if (event->kind == EVENT_POINTER || key > KEY_P)
    return;
  else if (event->kind == EVENT_PRESS)
    press(tick, state, key);
  else if (keys_have(&state->game.input.pressed, key))
    state->keyboard.tapped |= KEY_BIT(key);
  else
    release(tick, state, key);
}

void walker_repeat_key(Tick *tick, WalkerState *state)
{
  Keyboard *keyboard = &state->keyboard;
  if (!keyboard->repeating || !(keyboard->repeat_rate > 0))
    return;
  for (int i = 0; i < MOST_REPEATS_A_TICK && keyboard->ticks_to_repeat < 1e-9; i++) {
    tell_game(tick, state, NEWS_REPEAT, keyboard->last_pressed);
    keyboard->ticks_to_repeat += state->game.tick_rate / keyboard->repeat_rate;
  }
  keyboard->ticks_to_repeat--;
}

/* A tap shorter than a tick is released after that tick, so that the game cannot miss it. */
void walker_finish_taps(Tick *tick, WalkerState *state)
{
  for (Key key = KEY_LEFT; key <= KEY_P; key++)
    if (state->keyboard.tapped & KEY_BIT(key))
      release(tick, state, key);
  state->keyboard.tapped = 0;
}
