// How a native reaches its arguments, as in language/running/calls.c. If what one points to is not
// all there, the program stops.
import {
  _, BYTES_PER_COST, COST_OF_FORMATTING, COST_OF_LETTER, SHADOW_SET, SLOT_ARGUMENTS, SLOT_SIZE,
  STACK_END,
} from '../from-c.js';
import { numberText } from './decimals.js';
import { faultPointer, faultUnset, stop } from './faults.js';
import { machine } from './machine.js';
import { survey, writeBytes } from './memory.js';
import { OUTSIDE, addressOf, extentOf, isNull, startOf, tagOf } from './pointers.js';
import { bytes, numberAt, slotKind, wholeAt } from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */
/** @typedef {import('./program').Site} Site */

/** @type {(index: number) => number} */
export const argumentSlot = (index) => SLOT_ARGUMENTS + index * SLOT_SIZE;

/** @type {(call: Instruction, index: number) => number} */
export const argument = (call, index) =>
  numberAt(slotKind(call.site.arguments[index].kind), argumentSlot(index));

/** @type {(call: Instruction, index: number) => bigint} */
export const wholeArgument = (call, index) =>
  wholeAt(slotKind(call.site.arguments[index].kind), argumentSlot(index));

/** @type {(pointer: number) => number} */
export const generationOf = (pointer) => tagOf(pointer) % OUTSIDE;

/**
 * The bytes from where a pointer points to the end of its array.
 * @type {(site: Site, pointer: number) => number}
 */
export function roomAt(site, pointer) {
  if (isNull(pointer)) faultPointer(site, pointer);
  const end = Math.min(startOf(pointer) + extentOf(pointer), STACK_END);
  return Math.max(end - addressOf(pointer), 0);
}

/**
 * Returns the address.
 * @type {(call: Instruction, index: number, size: number) => number}
 */
export function demandRoom(call, index, size) {
  const site = call.site.arguments[index];
  const room = roomAt(site, argumentSlot(index));
  if (size > room)
    stop(site, _('“%s” has room for %s bytes, and this needs %s.'),
      site.text, room, numberText(size));
  machine.fuel -= Math.floor(size / BYTES_PER_COST);
  return addressOf(argumentSlot(index));
}

/** @type {(site: Site, pointer: number, address: number, size: number) => void} */
export function demandValue(site, pointer, address, size) {
  if (!(survey(site, pointer, address, size, generationOf(pointer)) & SHADOW_SET) && size > 0)
    faultUnset(site.written ?? site);
}

/** @type {(call: Instruction, index: number, size: number) => Uint8Array} */
export function readArgument(call, index, size) {
  const address = demandRoom(call, index, size);
  demandValue(call.site.arguments[index], argumentSlot(index), address, size);
  return bytes.subarray(address, address + size);
}

/** @type {(call: Instruction, index: number, written: Uint8Array) => void} */
export function writeArgument(call, index, written) {
  const pointer = argumentSlot(index);
  const address = demandRoom(call, index, written.length);
  writeBytes(call.site.arguments[index], pointer, address, written, generationOf(pointer));
}

/** @type {(call: Instruction, index: number, most?: number) => string} */
export function textArgument(call, index, most = Infinity) {
  const site = call.site.arguments[index];
  const pointer = argumentSlot(index);
  const room = roomAt(site, pointer);
  let text = '';
  for (let address = addressOf(pointer); text.length < most; address++) {
    if (text.length === room)
      stop(site, _('The text in “%s” has no end. Its array needs a place for a last \'\\0\'.'),
        site.text);
    demandValue(site, pointer, address, 1);
    if (bytes[address] === 0) break;
    text += String.fromCharCode(bytes[address]);
  }
  machine.fuel -= 3 * text.length;
  return text;
}

/** @type {(call: Instruction, text: string) => void} */
export function printText(call, text) {
  machine.fuel -= COST_OF_FORMATTING + text.length * COST_OF_LETTER;
  machine.linesPrinted += text.split('\n').length - 1;
  if (machine.linesPrinted > machine.mostLines)
    stop(call, _('This prints more than %d lines in one tick. Print only when something ' +
      'happens, or outside the loop.'), machine.mostLines);
  machine.print(text);
}
