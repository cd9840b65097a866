// What one call of `draw` has drawn, as in game/frame.h.
import {
  _, COST_OF_SHAPE, FIRST_BACKGROUND, FIRST_BRUSH, MAX_DRAWN, MAX_FRAME_BYTES,
} from '../from-c.js';
import { stop } from '../language/faults.js';
import { charge } from '../language/flow.js';

/** @typedef {import('./game').Drawn} Drawn */
/** @typedef {import('./game').Picture} Picture */

export class Frame {
  constructor() {
    this.background = FIRST_BACKGROUND;
    /** @type {Drawn[]} */
    this.drawn = [];
    this.brush = { ...FIRST_BRUSH };
    /** Of texts and different pictures. */
    this.bytes = 0;
    /** @type {Map<string, Picture>} */
    this.pictures = new Map();
    /** @type {{pointer: number, picture: Picture}[]} the global pictures that have been read */
    this.remembered = [];
  }

  /**
   * Adds a shape in the brush's colour, with its points moved by the camera.
   * @type {(call: import('../language/program').Instruction, kind: number, points: number[],
   *   width?: number, height?: number) => Drawn}
   */
  add(call, kind, points, width = 0, height = 0) {
    if (this.drawn.length === MAX_DRAWN)
      stop(call, _('This draws more than %d things at once, which is the most that fit.'),
        MAX_DRAWN);
    if (this.bytes > MAX_FRAME_BYTES)
      stop(call, _('This draws more text and pictures at once than there is room for.'));

    charge(call, COST_OF_SHAPE);
    const { colour, opacity, thickness, cameraX, cameraY } = this.brush;
    for (let i = 0; i < points.length; i++) points[i] -= i % 2 ? cameraY : cameraX;
    const drawn = {
      kind, points, width, height, colour, opacity, thickness,
      turn: 0, flipped: false, isTile: false, text: '', picture: null,
    };
    this.drawn.push(drawn);
    return drawn;
  }

  /** @type {(picture: Picture) => Picture} */
  keep(picture) {
    const key = `${picture.columns} ${picture.rows} ${picture.letters}`;
    const known = this.pictures.get(key);
    if (known) return known;
    this.bytes += picture.letters.length;
    this.pictures.set(key, picture);
    return picture;
  }
}
