// The library's shapes and text, and the brush that they are drawn with, as in game/shapes.c.
import {
  _, DRAWN_CIRCLE, DRAWN_LINE, DRAWN_RECTANGLE, DRAWN_RING, DRAWN_TEXT, DRAWN_TITLE,
  DRAWN_TRIANGLE, LONGEST_TEXT, TALLEST_TEXT,
} from '../from-c.js';
import { readable } from '../language/bytes.js';
import { argument } from '../language/calls.js';
import { stop } from '../language/faults.js';
import { formatArguments } from '../language/format.js';
import { clamp, finiteArgument, frameFor } from './host.js';

/** @typedef {import('../language/program').Instruction} Instruction */
/** @typedef {import('../language/program').Native} Native */

/** @type {(call: Instruction, count: number) => number[]} */
function finiteArguments(call, count) {
  const numbers = [];
  for (let i = 0; i < count; i++) numbers.push(finiteArgument(call, i));
  return numbers;
}

/** @type {(call: Instruction) => number} */
function colourGiven(call) {
  const given = argument(call, 0);
  if (given >= 0 && given <= 0xffffff) return given;
  stop(call, _('%d is no colour. Use a name such as RED, or rgb(255, 0, 0).'), given);
}

/** @type {Native} */
function setColour(call) {
  frameFor(call, 'colour').brush.colour = colourGiven(call);
}

/** @type {(call: Instruction, kind: number, name: string) => void} */
function addRound(call, kind, name) {
  const frame = frameFor(call, name);
  const [x, y, radius] = finiteArguments(call, 3);
  const diameter = 2 * Math.max(radius, 0);
  frame.add(call, kind, [x, y], diameter, diameter);
}

/** @type {(call: Instruction, kind: number, name: string) => void} */
function addText(call, kind, name) {
  const frame = frameFor(call, name);
  const point = finiteArguments(call, 2);
  const words = formatArguments(call, 2).slice(0, LONGEST_TEXT);
  frame.bytes += words.length;
  frame.add(call, kind, point, 0, frame.brush.textSize).text =
    readable(words).replace(/\0/g, '\ufffd');
}

/** @type {Record<string, Native>} */
export const shapeNatives = {
  background(call) {
    const frame = frameFor(call, 'background');
    frame.background = colourGiven(call);
    frame.drawn = [];
  },
  colour: setColour,
  color: setColour,
  opacity(call) {
    frameFor(call, 'opacity').brush.opacity = clamp(finiteArgument(call, 0), 0, 1);
  },
  thickness(call) {
    frameFor(call, 'thickness').brush.thickness = Math.max(finiteArgument(call, 0), 0);
  },
  text_size(call) {
    frameFor(call, 'text_size').brush.textSize = clamp(finiteArgument(call, 0), 0, TALLEST_TEXT);
  },
  camera(call) {
    const { brush } = frameFor(call, 'camera');
    [brush.cameraX, brush.cameraY] = finiteArguments(call, 2);
  },

  rectangle(call) {
    const frame = frameFor(call, 'rectangle');
    const [x, y, width, height] = finiteArguments(call, 4);
    frame.add(call, DRAWN_RECTANGLE, [x + Math.min(width, 0), y + Math.min(height, 0)],
      Math.abs(width), Math.abs(height));
  },
  circle: (call) => addRound(call, DRAWN_CIRCLE, 'circle'),
  ring: (call) => addRound(call, DRAWN_RING, 'ring'),
  line(call) {
    frameFor(call, 'line').add(call, DRAWN_LINE, finiteArguments(call, 4));
  },
  triangle(call) {
    frameFor(call, 'triangle').add(call, DRAWN_TRIANGLE, finiteArguments(call, 6));
  },
  text: (call) => addText(call, DRAWN_TEXT, 'text'),
  title: (call) => addText(call, DRAWN_TITLE, 'title'),
};
