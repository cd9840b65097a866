// Runs the game on show: its ticks, its picture, its sounds, and the message if it stops.
import { _, GAME_HEIGHT, GAME_WIDTH } from '../from-c.js';
import { Frame } from '../game/frame.js';
import { host } from '../game/host.js';
import { drawGame, startGame, tickGame } from '../game/ticking.js';
import { Fault, fillIn } from '../language/faults.js';
import { showButtons } from './buttons.js';
import { Clock } from './clock.js';
import { letGo } from './controls.js';
import { part } from './elements.js';
import { paint } from './paint.js';
import { Speaker } from './speaker.js';

/** A game that is too slow for the machine runs slowly, so that the page still answers. */
const LONGEST_CATCH_UP_MS = 30;

/** More pixels than this slow an old machine for little gain. */
const WIDEST_CANVAS = 2560;

/** An address that ends in "?seed=7" throws the dice of `rebote trace --seed 7`. */
function chooseSeed() {
  const asked = /[?&]seed=(\d{1,10})\b/.exec(location.search);
  return asked ? Number(asked[1]) : crypto.getRandomValues(new Uint32Array(1))[0];
}

export class Player {
  constructor() {
    this.canvas = /** @type {HTMLCanvasElement} */ (part('stage'));
    this.speaker = new Speaker();
    this.clock = new Clock();
    this.frame = new Frame();
    /** @type {import('../game/game').PackedGame | null} */
    this.game = null;
    this.source = '';
    this.keysShown = 0;
    /** The frame that has been asked for, or 0 while nothing plays. */
    this.request = 0;
    new ResizeObserver(() => this.fit()).observe(this.canvas);
  }

  get isPlaying() {
    return this.request !== 0;
  }

  fit() {
    const { canvas } = this;
    const width = canvas.getBoundingClientRect().width * devicePixelRatio;
    canvas.width = Math.min(Math.round(width) || GAME_WIDTH, WIDEST_CANVAS);
    canvas.height = Math.round((canvas.width * GAME_HEIGHT) / GAME_WIDTH);
    paint(canvas, this.frame);
  }

  /** @type {(game: import('../game/game').PackedGame, source: string) => void} */
  load(game, source) {
    this.game = game;
    this.source = source;
    this.restart();
  }

  unload() {
    this.pause();
    this.game = null;
    this.frame = new Frame();
  }

  restart() {
    const { game } = this;
    if (!game) return;
    this.pause();
    part('fault').hidden = true;
    this.frame = new Frame();
    this.keysShown = -1;
    this.resume();
    this.advance(() => {
      startGame(game, chooseSeed());
      this.playSounds();
    });
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.speaker.hush();
    letGo();
  }

  resume() {
    if (this.isPlaying || !this.game || !part('fault').hidden) return;
    this.clock = new Clock();
    this.askForFrame();
  }

  askForFrame() {
    this.request = requestAnimationFrame((now) => {
      this.askForFrame();
      const due = this.clock.ticksDue(now);
      if (due > 0) this.advance(() => this.tick(due));
    });
  }

  /** @type {(count: number) => void} */
  tick(count) {
    const end = performance.now() + LONGEST_CATCH_UP_MS;
    do {
      tickGame();
      this.playSounds();
    } while (--count > 0 && performance.now() < end);
  }

  playSounds() {
    for (const sound of host.sounds) this.speaker.play(sound);
  }

  /**
   * Moves the game on in this way, and shows the result.
   * @type {(move: () => void) => void}
   */
  advance(move) {
    try {
      move();
      this.frame = new Frame();
      drawGame(this.frame);
    } catch (fault) {
      this.pause();
      if (!(fault instanceof Fault)) throw fault;
      this.showFault(fault);
    }
    paint(this.canvas, this.frame);
    if (this.keysShown !== host.asked.size) showButtons(host.asked);
    this.keysShown = host.asked.size;
  }

  /** @type {(fault: Fault) => void} */
  showFault({ line, message }) {
    part('fault-heading').textContent = fillIn(_('The game stopped at line %d'), line);
    part('fault-code').textContent = this.source.split('\n')[line - 1].trim();
    part('fault-cause').textContent = message;
    part('fault').hidden = false;
  }
}
