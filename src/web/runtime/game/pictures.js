// The library's sprites and tile maps, as in game/pictures.c.
import {
  _, DRAWN_RECTANGLE, DRAWN_SPRITE, GAME_HEIGHT, GAME_WIDTH, GENERATION_LASTING, MAX_PICTURE_SIDE,
  REMEMBERED_PICTURES, TYPE_POINTER,
} from '../from-c.js';
import { textOf } from '../language/bytes.js';
import { argument, argumentSlot, generationOf } from '../language/calls.js';
import { numberText } from '../language/decimals.js';
import { stop } from '../language/faults.js';
import { Rows } from '../language/rows.js';
import { bytes, memory, numberAt } from '../language/slots.js';
import { clamp, demandTick, finiteArgument, frameFor } from './host.js';

/** @typedef {import('../language/program').Instruction} Instruction */
/** @typedef {import('./frame.js').Frame} Frame */
/** @typedef {import('./game').Picture} Picture */

/** @type {(rows: Rows) => number} */
function longestRow(rows) {
  let longest = 0;
  for (let row = rows.count() - 1; row >= 0; row--)
    longest = Math.max(longest, rows.row(row).length);
  return longest;
}

/** @type {(frame: Frame, call: Instruction, index: number) => Picture} */
function readPicture(frame, call, index) {
  const given = new Rows(call, index);
  const rows = given.count();
  const columns = longestRow(given);
  if (rows > MAX_PICTURE_SIDE || columns > MAX_PICTURE_SIDE)
    stop(call, _('A picture can have at most %d rows of %d letters.'),
      MAX_PICTURE_SIDE, MAX_PICTURE_SIDE);
  let letters = '';
  for (let row = 0; row < rows; row++) {
    const { address, length } = given.row(row);
    letters += textOf(bytes.subarray(address, address + length)).padEnd(columns, '.');
  }
  return frame.keep({ columns, rows, letters });
}

/**
 * `draw` cannot change a global, so a picture that is one need only be read once.
 * @type {(frame: Frame, call: Instruction, index: number) => Picture}
 */
function pictureGiven(frame, call, index) {
  if (generationOf(argumentSlot(index)) !== GENERATION_LASTING)
    return readPicture(frame, call, index);
  const pointer = numberAt(TYPE_POINTER, argumentSlot(index));
  const known = frame.remembered.find((each) => each.pointer === pointer);
  if (known) return known.picture;
  const picture = readPicture(frame, call, index);
  frame.remembered[Math.min(frame.remembered.length, REMEMBERED_PICTURES - 1)] =
    { pointer, picture };
  return picture;
}

/** @type {(call: Instruction) => number} */
function tileSize(call) {
  const size = finiteArgument(call, 1);
  if (size > 0) return size;
  stop(call, _('The size of a tile must be more than 0, and here it is %s.'),
    numberText(Math.round(size * 1000) / 1000 + 0).replace('-', '−'));
}

/**
 * Of the tile that this place is in, held to between -1 and `count`.
 * @type {(place: number, size: number, count: number) => number}
 */
const tileIndex = (place, size, count) => clamp(Math.floor(place / size), -1, count);

/** @type {(frame: Frame, call: Instruction, size: number, picture: Picture | null) => void} */
function addTiles(frame, call, size, picture) {
  const letter = argument(call, 2) & 255;
  const { cameraX, cameraY } = frame.brush;
  const kind = picture ? DRAWN_SPRITE : DRAWN_RECTANGLE;
  const inset = picture ? size / 2 : 0;
  const map = new Rows(call, 0);
  const count = map.count();
  const lastRow = Math.min(tileIndex(cameraY + GAME_HEIGHT, size, count), count - 1);
  for (let row = Math.max(tileIndex(cameraY, size, count), 0); row <= lastRow; row++) {
    const { address, length } = map.row(row);
    const last = Math.min(tileIndex(cameraX + GAME_WIDTH, size, length), length - 1);
    for (let column = Math.max(tileIndex(cameraX, size, length), 0); column <= last; column++) {
      if (bytes[address + column] !== letter) continue;
      const tile = frame.add(call, kind, [inset + column * size, inset + row * size], size, size);
      tile.isTile = true;
      tile.picture = picture;
    }
  }
}

/**
 * The square at the call's x and y, or null if that is off the map.
 * @type {(call: Instruction) => {map: Rows, row: number, column: number, letter: number} | null}
 */
function findTile(call) {
  const size = tileSize(call);
  const x = finiteArgument(call, 2);
  const map = new Rows(call, 0);
  const count = map.count();
  const row = tileIndex(finiteArgument(call, 3), size, count);
  if (row < 0 || row === count) return null;
  const { address, length } = map.row(row);
  const column = tileIndex(x, size, length);
  if (column < 0 || column === length) return null;
  return { map, row, column, letter: memory.getInt8(address + column) };
}

/** @type {Record<string, import('../language/program').Native>} */
export const pictureNatives = {
  sprite(call) {
    const frame = frameFor(call, 'sprite');
    const { spriteSize, turn, flipped } = frame.brush;
    const picture = pictureGiven(frame, call, 0);
    const centre = [finiteArgument(call, 1), finiteArgument(call, 2)];
    const drawn = frame.add(call, DRAWN_SPRITE, centre, picture.columns * spriteSize,
      picture.rows * spriteSize);
    drawn.turn = turn;
    drawn.flipped = flipped;
    drawn.picture = picture;
  },
  sprite_size(call) {
    frameFor(call, 'sprite_size').brush.spriteSize = Math.max(finiteArgument(call, 0), 0);
  },
  sprite_flip(call) {
    frameFor(call, 'sprite_flip').brush.flipped = argument(call, 0) !== 0;
  },
  sprite_turn(call) {
    frameFor(call, 'sprite_turn').brush.turn = finiteArgument(call, 0);
  },

  tiles: (call) => addTiles(frameFor(call, 'tiles'), call, tileSize(call), null),
  tile_sprites(call) {
    const frame = frameFor(call, 'tile_sprites');
    addTiles(frame, call, tileSize(call), pictureGiven(frame, call, 3));
  },
  tile_at: (call) => findTile(call)?.letter ?? ' '.charCodeAt(0),
  set_tile(call) {
    demandTick(call, 'set_tile');
    const tile = findTile(call);
    tile?.map.write(tile.row, tile.column, argument(call, 4));
  },
  columns: (call) => longestRow(new Rows(call, 0)),
  rows: (call) => new Rows(call, 0).count(),
};
