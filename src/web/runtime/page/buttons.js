// A button for each key that the game reads. With a keyboard they are small, and serve as a hint.
import { _ } from '../from-c.js';
import { addElement, label, part } from './elements.js';

const DIRECTIONS = ['up', 'left', 'down', 'right'];
const LETTER_DIRECTIONS = ['w', 'a', 's', 'd'];

/** With more than this, they are made smaller. */
const MOST_LARGE_BUTTONS = 4;

/** @type {Record<string, string>} */
const KEY_WORDS = {
  up: _('Up'), left: _('Left'), down: _('Down'), right: _('Right'),
  space: _('Space'), enter: _('Enter'), click: _('Click'), backspace: _('Backspace'),
};

/** @type {(parent: HTMLElement, key: string, className: string) => void} */
function addButton(parent, key, className) {
  const words = KEY_WORDS[key] ?? key.toUpperCase();
  const isArrow = DIRECTIONS.includes(key);
  const button = addElement(parent, 'kbd', className, isArrow ? '' : words);
  button.classList.toggle('arrow', isArrow);
  button.dataset.key = key;
  button.setAttribute('role', 'button');
  label(button, words);
}

/** @type {(side: HTMLElement, four: string[], keys: Set<string>) => void} */
function addCross(side, four, keys) {
  const cross = addElement(side, 'div', 'cross');
  four.forEach((key, i) => keys.has(key) && addButton(cross, key, DIRECTIONS[i]));
}

/**
 * As on a telephone, with 0 last.
 * @type {(side: HTMLElement, digits: string[]) => void}
 */
function addNumberPad(side, digits) {
  const pad = addElement(side, 'div', 'others many pad');
  for (const digit of '1234567890') if (digits.includes(digit)) addButton(pad, digit, '');
}

/**
 * One thumb steers and the other acts. When W, A, S and D steer too, each player gets a side.
 * @type {(keys: Set<string>) => void}
 */
export function showButtons(keys) {
  const [left, right] = [part('left'), part('right')];
  left.replaceChildren();
  right.replaceChildren();

  const letters = [...keys].filter((key) => /^[a-z]$/.test(key));
  const lettersSteer = letters.length <= 2 * MOST_LARGE_BUTTONS &&
    ((keys.has('w') && keys.has('s')) || (keys.has('a') && keys.has('d')));
  const crosses = lettersSteer ? [LETTER_DIRECTIONS] : [];
  if (DIRECTIONS.some((key) => keys.has(key))) crosses.push(DIRECTIONS);
  crosses.forEach((four, i) => addCross(i ? right : left, four, keys));

  const acting = [...keys].filter((key) => !crosses.flat().includes(key))
    .sort((a, b) => a.length - b.length || a.localeCompare(b));
  const digits = acting.filter((key) => /\d/.test(key));
  const hasPad = crosses.length < 2 && digits.length > MOST_LARGE_BUTTONS &&
    acting.length - digits.length <= MOST_LARGE_BUTTONS;
  if (hasPad) addNumberPad(crosses.length ? right : left, digits);

  const others = hasPad ? acting.filter((key) => !digits.includes(key)) : acting;
  const areMany = acting.length > MOST_LARGE_BUTTONS - crosses.length;
  const takesBothSides = crosses.length === 2 || (areMany && !crosses.length && !hasPad);
  const sides = takesBothSides ? [left, right] : [right];
  const groups = sides.map((side) => addElement(side, 'div', areMany ? 'others many' : 'others'));
  others.forEach((key, i) => addButton(groups[Math.floor((i * sides.length) / others.length)], key,
    key.length > 1 ? 'wide' : ''));
}

/** @type {(held: Set<string>) => void} */
export function lightButtons(held) {
  document.querySelectorAll('kbd').forEach((button) =>
    button.classList.toggle('held', held.has(button.dataset.key ?? '')));
}
