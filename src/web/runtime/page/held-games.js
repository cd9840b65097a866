// The games that the page holds, each in an element that web/page.c wrote and the loader filled.
import { readable } from '../language/bytes.js';

/**
 * @typedef {object} HeldGame
 * @property {string} title
 * @property {string} author
 * @property {string} source
 * @property {() => import('../game/game').PackedGame} unpack
 */

/**
 * The first template is the runtime's.
 * @type {() => HeldGame[]}
 */
export const heldGames = () =>
  Array.from(document.querySelectorAll('template')).slice(1).map(({ dataset, content }) => {
    const json = content.textContent ?? '';
    /** @type {(name: string) => string} */
    const words = (name) => readable(atob(dataset[name] ?? ''));
    return {
      title: words('title'),
      author: words('author'),
      source: words('source'),
      unpack: () => JSON.parse(json),
    };
  });
