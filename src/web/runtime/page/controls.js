// Hears the keyboard, the mouse and each finger, and tells the game.
import { GAME_HEIGHT, GAME_WIDTH } from '../from-c.js';
import { clamp, host } from '../game/host.js';
import { lightButtons } from './buttons.js';
import { part } from './elements.js';

/** @type {Map<string | number, string>} what each real key, or each finger, is holding down */
const holders = new Map();

/** @type {Set<number>} the fingers that came down among the buttons */
const buttonFingers = new Set();

/** @type {(holder: string | number, key?: string) => void} */
function hold(holder, key = '') {
  const before = holders.get(holder) ?? '';
  if (key === before) return;
  holders.delete(holder);
  if (key) holders.set(holder, key);
  if (before && ![...holders.values()].includes(before)) host.input.release(before);
  if (key) host.input.press(key);
  lightButtons(host.input.held);
}

export function letGo() {
  for (const holder of [...holders.keys()]) hold(holder);
  buttonFingers.clear();
}

/**
 * A letter is the one that is printed on the key; on a keyboard with none, it goes by its place.
 * @type {(event: KeyboardEvent) => string | undefined}
 */
function keyOf({ key, code }) {
  if (key === ' ') return 'space';
  const named = /^(?:Arrow(\w+)|(Enter|Backspace|[a-z\d]))$/i.exec(key) ??
    /^(?:Key|Digit)(.)$/.exec(code);
  return named ? (named[1] ?? named[2]).toLowerCase() : undefined;
}

/** @type {(event: KeyboardEvent) => void} */
function keyDown(event) {
  const key = keyOf(event);
  const worksButton = event.target instanceof HTMLButtonElement && /space|enter/.test(key ?? '');
  if (!key || worksButton || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key.length > 1 || host.asked.has(key)) event.preventDefault();
  hold(event.code || key, key);
}

/** @type {(event: PointerEvent) => void} */
function point({ clientX, clientY }) {
  const { left, top, width, height } = part('stage').getBoundingClientRect();
  host.input.point(clamp((clientX - left) / width, 0, 1) * GAME_WIDTH,
    clamp((clientY - top) / height, 0, 1) * GAME_HEIGHT);
}

/**
 * A finger may slide from one button to the next.
 * @type {(event: PointerEvent) => void}
 */
function pointerMoved(event) {
  if (!buttonFingers.has(event.pointerId)) return point(event);
  const under = document.elementFromPoint(event.clientX, event.clientY);
  hold(event.pointerId, under instanceof HTMLElement ? under.dataset.key : undefined);
}

/** @type {(event: PointerEvent) => void} */
function pointerDown(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.button !== 0 || target.closest('button')) return;
  if (target.closest('.cross, .others')) buttonFingers.add(event.pointerId);
  else hold(event.pointerId, 'click');
  pointerMoved(event);
}

/** @type {(event: PointerEvent) => void} */
function pointerUp({ pointerId }) {
  buttonFingers.delete(pointerId);
  hold(pointerId);
}

/** @type {(isPlaying: () => boolean) => void} */
export function listenToControls(isPlaying) {
  const area = part('play');
  addEventListener('keydown', (event) => isPlaying() && keyDown(event));
  addEventListener('keyup', (event) => hold(event.code || (keyOf(event) ?? '')));
  area.addEventListener('pointerdown', (event) => isPlaying() && pointerDown(event));
  area.addEventListener('pointermove', pointerMoved);
  addEventListener('pointerup', pointerUp);
  addEventListener('pointercancel', pointerUp);
  addEventListener('blur', letGo);
  // A finger that rests on a button must not open a menu.
  area.addEventListener('contextmenu', (event) => isPlaying() && event.preventDefault());

  document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
  addEventListener('touchstart', () => document.body.classList.add('touch'));
}
