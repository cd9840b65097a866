// The keys and the pointer, as a tick sees them. A key is its name, such as "left" or "w".
import { GAME_HEIGHT, GAME_WIDTH } from '../from-c.js';

export class Input {
  constructor() {
    /** @type {Set<string>} */
    this.held = new Set();
    /** @type {Set<string>} just before this tick */
    this.pressed = new Set();
    /** @type {Set<string>} the same */
    this.released = new Set();
    this.x = GAME_WIDTH / 2;
    this.y = GAME_HEIGHT / 2;
    this.hasBeenSeen = false;
  }

  /** @type {(key: string) => void} */
  press(key) {
    this.forgetWhatWasSeen();
    if (!this.held.has(key)) this.pressed.add(key);
    this.held.add(key);
  }

  /** @type {(key: string) => void} */
  release(key) {
    this.forgetWhatWasSeen();
    if (this.held.delete(key)) this.released.add(key);
  }

  /**
   * To the thousandth of a pixel, as an event holds it.
   * @type {(x: number, y: number) => void}
   */
  point(x, y) {
    this.x = Math.round(x * 1000) / 1000;
    this.y = Math.round(y * 1000) / 1000;
  }

  /** `draw` sees what its tick saw, so a press lasts until something else happens. */
  forgetWhatWasSeen() {
    if (!this.hasBeenSeen) return;
    this.pressed.clear();
    this.released.clear();
    this.hasBeenSeen = false;
  }

  beginTick() {
    this.forgetWhatWasSeen();
    this.hasBeenSeen = true;
  }
}
