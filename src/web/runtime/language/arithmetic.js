// The instructions that work out a number.
import {
  COST_OF_GENERAL, OPERATOR_ADD, OPERATOR_AND, OPERATOR_AT_LEAST, OPERATOR_AT_MOST,
  OPERATOR_DIVIDE, OPERATOR_EQUAL, OPERATOR_LESS, OPERATOR_MORE, OPERATOR_MULTIPLY,
  OPERATOR_NEGATE, OPERATOR_OR, OPERATOR_REMAINDER, OPERATOR_SHIFT_LEFT, OPERATOR_SHIFT_RIGHT,
  OPERATOR_SUBTRACT, OPERATOR_UNEQUAL, OPERATOR_XOR, TYPE_BOOL, TYPE_DOUBLE, TYPE_FLOAT, TYPE_INT,
  TYPE_POINTER,
} from '../from-c.js';
import { faultCalculation, faultConversion, faultNotFinite, faultUnset } from './faults.js';
import { machine } from './machine.js';
import { addressOf } from './pointers.js';
import {
  int, isReal, isSigned, move8, numberAt, real, setInt, setReal, setSlot, sizeOf, slotKind,
  unsigned, wholeAt,
} from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */

/** @type {Record<number, (left: number | bigint, right: number | bigint) => boolean>} */
const comparisons = {
  [OPERATOR_LESS]: (left, right) => left < right,
  [OPERATOR_AT_MOST]: (left, right) => left <= right,
  [OPERATOR_MORE]: (left, right) => left > right,
  [OPERATOR_AT_LEAST]: (left, right) => left >= right,
  [OPERATOR_EQUAL]: (left, right) => left === right,
  [OPERATOR_UNEQUAL]: (left, right) => left !== right,
};

/** @type {Record<number, (left: bigint, right: bigint) => bigint>} */
const wholeSums = {
  [OPERATOR_ADD]: (left, right) => left + right,
  [OPERATOR_SUBTRACT]: (left, right) => left - right,
  [OPERATOR_MULTIPLY]: (left, right) => left * right,
  [OPERATOR_DIVIDE]: (left, right) => left / right,
  [OPERATOR_REMAINDER]: (left, right) => left % right,
  [OPERATOR_AND]: (left, right) => left & right,
  [OPERATOR_OR]: (left, right) => left | right,
  [OPERATOR_XOR]: (left, right) => left ^ right,
  [OPERATOR_SHIFT_LEFT]: (left, right) => left << right,
  [OPERATOR_SHIFT_RIGHT]: (left, right) => left >> right,
  [OPERATOR_NEGATE]: (left) => -left,
};

/**
 * Only the bits that this kind of integer has room for.
 * @type {(kind: number, whole: bigint) => bigint}
 */
export const wrapped = (kind, whole) =>
  isSigned(kind) ? BigInt.asIntN(8 * sizeOf(kind), whole) : BigInt.asUintN(8 * sizeOf(kind), whole);

/** @type {(kind: number, slot: number) => number | bigint} */
function comparable(kind, slot) {
  if (kind === TYPE_POINTER) return addressOf(slot);
  return isReal(kind) ? real(slot) : wholeAt(kind, slot);
}

/** @type {(at: Instruction) => void} */
function calculate(at) {
  const { k: operation, m: kind } = at;
  machine.fuel -= COST_OF_GENERAL;
  if (operation >= OPERATOR_LESS)
    return setInt(at.a, +comparisons[operation](comparable(kind, at.b), comparable(kind, at.c)));

  const left = wholeAt(kind, at.b);
  const right = wholeAt(operation >= OPERATOR_SHIFT_LEFT ? TYPE_INT : kind, at.c);
  if (operation === OPERATOR_DIVIDE || operation === OPERATOR_REMAINDER) {
    if (right === 0n || (right === -1n && wrapped(kind, -left) !== -left)) faultCalculation(at);
  } else if (operation === OPERATOR_SHIFT_LEFT || operation === OPERATOR_SHIFT_RIGHT) {
    if (unsigned(at.c) >= 8 * sizeOf(kind) || (operation === OPERATOR_SHIFT_LEFT && left < 0n))
      faultCalculation(at);
  }
  const exact = wholeSums[operation](left, right);
  const result = wrapped(kind, exact);
  if (result !== exact && isSigned(kind)) faultCalculation(at);
  setSlot(kind, at.a, result);
}

/**
 * Going by way of a double would round twice, so the bits that it lacks are first gathered in one.
 * @type {(whole: bigint) => number}
 */
function nearestFloat(whole) {
  if (whole < 0n) return -nearestFloat(-whole);
  const lost = whole >> 53n ? whole & 0x7ffn : 0n;
  return Math.fround(Number(lost ? (whole - lost) | 0x800n : whole));
}

/** @type {(at: Instruction) => number | bigint} */
function converted(at) {
  const { b, k: from, m: to } = at;
  const number = numberAt(from, b);
  if (to === TYPE_BOOL) return +(number !== 0);
  if (to === TYPE_DOUBLE) return number;
  if (to === TYPE_FLOAT) return isReal(from) ? Math.fround(number) : nearestFloat(wholeAt(from, b));
  if (!isReal(from)) return wrapped(to, wholeAt(from, b));
  if (!Number.isFinite(number)) faultConversion(at);
  const whole = BigInt(Math.trunc(number));
  return wrapped(to, whole) === whole ? whole : faultConversion(at);
}

