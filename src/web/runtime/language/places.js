// The instructions that read, write and point to places.
import {
  BYTES_PER_COST, CONSTANTS_START, COST_OF_COPY, COST_OF_GENERAL, GENERATION_COUNT, SHARED_START,
  SLOT_DISCARDED, TYPE_LONG,
} from '../from-c.js';
import { finiteOnly } from './arithmetic.js';
import { faultMove, faultPlace, faultPointer } from './faults.js';
import { charge } from './flow.js';
import { machine, shadow } from './machine.js';
import { SHADOW_TAG, copy, isPlain, toRead, writeBytes } from './memory.js';
import {
  addressOf, extentOf, isNull, setMovedPointer, setNewPointer, startOf, tagOf,
} from './pointers.js';
import {
  bytes, int, memory, move8, numberAt, real, setInt, setReal, setSingle, setSlot, single, sizeOf,
  unsigned,
} from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */

/** For a value on its way to memory. No instruction reads this slot. */
const SPARE_SLOT = SLOT_DISCARDED;

/** @type {(at: Instruction) => number} */
const indexOffset = ({ b, c, m, site }) =>
  unsigned(b) < m ? int(b) * c : faultPlace(site.item, int(b), 0, m - 1);

/** @type {(at: Instruction) => number} */
const item = (at) => (int(at.d) + at.k + indexOffset(at)) >>> 0;
/** @type {(at: Instruction) => number} */
const through = (at) => toRead(at.site, at.d, at.k + indexOffset(at));
/** @type {(at: Instruction) => number} */
const field = (at) => toRead(at.site, at.d, at.k);

/** @type {(at: Instruction, slot: number, size: number) => void} */
function storeThrough(at, slot, size) {
  const address = addressOf(at.d, at.k + indexOffset(at));
  if (!isPlain(at.d, address, size, 0))
    writeBytes(at.site, at.d, address, bytes.subarray(slot, slot + size));
  else if (size === 8) move8(address, slot);
  else for (let i = 0; i < size; i++) bytes[address + i] = bytes[slot + i];
}

/**
 * Outside the state, any number will do.
 * @type {(at: Instruction, address: number, value: number) => number}
 */
const fitFor = (at, address, value) =>
  address >= SHARED_START && address < CONSTANTS_START ? finiteOnly(at, value) : value;

/** @type {(at: Instruction, value: number) => void} */
function storeReal(at, value) {
  setReal(SPARE_SLOT, fitFor(at, addressOf(at.d), value));
  storeThrough(at, SPARE_SLOT, 8);
}

/** @type {(at: Instruction, address: number) => void} */
function loadNarrow(at, address) {
  machine.fuel -= COST_OF_GENERAL;
  setInt(at.a, numberAt(at.site.kind, address));
}

/** @type {Record<string, import('./program').Handler>} */
export const places = {
  LOAD_ITEM_1: (at) => setInt(at.a, memory.getInt8(item(at))),
  LOAD_ITEM_4: (at) => setInt(at.a, int(item(at))),
  LOAD_ITEM_8: (at) => move8(at.a, item(at)),
  LOAD_ITEM_FLOAT: (at) => setReal(at.a, single(item(at))),
  LOAD_THROUGH_1: (at) => setInt(at.a, memory.getInt8(through(at))),
  LOAD_THROUGH_4: (at) => setInt(at.a, int(through(at))),
  LOAD_THROUGH_8: (at) => move8(at.a, through(at)),
  LOAD_THROUGH_FLOAT: (at) => setReal(at.a, single(through(at))),
  LOAD_FIELD_4: (at) => setInt(at.a, int(field(at))),
  LOAD_FIELD_8: (at) => move8(at.a, field(at)),
  LOAD_ITEM: (at) => loadNarrow(at, item(at)),
  LOAD_THROUGH: (at) => loadNarrow(at, through(at)),

  STORE_ITEM_1: (at) => memory.setInt8(item(at), int(at.a)),
  STORE_ITEM_4: (at) => setInt(item(at), int(at.a)),
  STORE_ITEM_REAL: (at) => setReal(item(at), finiteOnly(at, real(at.a))),
  STORE_ITEM_FLOAT: (at) => setSingle(item(at), fitFor(at, at.k, real(at.a))),
  STORE_THROUGH_1: (at) => storeThrough(at, at.a, 1),
  STORE_THROUGH_4: (at) => storeThrough(at, at.a, 4),
  STORE_THROUGH_REAL: (at) => storeReal(at, real(at.a)),
  STORE_THROUGH_FLOAT(at) {
    setSingle(SPARE_SLOT, fitFor(at, addressOf(at.d), real(at.a)));
    storeThrough(at, SPARE_SLOT, 4);
  },
  STORE_FIELD_4: (at) => storeThrough(at, at.a, 4),
  STORE_FIELD_REAL: (at) => storeReal(at, real(at.a)),
  STORE_ITEM(at) {
    machine.fuel -= COST_OF_GENERAL;
    bytes.copyWithin(item(at), at.a, at.a + sizeOf(at.site.kind));
  },
  STORE_THROUGH(at) {
    machine.fuel -= COST_OF_GENERAL;
    storeThrough(at, at.a, sizeOf(at.site.kind));
  },
  ADD_TO_ITEM(at) {
    const address = item(at);
    setReal(address, finiteOnly(at, real(address) + real(at.a)));
  },
  ADD_TO_FIELD: (at) => storeReal(at, real(field(at)) + real(at.a)),

  OFFSET(at) {
    const low = unsigned(at.d) + indexOffset(at);
    setInt(at.a + 4, int(at.d + 4) + (low < 2 ** 32 ? 0 : 1));
    setInt(at.a, low);
  },
  POINT_TO({ a, d, k, m, site }) {
    const address = addressOf(d, k);
    if (isNull(d) || (shadow[address] & SHADOW_TAG) !== tagOf(d)) faultPointer(site, d);
    setNewPointer(a, address, m, tagOf(d) % GENERATION_COUNT);
  },
  MOVE_POINTER(at) {
    const { a, c, d } = at;
    const offset = addressOf(d) - startOf(d) + int(at.b) * at.k;
    const isOutside = offset < 0 || offset + c > extentOf(d);
    if (isOutside && (at.m || offset < 0 || offset > extentOf(d))) faultMove(at);
    setMovedPointer(a, d, startOf(d) + offset, isOutside && !isNull(d));
  },
  REFIT: ({ a, c, d }) =>
    setMovedPointer(a, d, addressOf(d), !isNull(d) && addressOf(d) + c > startOf(d) + extentOf(d)),
  POINTER_GAP: ({ a, b, c, k }) => setSlot(TYPE_LONG, a, ((addressOf(b) - addressOf(c)) / k) | 0),
  COPY: (at) =>
    charge(at, Math.floor(at.m / BYTES_PER_COST) + (copy(at) ? COST_OF_COPY + at.m : 0)),
  CLEAR(at) {
    charge(at, COST_OF_COPY + at.m);
    writeBytes(at.site, at.a, addressOf(at.a, at.k), new Uint8Array(at.m));
  },
};
