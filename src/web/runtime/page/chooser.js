// A card for each game, on a page that has several.
import { GAME_HEIGHT, GAME_WIDTH } from '../from-c.js';
import { Frame } from '../game/frame.js';
import { drawGame, startGame } from '../game/ticking.js';
import { Fault } from '../language/faults.js';
import { addElement, part } from './elements.js';
import { paint } from './paint.js';

/** @typedef {import('./held-games.js').HeldGame} HeldGame */

/** @type {Map<HeldGame, HTMLCanvasElement>} the cards that have no picture yet */
const blankCards = new Map();

/** @type {(games: HeldGame[]) => void} */
export function addCards(games) {
  part('chooser').replaceChildren();
  games.forEach((game, index) => {
    const card = addElement(part('chooser'), 'a');
    card.href = `#${index + 1}`;
    const picture = addElement(card, 'canvas');
    blankCards.set(game, Object.assign(picture, { width: GAME_WIDTH, height: GAME_HEIGHT }));
    addElement(card, 'b', '', game.title);
    addElement(card, 'small', '', game.author);
  });
}

/** Each shows its game's first frame. There is one machine, so this stops when a game is chosen. */
export async function paintCards() {
  for (const [game, canvas] of blankCards) {
    await new Promise((resolve) => setTimeout(resolve));
    if (part('chooser').hidden) return;
    const frame = new Frame();
    try {
      startGame(game.unpack(), 1);
      drawGame(frame);
    } catch (fault) {
      // Whoever chooses this game will be told.
      if (!(fault instanceof Fault)) throw fault;
    }
    paint(canvas, frame);
    blankCards.delete(game);
  }
}