/** @type {(at: Instruction, exact: number) => void} */
const setChecked = (at, exact) =>
  (exact | 0) === exact ? setInt(at.a, exact) : faultCalculation(at);

/** @type {(at: Instruction, value: number) => number} */
export const finiteOnly = (at, value) =>
  Number.isFinite(value) ? value : faultNotFinite(at.site, value);

/** @type {(at: Instruction) => number} */
const divisor = (at) =>
  int(at.c) === 0 || (int(at.c) === -1 && int(at.b) === 1 << 31) ? faultCalculation(at) : int(at.c);

/** @type {(at: Instruction) => number} */
const shiftCount = (at) => (unsigned(at.c) < 32 ? int(at.c) : faultCalculation(at));

/** @type {Record<string, import('./program').Handler>} */
export const arithmetic = {
  MOVE_4: ({ a, b }) => setInt(a, int(b)),
  MOVE_8: ({ a, b }) => move8(a, b),
  KEEP_REAL: (at) => setReal(at.a, finiteOnly(at, real(at.b))),
  CHECK_FLAG: ({ b, site }) => (int(b) ? undefined : faultUnset(site)),

  ADD_INT: (at) => setChecked(at, int(at.b) + int(at.c)),
  SUBTRACT_INT: (at) => setChecked(at, int(at.b) - int(at.c)),
  MULTIPLY_INT: (at) => setChecked(at, int(at.b) * int(at.c)),
  DIVIDE_INT: (at) => setInt(at.a, int(at.b) / divisor(at)),
  REMAINDER_INT: (at) => setInt(at.a, int(at.b) % divisor(at)),
  ADD_UNSIGNED: ({ a, b, c }) => setInt(a, int(b) + int(c)),
  SUBTRACT_UNSIGNED: ({ a, b, c }) => setInt(a, int(b) - int(c)),
  MULTIPLY_UNSIGNED: ({ a, b, c }) => setInt(a, Math.imul(int(b), int(c))),
  REMAINDER_UNSIGNED: (at) =>
    setInt(at.a, unsigned(at.b) % (unsigned(at.c) || faultCalculation(at))),
  AND_4: ({ a, b, c }) => setInt(a, int(b) & int(c)),
  OR_4: ({ a, b, c }) => setInt(a, int(b) | int(c)),
  XOR_4: ({ a, b, c }) => setInt(a, int(b) ^ int(c)),
  SHIFT_LEFT_UNSIGNED: (at) => setInt(at.a, int(at.b) << shiftCount(at)),
  SHIFT_RIGHT_UNSIGNED: (at) => setInt(at.a, int(at.b) >>> shiftCount(at)),
  SHIFT_RIGHT_INT: (at) => setInt(at.a, int(at.b) >> shiftCount(at)),

  ADD_REAL: ({ a, b, c }) => setReal(a, real(b) + real(c)),
  SUBTRACT_REAL: ({ a, b, c }) => setReal(a, real(b) - real(c)),
  MULTIPLY_REAL: ({ a, b, c }) => setReal(a, real(b) * real(c)),
  DIVIDE_REAL: ({ a, b, c }) => setReal(a, real(b) / real(c)),
  NEGATE_REAL: ({ a, b }) => setReal(a, -real(b)),
  ADD_FLOAT: ({ a, b, c }) => setReal(a, Math.fround(real(b) + real(c))),
  SUBTRACT_FLOAT: ({ a, b, c }) => setReal(a, Math.fround(real(b) - real(c))),
  MULTIPLY_FLOAT: ({ a, b, c }) => setReal(a, Math.fround(real(b) * real(c))),
  DIVIDE_FLOAT: ({ a, b, c }) => setReal(a, Math.fround(real(b) / real(c))),
  ADD_KEPT: (at) => setReal(at.a, finiteOnly(at, real(at.b) + real(at.c))),
  ADD_PRODUCT: ({ a, b, c, d }) => setReal(a, real(d) + real(b) * real(c)),
  SUBTRACT_PRODUCT: ({ a, b, c, d }) => setReal(a, real(d) - real(b) * real(c)),
  CALCULATE: calculate,

  INT_TO_REAL: ({ a, b }) => setReal(a, int(b)),
  REAL_TO_INT(at) {
    const whole = Math.trunc(real(at.b));
    setInt(at.a, (whole | 0) === whole ? whole : faultConversion(at));
  },
  REAL_TO_FLOAT: ({ a, b }) => setReal(a, Math.fround(real(b))),
  CONVERT(at) {
    machine.fuel -= COST_OF_GENERAL;
    setSlot(slotKind(at.m), at.a, converted(at));
  },
  TO_INDEX({ a, b, k }) {
    machine.fuel -= COST_OF_GENERAL;
    setInt(a, Math.max(Math.min(numberAt(k, b), 2 ** 31 - 1), 1 << 31));
  },
};
