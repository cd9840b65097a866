// Turns a picture's letters into pixels, once for as long as it keeps being drawn.
import { LETTER_COLOURS } from '../from-c.js';

/** @typedef {import('../game/game').Picture} Picture */

const MOST_BITMAPS = 512;

/** @type {Map<string, HTMLCanvasElement>} */
const bitmaps = new Map();

/** @type {WeakMap<Picture, {colour: number, bitmap: HTMLCanvasElement}>} */
const latestBitmaps = new WeakMap();

/** @type {(picture: Picture, present: number) => HTMLCanvasElement} */
function newBitmap({ columns, rows, letters }, present) {
  const image = new ImageData(columns, rows);
  const pixels = new DataView(image.data.buffer);
  [...letters].forEach((letter, i) => {
    const colour = LETTER_COLOURS[letter] ?? present;
    if (colour >= 0) pixels.setUint32(4 * i, colour * 256 + 255);
  });
  const bitmap = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  bitmap.getContext('2d')?.putImageData(image, 0, 0);
  return bitmap;
}

/**
 * A letter that is no colour's is in this one.
 * @type {(picture: Picture, colour: number) => HTMLCanvasElement}
 */
export function bitmapOf(picture, colour) {
  const latest = latestBitmaps.get(picture);
  if (latest?.colour === colour) return latest.bitmap;

  const key = `${colour} ${picture.columns} ${picture.letters}`;
  const bitmap = bitmaps.get(key) ?? newBitmap(picture, colour);
  if (bitmaps.size === MOST_BITMAPS) bitmaps.clear();
  bitmaps.set(key, bitmap);
  latestBitmaps.set(picture, { colour, bitmap });
  return bitmap;
}
