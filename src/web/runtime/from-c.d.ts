// What web/script.c puts before the runtime, so that each is written only in C.
import { Brush } from './game/game';

/** A call is replaced by the string, in the page's language. */
export function _(english: string): string;

/** The functions of web/common-c.c's files that the page's games need, by their names in C. */
export const translated: Record<string, (...values: any[]) => number>;

/** By the number that a game uses for the key. */
export const KEY_NAMES: Record<number, string | undefined>;

/** -1 for a letter that is clear. */
export const LETTER_COLOURS: Record<string, number | undefined>;

export const FIRST_BRUSH: Brush;
export const FIRST_BACKGROUND: number;

// Constants of the same name in C's headers. The build reads this list.
export const
  ADDRESS_BITS: number, ADDRESS_MASK: number, BYTES_PER_COST: number, CONSTANTS_START: number,
  COST_OF_COPY: number, COST_OF_FORMATTING: number, COST_OF_GENERAL: number,
  COST_OF_LETTER: number, COST_OF_MATHS: number, COST_OF_NATIVE: number, DRAWN_CIRCLE: number,
  COST_OF_SHAPE: number,
  DRAWN_LINE: number, DRAWN_RECTANGLE: number, DRAWN_RING: number, DRAWN_SPRITE: number,
  DRAWN_TEXT: number, DRAWN_TITLE: number, DRAWN_TRIANGLE: number, EFFECT_TONE: number,
  ENDLESS: number, FIRST_EFFECT: number, GAME_HEIGHT: number, GAME_WIDTH: number,
  GENERATION_COUNT: number, GENERATION_LASTING: number, HIGHEST_HERTZ: number,
  INSTRUCTIONS_IN_A_CALL: number, KEPT_START: number, LINES_PRINTED_IN_A_TICK: number,
  LONGEST_TEXT: number, LONGEST_TONE: number, LOWEST_HERTZ: number, MAX_CALL_DEPTH: number,
  MAX_DRAWN: number, MAX_EXTENTS: number, MAX_FRAME_BYTES: number, MAX_PICTURE_SIDE: number,
  MAX_SAVED_BYTES: number, MAX_SOUNDS_IN_A_TICK: number, MEMORY_END: number,
  NUMBERS_START: number, OPERATOR_ADD: number, OPERATOR_AND: number, OPERATOR_AT_LEAST: number,
  OPERATOR_AT_MOST: number, OPERATOR_DIVIDE: number, OPERATOR_EQUAL: number,
  OPERATOR_LESS: number, OPERATOR_MORE: number, OPERATOR_MULTIPLY: number,
  OPERATOR_NEGATE: number, OPERATOR_OR: number, OPERATOR_REMAINDER: number,
  OPERATOR_SHIFT_LEFT: number, OPERATOR_SHIFT_RIGHT: number, OPERATOR_SUBTRACT: number,
  OPERATOR_UNEQUAL: number, OPERATOR_XOR: number, OVERDRAFT: number, PADDING: number,
  REMEMBERED_PICTURES: number, SHADOW_LOCKED: number, SHADOW_SET: number, SHARED_START: number,
  SLOT_ARGUMENTS: number, SLOT_DISCARDED: number, SLOT_SIZE: number, STACK_END: number,
  STACK_START: number, TAG_SHIFT: number, TALLEST_TEXT: number, TYPE_BOOL: number,
  TYPE_CHAR: number, TYPE_DOUBLE: number, TYPE_FLOAT: number, TYPE_INT: number, TYPE_LONG: number,
  TYPE_POINTER: number, TYPE_SHORT: number, TYPE_UNSIGNED: number, TYPE_UNSIGNED_CHAR: number,
  TYPE_UNSIGNED_LONG: number, TYPE_UNSIGNED_SHORT: number, WIDEST: number;
