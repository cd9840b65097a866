/* The library's input, sound, chance and time. */
#include "game/host.h"
#include "i18n/i18n.h"

#include <math.h>

Host *host_to_draw(NativeCall *call, const char *name)
{
  Host *host = call_host(call);
  if (!host->frame)
    call_stop(call,
              N_("“%s” only works inside “draw”. Move this line there, and let “tick” change the "
                 "variables that it uses."),
              name);
  return host;
}

Host *host_to_change(NativeCall *call, const char *name)
{
  Host *host = call_host(call);
  if (!host->change)
    call_stop(call, N_("“%s” does not work inside “draw”, which only draws. Move it to “tick”."),
              name);
  return host;
}

double call_number(NativeCall *call, int index)
{
  double number = call_argument(call, index).real;
  if (!isfinite(number))
    call_stop(call,
              N_("Value number %d in this call is infinite, or not a number. Is something "
                 "divided by zero?"),
              index + 1);
  return number;
}

Key key_of_code(int code)
{
  static const Key named[] = {KEY_LEFT,  KEY_RIGHT, KEY_UP,    KEY_DOWN,
                              KEY_SPACE, KEY_ENTER, KEY_CLICK, KEY_BACKSPACE};
  if (code >= FIRST_NAMED_KEY && code < FIRST_NAMED_KEY + (int)G_N_ELEMENTS(named))
    return named[code - FIRST_NAMED_KEY];
  return code == ' ' ? KEY_SPACE : key_of_character(code);
}

static const GameState *state_of(const NativeCall *call)
{
  return game_state(((const Host *)call_host(call))->state);
}

Key key_asked(NativeCall *call)
{
  int code = (int)call_argument(call, 0).whole;
  Key key = key_of_code(code);
  if (code >= 0 && code <= 9)
    call_stop(call, N_("%d is a number, and no key. The key of the digit n is '0' + n."), code);
  if (key == KEY_COUNT)
    call_stop(call,
              N_("%d is no key. Use LEFT, RIGHT, UP, DOWN, SPACE, ENTER, CLICK, or a letter or a "
                 "digit in single quotes, such as 'A'."),
              code);
  Host *host = call_host(call);
  if (host->change)
    host->change->asked |= KEY_BIT(key);
  return key;
}

/* A tap that is over within one tick counts as held for that tick. */
static Value held(NativeCall *call)
{
  const Input *input = &state_of(call)->game.input;
  Key key = key_asked(call);
  return (Value){.whole = keys_have(&input->held, key) || keys_have(&input->pressed, key)};
}

static Value pressed(NativeCall *call)
{
  return (Value){.whole = keys_have(&state_of(call)->game.input.pressed, key_asked(call))};
}

static Value released(NativeCall *call)
{
  return (Value){.whole = (state_of(call)->released & KEY_BIT(key_asked(call))) != 0};
}

static Value pointer_x(NativeCall *call)
{
  return (Value){.real = state_of(call)->game.input.pointer.x};
}

static Value pointer_y(NativeCall *call)
{
  return (Value){.real = state_of(call)->game.input.pointer.y};
}

/* Twenty bricks that break at once make one sound. */
static Value add_sound(NativeCall *call, GameState *state, Sound sound)
{
  for (const Sound *made = state->sounds; made < state->sounds + state->sound_count; made++)
    if (made->effect == sound.effect && made->hertz == sound.hertz &&
        made->seconds == sound.seconds)
      return (Value){0};
  if (state->sound_count == MAX_SOUNDS_IN_A_TICK)
    call_stop(call,
              N_("One tick can start at most %d different sounds. For a tune, start each note in "
                 "a later tick."),
              MAX_SOUNDS_IN_A_TICK);
  Sound *next = &state->sounds[state->sound_count++];
  next->effect = sound.effect;
  next->hertz = sound.hertz;
  next->seconds = sound.seconds;
  return (Value){0};
}

static Value sound(NativeCall *call)
{
  Host *host = host_to_change(call, "sound");
  gint64 effect = call_argument(call, 0).whole - FIRST_EFFECT;
  if (effect < 0 || effect >= EFFECT_TONE)
    call_stop(call,
              N_("%d is no sound. Use BLIP, JUMP, COIN, HIT, SHOOT, BOOM, WIN or LOSE, or make "
                 "your own with “tone”."),
              (int)call_argument(call, 0).whole);
  return add_sound(call, host->change, (Sound){.effect = (Effect)effect});
}

static Value tone(NativeCall *call)
{
  return add_sound(call, host_to_change(call, "tone")->change,
                   (Sound){.effect = EFFECT_TONE,
                           .hertz = clamp(call_number(call, 0), LOWEST_HERTZ, HIGHEST_HERTZ),
                           .seconds = clamp(call_number(call, 1), 0, LONGEST_TONE)});
}

static Random *dice(const NativeCall *call)
{
  return ((Host *)call_host(call))->dice;
}

static Value any(NativeCall *call)
{
  return (Value){.whole = random_below(dice(call), G_MAXINT)};
}

static Value between(NativeCall *call)
{
  double low = call_number(call, 0);
  return (Value){.real = random_between(dice(call), low, call_number(call, 1))};
}

static Value below(NativeCall *call)
{
  return (Value){.whole = random_below(dice(call), (int)call_argument(call, 0).whole)};
}

static Value chance(NativeCall *call)
{
  return (Value){.whole = random_chance(dice(call), call_number(call, 0))};
}

static Value ticks(NativeCall *call)
{
  const Host *host = call_host(call);
  return (Value){.whole = host->state->tick - state_of(call)->started_at};
}

static Value restart(NativeCall *call)
{
  host_to_change(call, "restart")->restarts = true;
  return (Value){0};
}

const Native playing_natives[] = {
  {.name = "held", .call = held},
  {.name = "pressed", .call = pressed},
  {.name = "released", .call = released},
  {.name = "pointer_x", .call = pointer_x},
  {.name = "pointer_y", .call = pointer_y},
  {.name = "sound", .call = sound},
  {.name = "tone", .call = tone},
  {.name = "rand", .call = any},
  {.name = "random_between", .call = between},
  {.name = "random_below", .call = below},
  {.name = "random_chance", .call = chance},
  {.name = "ticks", .call = ticks},
  {.name = "restart", .call = restart},
  {0},
};
