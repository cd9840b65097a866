// What the interpreter knows besides the program's memory.
import { ADDRESS_MASK, PADDING } from '../from-c.js';

/** For each byte: its variable's generation, whether it has a value, and whether it is locked. */
export const shadow = new Uint16Array(ADDRESS_MASK + 1 + PADDING);

export const machine = {
  /** @type {import('./program').Instruction[]} */
  code: [],
  /** @type {import('./program').Callee[]} */
  functions: [],
  /** @type {import('./program').Native[]} by the functions' numbers */
  natives: [],
  /** @type {import('./maths.js').MathsFunction[]} by the same numbers */
  maths: [],
  /** @type {number[]} */
  extents: [],
  /** @type {import('./program').Instruction[]} the calls that are waiting to finish */
  callers: [],
  /** @type {import('./program').Program['variables']} */
  variables: [],
  /** @type {import('./program').Entry | null} the latest that was called */
  entry: null,
  freeEntry: '',
  top: 0,
  savedSize: 0,
  generation: 0,
  budget: 0,
  fuel: 0,
  /** @type {import('./program').Instruction | null} the outermost loop since the fuel ran out */
  suspect: null,
  suspectDepth: 0,
  linesPrinted: 0,
  mostLines: Infinity,
  /** @type {(text: string) => void} */
  print: () => {},
};
