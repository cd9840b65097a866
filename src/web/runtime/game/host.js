// What the library's functions work on, as in game/host.h.
import { _ } from '../from-c.js';
import { argumentSlot } from '../language/calls.js';
import { stop } from '../language/faults.js';
import { real } from '../language/slots.js';
import { Input } from './input.js';

/** @typedef {import('../language/program').Instruction} Instruction */
/** @typedef {import('./frame.js').Frame} Frame */

export const host = {
  input: new Input(),
  /** @type {Set<string>} the keys that the game has asked about, or names in its text */
  asked: new Set(),
  /** A `Random *`, which translated C has as an array. */
  dice: [{ state: 0n }],
  tick: 0,
  startedAt: 0,
  restarts: false,
  /** @type {import('./game').Sound[]} those that this tick has made */
  sounds: [],
  /** @type {Frame | null} while `draw` runs */
  frame: null,
};

/** @type {(call: Instruction, name: string) => Frame} */
export const frameFor = (call, name) =>
  host.frame ?? stop(call, _('“%s” only works inside “draw”. Move this line there, and let ' +
    '“tick” change the variables that it uses.'), name);

/** @type {(call: Instruction, name: string) => void} */
export function demandTick(call, name) {
  if (host.frame)
    stop(call, _('“%s” does not work inside “draw”, which only draws. Move it to “tick”.'), name);
}

/** @type {(call: Instruction, index: number) => number} */
export function finiteArgument(call, index) {
  const number = real(argumentSlot(index));
  if (Number.isFinite(number)) return number;
  stop(call, _('Value number %d in this call is infinite, or not a number. Is something divided ' +
    'by zero?'), index + 1);
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
