// The library's input, sound, chance and time, as in game/library.c.
import {
  _, EFFECT_TONE, FIRST_EFFECT, HIGHEST_HERTZ, KEY_NAMES, LONGEST_TONE, LOWEST_HERTZ,
  MAX_SOUNDS_IN_A_TICK, translated,
} from '../from-c.js';
import { argument } from '../language/calls.js';
import { stop } from '../language/faults.js';
import { clamp, demandTick, finiteArgument, host } from './host.js';

/** @typedef {import('../language/program').Instruction} Instruction */

/** @type {(call: Instruction) => string} */
function keyAsked(call) {
  const code = argument(call, 0);
  if (code >= 0 && code <= 9)
    stop(call, _('%d is a number, and no key. The key of the digit n is \'0\' + n.'), code);
  const key = KEY_NAMES[code] ??
    stop(call, _('%d is no key. Use LEFT, RIGHT, UP, DOWN, SPACE, ENTER, CLICK, or a letter or a ' +
      'digit in single quotes, such as \'A\'.'), code);
  host.asked.add(key);
  return key;
}

/**
 * Twenty bricks that break at once make one sound.
 * @type {(call: Instruction, effect: number, hertz: number, seconds: number) => void}
 */
function addSound(call, effect, hertz, seconds) {
  const { sounds } = host;
  if (sounds.some((made) => made.effect === effect && made.hertz === hertz &&
      made.seconds === seconds))
    return;
  if (sounds.length === MAX_SOUNDS_IN_A_TICK)
    stop(call, _('One tick can start at most %d different sounds. For a tune, start each note in ' +
      'a later tick.'), MAX_SOUNDS_IN_A_TICK);
  sounds.push({ effect, hertz, seconds });
}

/** @type {Record<string, import('../language/program').Native>} */
export const playingNatives = {
  held(call) {
    const key = keyAsked(call);
    return host.input.held.has(key) || host.input.pressed.has(key);
  },
  pressed: (call) => host.input.pressed.has(keyAsked(call)),
  released: (call) => host.input.released.has(keyAsked(call)),
  pointer_x: () => host.input.x,
  pointer_y: () => host.input.y,

  sound(call) {
    demandTick(call, 'sound');
    const effect = argument(call, 0) - FIRST_EFFECT;
    if (effect < 0 || effect >= EFFECT_TONE)
      stop(call, _('%d is no sound. Use BLIP, JUMP, COIN, HIT, SHOOT, BOOM, WIN or LOSE, or make ' +
        'your own with “tone”.'), argument(call, 0));
    addSound(call, effect, 0, 0);
  },
  tone(call) {
    demandTick(call, 'tone');
    addSound(call, EFFECT_TONE, clamp(finiteArgument(call, 0), LOWEST_HERTZ, HIGHEST_HERTZ),
      clamp(finiteArgument(call, 1), 0, LONGEST_TONE));
  },

  rand: () => translated.random_below(host.dice, 2 ** 31 - 1),
  random_between: (call) =>
    translated.random_between(host.dice, finiteArgument(call, 0), finiteArgument(call, 1)),
  random_below: (call) => translated.random_below(host.dice, argument(call, 0)),
  random_chance: (call) => translated.random_chance(host.dice, finiteArgument(call, 0)),

  ticks: () => host.tick - host.startedAt,
  restart(call) {
    demandTick(call, 'restart');
    host.restarts = true;
  },
};
