// Plays one game at a time, as game/ticking.c and game/drawing.c do. Each step may throw a Fault.
import { INSTRUCTIONS_IN_A_CALL, LINES_PRINTED_IN_A_TICK } from '../from-c.js';
import { callEntry, giveFirstValues, loadProgram } from '../language/run.js';
import { host } from './host.js';
import { Input } from './input.js';
import { pictureNatives } from './pictures.js';
import { playingNatives } from './playing.js';
import { shapeNatives } from './shapes.js';

export const gameNatives = { ...playingNatives, ...shapeNatives, ...pictureNatives };

/** @type {import('../language/program').Program['entries']} */
let entries = {};

/** @type {(name: string) => void} */
const callGame = (name) =>
  callEntry(entries[name], INSTRUCTIONS_IN_A_CALL,
    host.tick > 0 ? LINES_PRINTED_IN_A_TICK : Infinity);

/** @type {(game: import('./game').PackedGame, seed: number) => void} */
export function startGame({ program, keys }, seed) {
  Object.assign(host, {
    input: new Input(), asked: new Set(keys), dice: [{ state: BigInt(seed) }],
    tick: 0, startedAt: 0, sounds: [],
  });
  entries = program.entries;
  loadProgram(program, gameNatives);
  callGame('start');
}

export function tickGame() {
  host.tick++;
  host.sounds = [];
  host.restarts = false;
  host.input.beginTick();
  callGame('tick');
  if (!host.restarts) return;
  host.startedAt = host.tick;
  giveFirstValues();
  callGame('start');
}

/**
 * Its dice are a copy, stirred so that what it draws does not foretell the game's next throw.
 * @type {(frame: import('./frame.js').Frame) => void}
 */
export function drawGame(frame) {
  const { dice } = host;
  host.dice = [{ state: BigInt.asUintN(64, ~dice[0].state + BigInt(host.tick)) }];
  host.frame = frame;
  try {
    callGame('draw');
  } finally {
    host.dice = dice;
    host.frame = null;
  }
}
