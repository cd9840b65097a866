// Arguments that are arrays of texts, as in language/running/rows.c.
import { _, BYTES_PER_COST, CONSTANTS_START, STACK_START } from '../from-c.js';
import { argumentSlot, generationOf, roomAt } from './calls.js';
import { stop } from './faults.js';
import { machine } from './machine.js';
import { survey, writeBytes } from './memory.js';
import { addressOf, isNull, tagOf } from './pointers.js';
import { bytes } from './slots.js';

/** @typedef {{address: number, length: number, pointer: number, tag: number}} Letters */

export class Rows {
  /**
   * @param {import('./program').Instruction} call
   * @param {number} index
   */
  constructor(call, index) {
    const site = (this.site = call.site.arguments[index]);
    const { stride, arePointers } = site.rows ??
      stop(site, _('Rows of letters go here, such as {"ab", "cd"}, and “%s” is of type “%s”.'),
        site.text, site.type);
    this.first = argumentSlot(index);
    this.stride = stride;
    this.arePointers = arePointers;
    this.places = Math.floor(roomAt(site, this.first) / stride);
  }

  /**
   * Where the row's letters are, or where its pointer to them is.
   * @type {(row: number) => number}
   */
  place(row) {
    const address = addressOf(this.first, row * this.stride);
    if (this.arePointers)
      survey(this.site, this.first, address, this.stride, generationOf(this.first));
    return address;
  }

  /** Places at the end that were never given a text are not rows. */
  count() {
    let count = this.places;
    while (count > 0 && this.arePointers && isNull(this.place(count - 1))) count--;
    machine.fuel -= this.places - count;
    return count;
  }

  /** @type {(row: number) => Letters} */
  row(row) {
    const place = this.place(row);
    const pointer = this.arePointers ? place : this.first;
    if (isNull(pointer)) return { address: 0, length: 0, pointer, tag: 0 };
    const address = this.arePointers ? addressOf(place) : place;
    const room = this.arePointers ? roomAt(this.site, place) : this.stride;
    const tag = this.arePointers ? tagOf(pointer) : generationOf(pointer);
    let length = 0;
    while (length < room && bytes[address + length]) length++;
    survey(this.site, pointer, address, Math.min(length + 1, room), tag);
    machine.fuel -= Math.floor(length / BYTES_PER_COST);
    return { address, length, pointer, tag };
  }

  /** @type {(row: number, column: number, letter: number) => void} */
  write(row, column, letter) {
    const { address, length, pointer, tag } = this.row(row);
    if (address >= CONSTANTS_START && address < STACK_START)
      stop(this.site, _('The letters of “%s” cannot be changed. Declare it like this: ' +
        '“char level[][%d]”.'), this.site.text, length + 1);
    writeBytes(this.site, pointer, address + column, Uint8Array.of(letter), tag);
  }
}
