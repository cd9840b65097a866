import { Program } from '../language/program';

/** A game as web/page.c packs it. */
export interface PackedGame {
  program: Program;
  /** The names of the keys that its text asks about. */
  keys: string[];
}

export interface Sound {
  effect: number;
  hertz: number;
  seconds: number;
}

/** What `colour`, `camera` and their like have set. */
export interface Brush {
  colour: number;
  opacity: number;
  thickness: number;
  textSize: number;
  spriteSize: number;
  turn: number;
  flipped: boolean;
  cameraX: number;
  cameraY: number;
}

/** Short rows are filled out with dots. */
export interface Picture {
  columns: number;
  rows: number;
  letters: string;
}

/** As in game/frame.h. The points are x, y, x, y… */
export interface Drawn {
  kind: number;
  points: number[];
  width: number;
  height: number;
  colour: number;
  opacity: number;
  thickness: number;
  turn: number;
  flipped: boolean;
  isTile: boolean;
  text: string;
  picture: Picture | null;
}
