// <math.h>. JavaScript's own functions serve only where the answer is exact. The rest, such as sin,
// are src/maths, translated.
import { COST_OF_GENERAL, COST_OF_MATHS, COST_OF_NATIVE, translated } from '../from-c.js';
import { argument } from './calls.js';
import { exponentOf, hasMinus } from './decimals.js';
import { charge } from './flow.js';
import { machine } from './machine.js';
import { real, setReal } from './slots.js';

/** @typedef {(x: number, y: number) => number} MathsFunction */

/** @type {Record<string, MathsFunction>} */
export const exactMaths = {
  sqrt: Math.sqrt,
  fabs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  round: (x) => Math.sign(x) * Math.round(Math.abs(x)),
  fmod: (x, y) => x % y,
  fmin: (x, y) => (x < y || Number.isNaN(y) ? x : y),
  fmax: (x, y) => (x > y || Number.isNaN(y) ? x : y),
  copysign: (x, y) => (hasMinus(y) ? -Math.abs(x) : Math.abs(x)),
};

/** @type {(name: string) => MathsFunction | undefined} */
export const mathsNamed = (name) => exactMaths[name] ?? translated['maths_' + name];

/** @type {(dividend: number, divisor: number) => number} */
const costOfFmod = (dividend, divisor) =>
  3 * Math.max(exponentOf(dividend) - exponentOf(divisor), 0);

/**
 * For a call through a pointer.
 * @type {(maths: MathsFunction) => import('./program').Native}
 */
export const mathsAsNative = (maths) => (call) => {
  if (call.site.arguments.length === 1) return maths(argument(call, 0), 0);
  machine.fuel -= costOfFmod(argument(call, 0), argument(call, 1));
  return maths(argument(call, 0), argument(call, 1));
};

/** @type {import('./program').Handler} */
function callMaths({ a, b, c, k }) {
  machine.fuel -= COST_OF_MATHS;
  setReal(a, machine.maths[k](real(b), real(c)));
}

/** @type {Record<string, import('./program').Handler>} */
export const mathsInstructions = {
  CALL_OF_ONE: callMaths,
  CALL_OF_TWO: callMaths,
  SQUARE_ROOT({ a, b }) {
    machine.fuel -= COST_OF_GENERAL;
    setReal(a, Math.sqrt(real(b)));
  },
  ABSOLUTE: ({ a, b }) => setReal(a, Math.abs(real(b))),
  REMAINDER_REAL(at) {
    charge(at, COST_OF_NATIVE + costOfFmod(real(at.b), real(at.c)));
    setReal(at.a, real(at.b) % real(at.c));
  },
};
