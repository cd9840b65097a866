// Puts a frame on a canvas of any size.
import {
  DRAWN_CIRCLE, DRAWN_LINE, DRAWN_RECTANGLE, DRAWN_RING, DRAWN_SPRITE, DRAWN_TEXT, DRAWN_TITLE,
  DRAWN_TRIANGLE, GAME_WIDTH,
} from '../from-c.js';
import { clamp } from '../game/host.js';
import { bitmapOf } from './bitmaps.js';

/** @typedef {import('../game/game').Drawn} Drawn */
/** @typedef {(pen: CanvasRenderingContext2D, drawn: Drawn, scale: number) => void} Painter */

// As shares of a text's height.
const BASELINE = 0.8;
const LINE_SPACING = 1.2;

const WIDEST_TITLE = 0.97 * GAME_WIDTH;

/** A canvas drops a shape with a corner too far away. */
const FAR = 1e6;

/** @type {(colour: number) => string} */
const cssColour = (colour) => '#' + colour.toString(16).padStart(6, '0');

/**
 * With its edges on whole pixels of the screen, so that tiles have no seams.
 * @type {(x: number, y: number, drawn: Drawn, scale: number) => [number, number, number, number]}
 */
function snapped(x, y, { width, height }, scale) {
  const [left, top, right, bottom] =
    [x, y, x + width, y + height].map((edge) => Math.round(clamp(edge, -FAR, FAR) * scale));
  /** @type {(pixels: number, size: number) => number} */
  const visible = (pixels, size) => (pixels || Math.sign(size)) / scale;
  return [left / scale, top / scale, visible(right - left, width), visible(bottom - top, height)];
}

/** @type {Painter} */
function paintPath(pen, { kind, points, width, thickness }) {
  pen.beginPath();
  if (points.length === 2) pen.arc(points[0], points[1], width / 2, 0, 2 * Math.PI);
  else for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.lineWidth = thickness;
  if (kind === DRAWN_CIRCLE || kind === DRAWN_TRIANGLE) pen.fill();
  else if (thickness > 0) pen.stroke();
}

/** @type {(size: number, bold: boolean) => string} */
const cssFont = (size, bold) => `${bold ? 700 : 400} ${size}px Cantarell, system-ui, sans-serif`;

/**
 * Smaller than was asked for, if it would be too wide for the stage.
 * @type {(pen: CanvasRenderingContext2D, lines: string[], size: number) => number}
 */
function titleSize(pen, lines, size) {
  pen.font = cssFont(size, true);
  const width = Math.max(...lines.map((line) => pen.measureText(line).width));
  return size * Math.min(WIDEST_TITLE / width, 1);
}

/** @type {Painter} */
function paintText(pen, { kind, points: [x, y], height, text }) {
  const isTitle = kind === DRAWN_TITLE;
  const lines = text.split('\n');
  const size = isTitle ? titleSize(pen, lines, height) : height;
  const top = isTitle ? y - (size * (1 + LINE_SPACING * (lines.length - 1))) / 2 : y;
  pen.font = cssFont(size, isTitle);
  pen.textAlign = isTitle ? 'center' : 'left';
  lines.forEach((line, i) => pen.fillText(line, x, top + size * (BASELINE + LINE_SPACING * i)));
}

/** @type {Painter} */
function paintSprite(pen, drawn, scale) {
  const { points: [x, y], width, height, turn, flipped, picture } = drawn;
  if (!picture?.letters) return;
  const bitmap = bitmapOf(picture, drawn.colour);
  if (drawn.isTile)
    return pen.drawImage(bitmap, ...snapped(x - width / 2, y - height / 2, drawn, scale));
  if (!turn && !flipped) return pen.drawImage(bitmap, x - width / 2, y - height / 2, width, height);
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(flipped ? -1 : 1, 1);
  pen.drawImage(bitmap, -width / 2, -height / 2, width, height);
  pen.setTransform(scale, 0, 0, scale, 0, 0);
}

/** @type {Record<number, Painter>} */
const painters = {
  [DRAWN_RECTANGLE]: (pen, drawn, scale) =>
    pen.fillRect(...snapped(drawn.points[0], drawn.points[1], drawn, scale)),
  [DRAWN_CIRCLE]: paintPath,
  [DRAWN_RING]: paintPath,
  [DRAWN_LINE]: paintPath,
  [DRAWN_TRIANGLE]: paintPath,
  [DRAWN_TEXT]: paintText,
  [DRAWN_TITLE]: paintText,
  [DRAWN_SPRITE]: paintSprite,
};

/** @type {(canvas: HTMLCanvasElement, frame: import('../game/frame.js').Frame) => void} */
export function paint(canvas, frame) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  const scale = canvas.width / GAME_WIDTH;
  pen.resetTransform();
  pen.globalAlpha = 1;
  pen.fillStyle = cssColour(frame.background);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.lineCap = 'round';
  pen.imageSmoothingEnabled = false;

  let colour = -1;
  for (const drawn of frame.drawn) {
    if (drawn.colour !== colour) pen.fillStyle = pen.strokeStyle = cssColour(drawn.colour);
    colour = drawn.colour;
    pen.globalAlpha = drawn.opacity;
    painters[drawn.kind](pen, drawn, scale);
  }
}
