// Uses of memory through a pointer, checked against the shadow as in language/running/memory.c.
// `site` is what to blame, and each of these returns only if all is well.
import {
  CONSTANTS_START, SHADOW_LOCKED, SHADOW_SET, STACK_END, STACK_START,
} from '../from-c.js';
import { faultLocked, faultNotFinite, faultPointer, faultUnset } from './faults.js';
import { shadow } from './machine.js';
import { addressOf, tagOf } from './pointers.js';
import { bytes, int, move8, numberAt } from './slots.js';

/** @typedef {import('./program').Instruction} Instruction */
/** @typedef {import('./program').Site} Site */

export const SHADOW_TAG = SHADOW_LOCKED - 1;

/**
 * The bytes are all in the pointer's variable, which is alive. Returns their shadows' other bits.
 * @type {(site: Site, pointer: number, address: number, size: number, tag?: number) => number}
 */
export function survey(site, pointer, address, size, tag = tagOf(pointer)) {
  if (tag === 0 || address + size > STACK_END) faultPointer(site, pointer, tag);
  let differences = 0;
  for (let i = address; i < address + size; i++) differences |= shadow[i] ^ tag;
  return differences & SHADOW_TAG ? faultPointer(site, pointer, tag) : differences;
}

/**
 * Writing what is already there changes nothing, so a whole struct can be put back.
 * @type {(site: Site, address: number, written: Uint8Array) => void}
 */
function checkLocks(site, address, written) {
  for (let i = 0; i < written.length; i++)
    if (shadow[address + i] & SHADOW_LOCKED && bytes[address + i] !== written[i])
      faultLocked(site, address + i);
}

/**
 * @type {(site: Site, pointer: number, address: number, written: Uint8Array, tag?: number) => void}
 */
export function writeBytes(site, pointer, address, written, tag = tagOf(pointer)) {
  if (survey(site, pointer, address, written.length, tag) & SHADOW_LOCKED)
    checkLocks(site, address, written);
  bytes.set(written, address);
  for (let i = 0; address >= STACK_START && i < written.length; i++)
    shadow[address + i] |= SHADOW_SET;
}

/**
 * Returns the address.
 * @type {(site: Site, pointer: number, offset: number) => number}
 */
export function toRead(site, pointer, offset) {
  const address = addressOf(pointer, offset);
  if ((shadow[address] & ~SHADOW_LOCKED) === (tagOf(pointer) | SHADOW_SET)) return address;
  survey(site, pointer, address, 1);
  return faultUnset(site);
}

/**
 * Whether the bytes' shadows, with these bits added, are all the pointer's and have a value.
 * @type {(pointer: number, address: number, size: number, added: number) => boolean}
 */
export function isPlain(pointer, address, size, added) {
  const wanted = tagOf(pointer) | SHADOW_SET;
  for (let i = address; i < address + size; i++) if ((shadow[i] | added) !== wanted) return false;
  return true;
}

/**
 * NaN and the infinities have every bit of the exponent set, whether floats or doubles.
 * @type {(address: number) => boolean}
 */
const mayNotBeFinite = (address) => (int(address) & 0x7f800000) === 0x7f800000;

/**
 * The usual copy: whole words that all have values, none of them NaN, to where nothing is locked.
 * @type {(at: Instruction, target: number, source: number) => boolean}
 */
function copyQuickly({ a, b, m }, target, source) {
  for (let done = 0; done < m; done += 8, target += 8, source += 8) {
    if (done + 8 > m || tagOf(a) === 0 || !isPlain(b, source, 8, 0) ||
        !isPlain(a, target, 8, SHADOW_SET) ||
        (target < CONSTANTS_START && (mayNotBeFinite(source) || mayNotBeFinite(source + 4))))
      return false;
    move8(target, source);
    for (let i = target; i < target + 8; i++) shadow[i] |= SHADOW_SET;
  }
  return true;
}

/**
 * A struct's fields that lack values go on lacking them. Returns whether it went the slow way.
 * @type {(at: Instruction) => boolean}
 */
export function copy(at) {
  const { a, b, m: size, site } = at;
  const source = addressOf(b, at.d);
  const target = addressOf(a, at.k);
  if (copyQuickly(at, target, source)) return false;

  if (!(survey(site.right, b, source, size) & SHADOW_SET)) faultUnset(site.right);
  if (survey(site.left, a, target, size) & SHADOW_LOCKED)
    checkLocks(site.left, target, bytes.subarray(source, source + size));
  if (target < CONSTANTS_START) checkFinite(site.left, site.reals, source);
  bytes.copyWithin(target, source, source + size);
  for (let i = 0; target >= STACK_START && i < size; i++)
    shadow[target + i] = tagOf(a) | (shadow[source + i] & SHADOW_SET);
  return true;
}

/** @type {(place: Site, reals: import('./program').Reals[], start: number) => void} */
function checkFinite(place, reals, start) {
  for (const [offset, inside, count, stride] of reals) {
    if (typeof inside === 'number') {
      const value = numberAt(inside, start + offset);
      if (!Number.isFinite(value)) faultNotFinite(place, value);
    } else {
      for (let i = 0; i < count; i++) checkFinite(place, inside, start + offset + i * stride);
    }
  }
}
