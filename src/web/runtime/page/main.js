// Opens the page. With several games, the address ends in the number of the one on show: "#2".
import { LINES_PRINTED_IN_A_TICK } from '../from-c.js';
import { readable } from '../language/bytes.js';
import { machine } from '../language/machine.js';
import { addCards, paintCards } from './chooser.js';
import { listenToControls } from './controls.js';
import { part } from './elements.js';
import { heldGames } from './held-games.js';
import { Player } from './player.js';
import { setUpToolbar } from './toolbar.js';

/** printf goes to the browser's console, which is too slow for all that `start` may print. */
function printToConsole() {
  const longest = 1000;
  let unfinished = '';
  machine.print = (text) => {
    if (machine.linesPrinted > LINES_PRINTED_IN_A_TICK) return;
    const lines = (unfinished + text).split('\n');
    unfinished = (lines.pop() ?? '').slice(0, longest);
    for (const line of lines) console.log(readable(line));
  };
}

export function openPage() {
  const games = heldGames();
  const heading = document.title;
  const player = new Player();

  function show() {
    /** @type {import('./held-games.js').HeldGame | undefined} */
    const game = games[games.length === 1 ? 0 : Number(location.hash.slice(1)) - 1];
    player.unload();
    part('title').textContent = game?.title ?? heading;
    part('author').textContent = game?.author ?? '';
    part('back').hidden = !game || games.length === 1;
    part('tools').hidden = part('play').hidden = !game;
    part('chooser').hidden = Boolean(game);
    if (game) player.load(game.unpack(), game.source);
    else paintCards();
  }

  printToConsole();
  setUpToolbar(player);
  listenToControls(() => player.isPlaying);
  if (games.length > 1) addCards(games);
  addEventListener('hashchange', show);
  show();
  part('notice').hidden = true;
}
