// The page's half of the tests that compare it with the desktop. It follows the runtime in one
// script, and prints the lines that test-language.c and test-games.c expect.
import { Frame } from '../../src/web/runtime/game/frame.js';
import { host } from '../../src/web/runtime/game/host.js';
import { drawGame, gameNatives, startGame, tickGame } from '../../src/web/runtime/game/ticking.js';
import { readable, textOf } from '../../src/web/runtime/language/bytes.js';
import { Fault } from '../../src/web/runtime/language/faults.js';
import { standardNatives } from '../../src/web/runtime/language/library.js';
import { machine } from '../../src/web/runtime/language/machine.js';
import { mathsNamed } from '../../src/web/runtime/language/maths.js';
import { Rows } from '../../src/web/runtime/language/rows.js';
import { callEntry, handlers, keptBytes, loadProgram } from '../../src/web/runtime/language/run.js';
import { DRAWN_LINE, DRAWN_RING, translated } from '../../src/web/runtime/from-c.js';

/** @type {string[]} */
export const transcript = [];

/**
 * FNV-1a
 * @type {(some: Uint8Array) => number}
 */
const hashOf = (some) =>
  some.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261);

/**
 * Zero has no sign here.
 * @type {(numbers: number[]) => number}
 */
const hashOfNumbers = (numbers) =>
  hashOf(new Uint8Array(Float64Array.from(numbers, (number) => number + 0).buffer));

/** @type {(run: () => void) => void} */
function untilFault(run) {
  try {
    run();
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    transcript.push(`line ${fault.line}: ${fault.message}`);
  }
}

/** @type {(opcodes: string[], natives: string[]) => void} */
export function tellWhatIsMissing(opcodes, natives) {
  transcript.push(...opcodes.filter((name) => !(name in handlers)));
  transcript.push(...natives.filter((name) =>
    !(name in gameNatives || name in standardNatives || mathsNamed(name))));
}

/**
 * @type {(program: import('../../src/web/runtime/language/program').Program,
 *   budget: number) => void}
 */
export function tellProgram(program, budget) {
  let printed = '';
  machine.print = (text) => (printed += text);
  loadProgram(program, { scribble: (call) => new Rows(call, 0).write(0, 0, '!'.charCodeAt(0)) });
  untilFault(() => {
    callEntry(program.entries.start, budget, 100000);
    transcript.push(`fuel ${machine.fuel}, variables ${hashOf(keptBytes())}`);
  });
  transcript.push(...readable(printed).split('\n'));
}

/** @type {(drawn: import('../../src/web/runtime/game/game').Drawn) => number[]} */
function numbersOfDrawn(drawn) {
  const { kind, colour, opacity, width, height, turn, flipped, isTile, text, picture } = drawn;
  const letters = textOf(new TextEncoder().encode(text)) + (picture?.letters ?? '');
  return [
    kind, colour, opacity, width, height, turn, +flipped, +isTile, picture?.columns ?? 0,
    kind === DRAWN_RING || kind === DRAWN_LINE ? drawn.thickness : 0,
    ...[0, 1, 2, 3, 4, 5].map((i) => drawn.points[i] ?? 0),
    ...Array.from(letters, (letter) => letter.charCodeAt(0)),
  ];
}

function tellTick() {
  const frame = new Frame();
  drawGame(frame);
  const sounds = host.sounds.flatMap(({ effect, hertz, seconds }) => [effect, hertz, seconds]);
  const shapes = [frame.background, ...frame.drawn.flatMap(numbersOfDrawn)];
  transcript.push(`tick ${host.tick}: variables ${hashOf(keptBytes())}, ` +
    `dice ${host.dice[0].state}, sounds ${hashOfNumbers(sounds)}, ` +
    `${frame.drawn.length} shapes ${hashOfNumbers(shapes)}`);
}

/**
 * Each event is a line of an --input file, in words.
 * @type {(game: import('../../src/web/runtime/game/game').PackedGame, seed: number, ticks: number,
 *   events: string) => void}
 */
export function tellGame(game, seed, ticks, events) {
  const waiting = events.split('\n').map((line) => line.split(' ')).reverse();
  untilFault(() => {
    startGame(game, seed);
    for (tellTick(); host.tick < ticks; tellTick()) {
      while (Number(waiting[waiting.length - 1][0]) === host.tick + 1) {
        const [, what, first, second] = waiting.pop() ?? [];
        if (what === 'pointer') host.input.point(Number(first), Number(second));
        else if (what === 'press') host.input.press(first);
        else host.input.release(first);
      }
      tickGame();
    }
  });
}

/** @type {(effect: number, hertz: number, seconds: number) => void} */
export function tellSound(effect, hertz, seconds) {
  const length = translated.synth_length(effect, hertz, seconds);
  const samples = Array.from({ length }, (_nothing, i) =>
    translated.synth_limit(4 * translated.synth_sample(effect, hertz, seconds, i)));
  transcript.push(`${length} samples ${hashOfNumbers(samples)}`);
}
