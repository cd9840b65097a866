// The instructions that jump, call and return, and that make room for a call's variables.
import {
  _, BYTES_PER_COST, COST_OF_COPY, COST_OF_GENERAL, COST_OF_NATIVE, GENERATION_COUNT,
  GENERATION_LASTING, MAX_CALL_DEPTH, MAX_SAVED_BYTES, PADDING, SHADOW_SET, SLOT_ARGUMENTS,
  SLOT_DISCARDED, SLOT_SIZE, STACK_END, TYPE_POINTER,
} from '../from-c.js';
import { faultDepth, faultNull, overdraw, stop } from './faults.js';
import { machine, shadow } from './machine.js';
import { isNull, setNewPointer } from './pointers.js';
import { bytes, int, move8, numberAt, real, setInt, setSlot, slotKind } from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */

const saved = new Int32Array(MAX_SAVED_BYTES / 4);

/** @type {(at: Instruction, cost: number) => void} */
export function charge(at, cost) {
  machine.fuel -= cost;
  if (machine.fuel < 0) overdraw(at);
}

/** @type {(at: Instruction, holds: boolean) => Instruction | void} */
function jumpIf(at, holds) {
  if (!holds) return;
  charge(at, at.m);
  return machine.code[at.index + at.k];
}

/** @type {(at: Instruction) => void} */
function pushCaller(at) {
  if (machine.callers.length === MAX_CALL_DEPTH) faultDepth(at);
  machine.callers.push(at);
}

const lastCaller = () => machine.callers[machine.callers.length - 1];

function goBack() {
  const { index } = lastCaller();
  machine.callers.pop();
  return machine.code[index + 1];
}

/**
 * A native takes any further cost from the fuel itself.
 * @type {(at: Instruction, number: number) => void}
 */
function callNative(at, number) {
  const result = machine.natives[number](at) ?? 0;
  charge(at, COST_OF_NATIVE);
  setSlot(slotKind(at.site.kind), at.a, typeof result === 'boolean' ? +result : result);
}

/** @type {(at: Instruction) => Instruction | void} */
function callPointer(at) {
  const { b, site } = at;
  if (isNull(b)) faultNull(at, site.left.text);
  const number = numberAt(TYPE_POINTER, b);
  if (machine.functions[number]?.signature !== site.signature)
    stop(at, _('“%s” does not point to a function of this type.'), site.left.text);
  const { name, start, length, slots, parameters } = machine.functions[number];
  charge(at, COST_OF_COPY + length);
  if (name) return callNative(at, number);
  for (let i = 0; i <= parameters; i++)
    move8(slots + i * SLOT_SIZE, SLOT_ARGUMENTS + i * SLOT_SIZE);
  pushCaller(at);
  return machine.code[start];
}

/** @type {(first: number, end: number) => void} */
function saveRange(first, end) {
  for (let half = first; half < end; half += 4) saved[machine.savedSize++] = int(half);
}

/** @type {(first: number, end: number) => void} */
function restoreRange(first, end) {
  for (let half = end - 4; half >= first; half -= 4) setInt(half, saved[--machine.savedSize]);
}

/** @type {(at: Instruction, address: number) => void} */
function forget(at, address) {
  charge(at, at.m / BYTES_PER_COST);
  shadow.fill(0, address, address + at.m);
}

/** @type {Record<string, import('./program').Handler>} */
export const flow = {
  JUMP: (at) => jumpIf(at, true),
  JUMP_LESS_INT: (at) => jumpIf(at, int(at.b) < int(at.c)),
  JUMP_AT_MOST_INT: (at) => jumpIf(at, int(at.b) <= int(at.c)),
  JUMP_EQUAL_INT: (at) => jumpIf(at, int(at.b) === int(at.c)),
  JUMP_UNEQUAL_INT: (at) => jumpIf(at, int(at.b) !== int(at.c)),
  JUMP_LESS_REAL: (at) => jumpIf(at, real(at.b) < real(at.c)),
  JUMP_AT_MOST_REAL: (at) => jumpIf(at, real(at.b) <= real(at.c)),
  JUMP_EQUAL_REAL: (at) => jumpIf(at, real(at.b) === real(at.c)),
  JUMP_NOT_LESS_REAL: (at) => jumpIf(at, !(real(at.b) < real(at.c))),
  JUMP_NOT_AT_MOST_REAL: (at) => jumpIf(at, !(real(at.b) <= real(at.c))),
  JUMP_UNEQUAL_REAL: (at) => jumpIf(at, real(at.b) !== real(at.c)),

  ENTER(at) {
    if (machine.top + at.m > STACK_END) faultDepth(at);
    machine.top += at.m;
  },
  LEAVE(at) {
    forget(at, machine.top - at.m);
    machine.top -= at.m;
  },
  DECLARE(at) {
    charge(at, COST_OF_GENERAL + at.m / BYTES_PER_COST);
    const address = machine.top - at.k;
    const last = (machine.generation + 1) % GENERATION_COUNT;
    const generation = (machine.generation = Math.max(last, GENERATION_LASTING + 1));
    bytes.fill(0, address, address + at.m + PADDING);
    shadow.fill(generation | (at.b ? SHADOW_SET : 0), address, address + at.m);
    setNewPointer(at.a, address, at.c, generation);
  },
  FORGET: (at) => forget(at, machine.top - at.k),
  SAVE(at) {
    const size = at.b - at.a + at.d - at.c;
    if (machine.savedSize + size / 4 > saved.length) faultDepth(at);
    saveRange(at.a, at.b);
    saveRange(at.c, at.d);
    charge(at, size / BYTES_PER_COST);
  },
  RESTORE({ a, b, c, d }) {
    restoreRange(c, d);
    restoreRange(a, b);
  },

  CALL(at) {
    pushCaller(at);
    return jumpIf(at, true);
  },
  CALL_POINTER: callPointer,
  CALL_NATIVE: (at) => callNative(at, at.k),
  RETURN: goBack,
  RETURN_4({ b }) {
    setInt(lastCaller().a, int(b));
    return goBack();
  },
  RETURN_8({ b }) {
    move8(lastCaller().a, b);
    return goBack();
  },
  RETURN_NOTHING(at) {
    const { a, site } = lastCaller();
    if (a !== SLOT_DISCARDED)
      stop(at, _('“%s” reached its end without a “return” that gives a value.'), site.text);
    return goBack();
  },
};
