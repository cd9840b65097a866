// The program's memory, laid out as in language/bytecode.h, and the numbers in it.
import {
  MEMORY_END, TYPE_BOOL, TYPE_CHAR, TYPE_DOUBLE, TYPE_FLOAT, TYPE_INT, TYPE_LONG, TYPE_POINTER,
  TYPE_SHORT, TYPE_UNSIGNED, TYPE_UNSIGNED_CHAR, TYPE_UNSIGNED_LONG, TYPE_UNSIGNED_SHORT,
} from '../from-c.js';

export const bytes = new Uint8Array(MEMORY_END);
export const memory = new DataView(bytes.buffer);

/** @type {(address: number) => number} */
export const int = (address) => memory.getInt32(address, true);
/** @type {(address: number) => number} */
export const unsigned = (address) => memory.getUint32(address, true);
/** @type {(address: number) => number} */
export const single = (address) => memory.getFloat32(address, true);
/** @type {(address: number) => number} */
export const real = (address) => memory.getFloat64(address, true);

/** @type {(address: number, value: number) => void} */
export const setInt = (address, value) => memory.setInt32(address, value, true);
/** @type {(address: number, value: number) => void} */
export const setSingle = (address, value) => memory.setFloat32(address, value, true);
/** @type {(address: number, value: number) => void} */
export const setReal = (address, value) => memory.setFloat64(address, value, true);

/**
 * In halves, since JavaScript may change bits that look like a NaN.
 * @type {(to: number, from: number) => void}
 */
export function move8(to, from) {
  const high = int(from + 4);
  setInt(to, int(from));
  setInt(to + 4, high);
}

/** @type {(kind: number) => boolean} */
export const isReal = (kind) => kind === TYPE_FLOAT || kind === TYPE_DOUBLE;

/** @type {(kind: number) => boolean} */
export const isSigned = (kind) =>
  kind === TYPE_INT || kind === TYPE_LONG || kind === TYPE_CHAR || kind === TYPE_SHORT;

/** @type {(kind: number) => number} */
export function sizeOf(kind) {
  if (kind <= TYPE_UNSIGNED_CHAR) return 1;
  if (kind <= TYPE_UNSIGNED_SHORT) return 2;
  return kind <= TYPE_UNSIGNED || kind === TYPE_FLOAT ? 4 : 8;
}

/**
 * The kind that a slot holds for a value of this kind.
 * @type {(kind: number) => number}
 */
export const slotKind = (kind) =>
  kind === TYPE_FLOAT ? TYPE_DOUBLE : Math.min(Math.max(kind, TYPE_INT), TYPE_POINTER);

/**
 * Any kind of number, as the nearest double.
 * @type {(kind: number, address: number) => number}
 */
export function numberAt(kind, address) {
  if (kind === TYPE_DOUBLE) return real(address);
  if (kind === TYPE_INT) return int(address);
  if (kind === TYPE_UNSIGNED) return unsigned(address);
  if (kind === TYPE_FLOAT) return single(address);
  if (kind === TYPE_CHAR) return memory.getInt8(address);
  if (kind === TYPE_BOOL || kind === TYPE_UNSIGNED_CHAR) return bytes[address];
  if (kind === TYPE_SHORT) return memory.getInt16(address, true);
  if (kind === TYPE_UNSIGNED_SHORT) return memory.getUint16(address, true);
  return (kind === TYPE_LONG ? int : unsigned)(address + 4) * 2 ** 32 + unsigned(address);
}

/**
 * Any kind of integer, or a pointer's bits, exactly.
 * @type {(kind: number, address: number) => bigint}
 */
export function wholeAt(kind, address) {
  if (kind === TYPE_LONG) return memory.getBigInt64(address, true);
  if (kind >= TYPE_UNSIGNED_LONG) return memory.getBigUint64(address, true);
  return BigInt(numberAt(kind, address));
}

/** @type {(kind: number, slot: number, value: number | bigint) => void} */
export function setSlot(kind, slot, value) {
  if (isReal(kind)) setReal(slot, Number(value));
  else if (kind <= TYPE_UNSIGNED) setInt(slot, Number(value));
  else memory.setBigInt64(slot, BigInt(value), true);
}
