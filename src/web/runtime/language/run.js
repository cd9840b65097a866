// Loads a program and calls its entries. One program is loaded at a time, and its variables stay
// in memory from call to call.
import {
  CONSTANTS_START, GENERATION_LASTING, KEPT_START, NUMBERS_START, SHADOW_LOCKED, SHADOW_SET,
  STACK_START,
} from '../from-c.js';
import { arithmetic } from './arithmetic.js';
import { fromBase64 } from './bytes.js';
import { faultFuel } from './faults.js';
import { flow } from './flow.js';
import { standardNatives } from './library.js';
import { machine, shadow } from './machine.js';
import { mathsAsNative, mathsInstructions, mathsNamed } from './maths.js';
import { places } from './places.js';
import { bytes, memory } from './slots.js';

/** @typedef {import('./program').Program} Program */

const LASTING = GENERATION_LASTING | SHADOW_SET;

export const handlers = { ...arithmetic, ...places, ...flow, ...mathsInstructions };

/** What the kept block holds at the start. It ends in a count of generations. */
let firstValues = new Uint8Array(0);

export const keptBytes = () => bytes.subarray(KEPT_START, KEPT_START + firstValues.length);

export const giveFirstValues = () => keptBytes().set(firstValues);

/** @type {(program: Program, hostNatives: Record<string, import('./program').Native>) => void} */
export function loadProgram(program, hostNatives) {
  const { functions, extents, variables, freeEntry } = program;
  Object.assign(machine, { functions, extents, variables, freeEntry, entry: null });
  machine.code = program.code.map(([op, a, b, c, d, k, m, line, site], index) =>
    ({ op, run: handlers[op], a, b, c, d, k, m, index, line, site }));
  machine.natives = [];
  machine.maths = [];
  functions.forEach(({ name = '' }, number) => {
    const maths = mathsNamed(name);
    if (maths) machine.maths[number] = maths;
    machine.natives[number] =
      hostNatives[name] ?? (maths ? mathsAsNative(maths) : standardNatives[name]);
  });

  const constants = fromBase64(program.constants);
  bytes.fill(0);
  bytes.set(constants, CONSTANTS_START);
  bytes.set(fromBase64(program.numbers), NUMBERS_START);
  shadow.fill(0).fill(LASTING | SHADOW_LOCKED, CONSTANTS_START, CONSTANTS_START + constants.length);
  firstValues = fromBase64(program.kept);
  giveFirstValues();
}

/** @type {(onlyReads: boolean) => void} */
function lockKept(onlyReads) {
  const end = KEPT_START + firstValues.length;
  shadow.fill(onlyReads ? LASTING | SHADOW_LOCKED : LASTING, KEPT_START, end);
  for (const { address, size, isConst } of machine.variables)
    if (isConst) shadow.fill(LASTING | SHADOW_LOCKED, address, address + size);
}

/**
 * An entry is called from the first instruction, and returns to the second.
 * @type {(start: number) => void}
 */
function interpret(start) {
  const { code } = machine;
  const halt = code[1];
  machine.callers = [code[0]];
  for (let at = code[start]; at !== halt; ) at = at.run(at) || code[at.index + 1];
  if (machine.suspect) faultFuel(machine.suspect);
}

/**
 * After it throws a Fault, the program must be loaded again.
 * @type {(entry: import('./program').Entry | undefined, budget: number, mostLines: number) => void}
 */
export function callEntry(entry, budget, mostLines) {
  if (!entry) return;
  if (entry.onlyReads !== machine.entry?.onlyReads) lockKept(entry.onlyReads);
  const count = KEPT_START + firstValues.length - 2;
  const generation = memory.getUint16(count, true);
  Object.assign(machine, {
    entry, budget, mostLines, generation,
    fuel: budget, top: STACK_START, savedSize: 0, linesPrinted: 0, suspect: null,
  });
  const { start, length } = machine.functions[entry.function];
  interpret(start);
  machine.fuel -= length;
  if (firstValues.length > 0 && !entry.onlyReads) memory.setUint16(count, machine.generation, true);
}
