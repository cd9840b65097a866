// A double's digits, as C's printf gives them. JavaScript's toFixed rounds ties the other way.

const doubleBits = new DataView(new ArrayBuffer(8));

/** @type {(value: number) => bigint} */
export function bitsOf(value) {
  doubleBits.setFloat64(0, value);
  return doubleBits.getBigUint64(0);
}

/** @type {(bits: bigint) => number} */
export function fromBits(bits) {
  doubleBits.setBigUint64(0, bits);
  return doubleBits.getFloat64(0);
}

/**
 * As it is stored, from 0 to 2047.
 * @type {(value: number) => number}
 */
export function exponentOf(value) {
  doubleBits.setFloat64(0, value);
  return (doubleBits.getUint16(0) >> 4) & 0x7ff;
}

/**
 * The digits of size · 10^places, rounded to a whole number. A tie goes to the even one.
 * @type {(size: number, places: number) => string}
 */
function scaledDigits(size, places) {
  const exponent = exponentOf(size);
  const doublings = Math.max(exponent, 1) - 1075;
  /** @type {(sign: number) => bigint} */
  const scale = (sign) =>
    (10n ** BigInt(Math.max(sign * places, 0))) << BigInt(Math.max(sign * doublings, 0));
  const top = (BigInt.asUintN(52, bitsOf(size)) + (exponent ? 1n << 52n : 0n)) * scale(1);
  const bottom = scale(-1);
  const whole = top / bottom;
  return String(2n * (top % bottom) + (whole % 2n) > bottom ? whole + 1n : whole);
}

/** @type {(digits: string, places: number, keepsPoint: boolean) => string} */
function withPoint(digits, places, keepsPoint) {
  const all = digits.padStart(places + 1, '0');
  const point = all.length - places;
  return all.slice(0, point) + (places > 0 || keepsPoint ? '.' : '') + all.slice(point);
}

/**
 * Its first so many digits, and the power of ten that the first stands for.
 * @type {(size: number, count: number) => [string, number]}
 */
function leadingDigits(size, count) {
  if (size === 0) return ['0', 0];
  for (let power = Math.floor(Math.log10(size)) - 1; ; power++) {
    const digits = scaledDigits(size, count - 1 - power);
    if (digits.length <= count) return [digits, power];
  }
}

/**
 * For a finite size that is not negative. The style is "f", "e" or "g", and # marks it.
 * @type {(size: number, style: string, precision: number, isMarked: boolean) => string}
 */
export function decimalText(size, style, precision, isMarked) {
  if (style === 'f') return withPoint(scaledDigits(size, precision), precision, isMarked);
  const count = style === 'e' ? precision + 1 : Math.max(precision, 1);
  const [digits, power] = leadingDigits(size, count);
  const isPlain = style === 'g' && power >= -4 && power < count;
  let text = withPoint(digits, count - 1 - (isPlain ? power : 0), isMarked);
  if (style === 'g' && !isMarked && text.includes('.')) text = text.replace(/\.?0*$/, '');
  if (isPlain) return text;
  return text + (power < 0 ? 'e-' : 'e+') + String(Math.abs(power)).padStart(2, '0');
}

/**
 * For a sentence.
 * @type {(value: number) => string}
 */
export function numberText(value) {
  if (Number.isNaN(value)) return 'NaN';
  const size = Number.isFinite(value) ? decimalText(Math.abs(value), 'g', 12, false) : 'inf';
  return hasMinus(value) ? '-' + size : size;
}

/** @type {(value: number) => boolean} */
export const hasMinus = (value) => value < 0 || Object.is(value, -0);
