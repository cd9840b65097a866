// printf's formats, as in language/running/format.c.
import {
  _, COST_OF_FORMATTING, COST_OF_LETTER, TYPE_CHAR, TYPE_INT, TYPE_LONG, TYPE_SHORT, WIDEST,
} from '../from-c.js';
import { wrapped } from './arithmetic.js';
import { readable } from './bytes.js';
import { argument, textArgument, wholeArgument } from './calls.js';
import { decimalText, hasMinus } from './decimals.js';
import { stop } from './faults.js';
import { machine } from './machine.js';

/** @typedef {import('./program').Instruction} Instruction */
/**
 * "%-8.2f". Its precision is -1 if it has none.
 * @typedef {{flags: string, width: number, precision: number, size: string,
 *   letter: string}} Conversion
 */

const CONVERSION = /%([-+ 0#]*)(\*|\d*)(\.(?:\*|\d*))?([hlzjt]*)([^]?)/g;

/** @type {(call: Instruction, index: number, written: string, family: string) => void} */
function demandFit(call, index, written, family) {
  const site = call.site.arguments[index];
  if (!site)
    stop(call, _('The text has a “%s”, but no value is left for it. Add one after a comma.'),
      written);
  if (!site.shownBy)
    stop(site, _('Only numbers and texts can be shown, and “%s” is a pointer.'), site.text);
  if (site.shownBy !== family)
    stop(site, _('“%s” cannot show “%s”, which is of type “%s”. Write “%s” in its place.'),
      written, site.text, site.type, site.shownBy);
}

/** @type {(call: Instruction, index: number, format: string) => void} */
function checkFormat(call, index, format) {
  const site = call.site.arguments[index++];
  for (const [written, , , , , letter] of format.matchAll(CONVERSION)) {
    if (letter === '%') continue;
    if (!/[diuxXocfFeEgGs]/.test(letter))
      stop(site, _('“%s” is not a way to show a value. Use %%d for a whole number, %%g for ' +
        'decimals, %%s for a text, or %%%% for the sign itself.'), readable(written));
    for (const sign of written) if (sign === '*') demandFit(call, index++, written, '%d');
    demandFit(call, index++, written, letter === 's' ? '%s' : /[feg]/i.test(letter) ? '%g' : '%d');
  }
}

/** @type {(conversion: Conversion, prefix: string, body: string, takesZeros: boolean) => string} */
function padded({ flags, width }, prefix, body, takesZeros) {
  if (flags.includes('-')) return (prefix + body).padEnd(width);
  if (takesZeros && flags.includes('0')) return prefix + body.padStart(width - prefix.length, '0');
  return (prefix + body).padStart(width);
}

/** @type {(conversion: Conversion, isNegative: boolean) => string} */
const signFor = ({ flags }, isNegative) =>
  isNegative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';

/** @type {(conversion: Conversion, given: bigint) => string} */
function integerText(conversion, given) {
  const { flags, precision, size, letter } = conversion;
  const hasSign = 'di'.includes(letter);
  const narrow = size.endsWith('hh') ? TYPE_CHAR : TYPE_SHORT;
  const signedKind = size.endsWith('h') ? narrow : size ? TYPE_LONG : TYPE_INT;
  const value = wrapped(hasSign ? signedKind : signedKind + 1, given);
  const base = letter === 'o' ? 8 : /x/i.test(letter) ? 16 : 10;

  let prefix = hasSign ? signFor(conversion, value < 0n) : '';
  if (flags.includes('#') && value && base !== 10) prefix = base === 8 ? '0' : '0x';
  const digits = value ? (value < 0n ? -value : value).toString(base) : '';
  const body = digits.padStart(Math.abs(precision), '0');
  const text = padded(conversion, prefix, body, precision < 0);
  return letter === 'X' ? text.toUpperCase() : text;
}

/** @type {(conversion: Conversion, value: number) => string} */
function realText(conversion, value) {
  const { flags, precision, letter } = conversion;
  const sign = signFor(conversion, hasMinus(value));
  if (!Number.isFinite(value))
    return padded(conversion, sign, Number.isNaN(value) ? 'nan' : 'inf', false);
  const style = letter.toLowerCase();
  const places = precision < 0 ? 6 : precision;
  const body = decimalText(Math.abs(value), style, places, flags.includes('#'));
  return padded(conversion, sign, style === letter ? body : body.toUpperCase(), true);
}

/** @type {(conversion: Conversion, call: Instruction, index: number) => string} */
function argumentText(conversion, call, index) {
  const { precision, letter } = conversion;
  if (/[feg]/i.test(letter)) return realText(conversion, argument(call, index));
  if (letter !== 's' && letter !== 'c') return integerText(conversion, wholeArgument(call, index));
  const body = letter === 's'
    ? textArgument(call, index, precision < 0 ? Infinity : precision)
    : String.fromCharCode(Number(wholeArgument(call, index) & 255n));
  return padded(conversion, '', body, true);
}

/**
 * The format at this index, filled in with the arguments after it.
 * @type {(call: Instruction, index: number) => string}
 */
export function formatArguments(call, index) {
  const format = textArgument(call, index);
  checkFormat(call, index, format);
  /** @type {(written: string) => number} */
  const count = (written) => (written === '*' ? argument(call, ++index) : Number(written));
  const text = format.replace(CONVERSION, (_written, flags, wide, places, size, letter) => {
    if (letter === '%') return '%';
    const signedWidth = count(wide);
    if (signedWidth < 0) flags += '-';
    const width = Math.min(Math.abs(signedWidth), WIDEST);
    const precision = Math.max(Math.min(places ? count(places.slice(1)) : -1, WIDEST), -1);
    return argumentText({ flags, width, precision, size, letter }, call, ++index);
  });
  machine.fuel -= COST_OF_FORMATTING * call.site.arguments.length + text.length * COST_OF_LETTER;
  return text;
}
