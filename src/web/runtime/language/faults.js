// Stops the program, in the words of language/running/faults.c.
import {
  _, CONSTANTS_START, ENDLESS, OPERATOR_SHIFT_LEFT, OPERATOR_SHIFT_RIGHT, OVERDRAFT,
} from '../from-c.js';
import { numberText } from './decimals.js';
import { machine } from './machine.js';
import { OUTSIDE, addressOf, extentOf, isNull, startOf, tagOf } from './pointers.js';
import { int, isReal, real, sizeOf, slotKind, wholeAt } from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */
/** @typedef {import('./program').Site} Site */

export class Fault extends Error {
  /**
   * @param {number} line
   * @param {string} message
   */
  constructor(line, message) {
    super(message);
    this.line = line;
  }
}

/**
 * A translation may number its blanks, as in "%2$s".
 * @type {(wording: string, ...values: (string | number)[]) => string}
 */
export function fillIn(wording, ...values) {
  let next = 0;
  return wording.replace(/%(?:(\d)\$)?[sdg%]/g, (blank, place) =>
    blank === '%%' ? '%' : String(values[place ? place - 1 : next++]));
}

/**
 * Inside the library, it blames the learner's call.
 * @type {(place: {line: number}, wording: string, ...values: (string | number)[]) => never}
 */
export function stop({ line }, wording, ...values) {
  for (let depth = machine.callers.length - 1; depth > 0 && !line; depth--)
    line = machine.callers[depth].line;
  throw new Fault(line || 1, fillIn(wording, ...values));
}

/** @type {(slot: number, site: Site) => string} */
const slotText = (slot, { kind }) =>
  isReal(kind) ? numberText(real(slot)) : String(wholeAt(slotKind(kind), slot));

/** @type {(item: Site, index: number, first: number, last: number) => never} */
export function faultPlace(item, index, first, last) {
  const { left, right } = item;
  if (right.isNumber)
    stop(item, _('“%s” has places %d to %d, so there is no place %d.'),
      left.text, first, last, index);
  stop(item, _('“%s” is %d, but “%s” has places %d to %d.'),
    right.text, index, left.text, first, last);
}

/** @type {(place: Site) => never} */
export function faultUnset(place) {
  if (place.declared)
    stop(place, _('“%s” is used here before it has a value. Give it one on line %d.'),
      place.text, place.declared);
  stop(place, _('“%s” is used here, but nothing has given it a value.'), place.text);
}

/** @type {(place: {line: number}, name: string) => never} */
export const faultNull = (place, name) =>
  stop(place, _('“%s” is NULL: it points to nothing. Make it point to a variable first.'), name);

/** @type {(through: Site, pointer: number, tag?: number) => never} */
export function faultPointer(through, pointer, tag = tagOf(pointer)) {
  const name = through.behind ?? through.text;
  if (isNull(pointer)) faultNull(through, name);
  if (tag & OUTSIDE)
    stop(through, _('“%s” points past the end of its array, where there is nothing.'), name);
  stop(through, _('“%s” points to a variable that is gone. A variable lasts only until the ' +
    'braces around it close.'), name);
}

/** @type {(at: Instruction) => never} */
export function faultMove({ b, c, d, site }) {
  if (isNull(d)) faultNull(site, site.left.text);
  const before = addressOf(d) - startOf(d);
  const after = extentOf(d) - before;
  if (site.right) faultPlace(site, int(b), (-before / c) | 0, ((after / c) | 0) - 1);
  stop(site, _('This moves “%s” outside the array that it points into.'), site.left.text);
}

/** @type {(place: Site, address: number) => never} */
export function faultLocked(place, address) {
  const { entry, freeEntry, variables } = machine;
  const variable = variables.find((each) => (address - each.address) >>> 0 < each.size);
  if (entry?.onlyReads && address < CONSTANTS_START && !variable?.isConst)
    stop(place, _('“%s” may read the game\'s variables, but not change them. Change “%s” in “%s”.'),
      entry.name, variable?.name ?? place.text, freeEntry);
  stop(place, _('This changes something that is “const”, or a text in quotes.'));
}

/** @type {(place: Site, value: number) => never} */
export function faultNotFinite(place, value) {
  if (Number.isNaN(value))
    stop(place, _('This leaves “%s” as not a number (NaN). Look for zero divided by zero, or ' +
      'for the square root of a negative number.'), place.text);
  stop(place, _('This makes “%s” infinite. Look for a division by zero, or for a number that ' +
    'never stops growing.'), place.text);
}

/** @type {(at: Instruction) => never} */
export function faultCalculation({ b, c, site }) {
  const sign = '+ - * / % & | ^ << >> *'.split(' ')[site.operation];
  const right = slotText(c, site.right);
  const bits = 8 * sizeOf(site.kind);
  const shifts = site.operation === OPERATOR_SHIFT_LEFT || site.operation === OPERATOR_SHIFT_RIGHT;
  if (right === '0' && '/%'.includes(sign))
    stop(site, _('“%s” is 0, and a whole number cannot be divided by zero.'), site.right.text);
  if (shifts && int(c) >>> 0 >= bits)
    stop(site, _('“%s” is %s, but this number can shift only by 0 to %d bits.'),
      site.right.text, right, bits - 1);
  stop(site, _('“%s” is %s %s %s, which does not fit in the type “%s”. Look for a number that ' +
    'never stops growing, or use a “double”.'),
  site.text, slotText(b, site.left), sign, right, site.type);
}

/** @type {(at: Instruction) => never} */
export const faultConversion = ({ b, site }) =>
  stop(site, _('“%s” is %s, which does not fit in the type “%s”.'),
    site.left.text, slotText(b, site.left), site.type);

/** @type {(at: Instruction) => never} */
export function faultDepth(at) {
  const depth = machine.callers.length;
  stop(at.op === 'ENTER' && depth > 1 ? machine.callers[depth - 1] : at,
    _('With %d calls waiting to finish, there is no memory for another. Look for a function ' +
      'that keeps calling itself, or for a huge array.'), depth);
}

/** @type {(suspect: Instruction) => never} */
export function faultFuel(suspect) {
  if (machine.budget < ENDLESS)
    stop(suspect, _('This was stopped for being too slow. Look for a loop that goes round far ' +
      'too many times.'));
  stop(suspect, _('This had not finished after %d million instructions. Look for a loop whose ' +
    'condition is always true.'), Math.floor(machine.budget / 1e6));
}

/** @type {(at: Instruction) => boolean} */
const isLoop = (at) => at.m > 0 && at.op.startsWith('JUMP');

/** @type {(at: Instruction, suspect: Instruction) => boolean} */
function isWorseSuspect(at, suspect) {
  const deeper = machine.callers.length - machine.suspectDepth;
  return isLoop(at) && (!isLoop(suspect) || deeper < 0 || (deeper === 0 && at.m > suspect.m));
}

/**
 * It lets the program go on for a little, to see which loop is the one that does not end.
 * @type {(at: Instruction) => void}
 */
export function overdraw(at) {
  if (!machine.suspect || isWorseSuspect(at, machine.suspect)) {
    machine.suspect = at;
    machine.suspectDepth = machine.callers.length;
  }
  if (machine.fuel < -OVERDRAFT) faultFuel(machine.suspect);
}
