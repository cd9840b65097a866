// The buttons at the top of the page.
import { _, translated } from '../from-c.js';
import { addElement, part, setUpButton } from './elements.js';

/** @typedef {import('./player.js').Player} Player */

/**
 * A browser may keep nothing for a file, and then throws.
 * @type {(use: (storage: Storage) => unknown) => unknown}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @type {(speaker: import('./speaker.js').Speaker) => void} */
function setUpSound(speaker) {
  /** @type {(isMuted: boolean) => void} */
  const mute = (isMuted) => {
    speaker.isMuted = isMuted;
    speaker.hush();
    part('mute').setAttribute('aria-pressed', String(isMuted));
  };
  mute(withStorage((storage) => storage.getItem('rebote-muted')) === 'true');
  setUpButton('mute', _('Mute'), () => {
    mute(!speaker.isMuted);
    withStorage((storage) => storage.setItem('rebote-muted', String(speaker.isMuted)));
  });
  part('mute').hidden = !translated.synth_sample;
  for (const type of ['keydown', 'mousedown', 'touchend', 'click'])
    addEventListener(type, () => speaker.wake());
}

/** @type {(player: Player) => void} */
function setUpListing(player) {
  const listing = /** @type {HTMLDialogElement} */ (part('listing'));
  part('listing-note').textContent =
    _('Made with Rebote. Open this file in Rebote to change the game.');
  setUpButton('read', _('See the code'), () => {
    player.pause();
    part('lines').replaceChildren();
    for (const line of player.source.trimEnd().split(/\r?\n/))
      addElement(part('lines'), 'li', '', line);
    listing.showModal();
  });
  setUpButton('close', _('Close'), () => listing.close());
  listing.addEventListener('close', () => player.resume());
}

/** @type {(player: Player) => void} */
export function setUpToolbar(player) {
  setUpButton('back', _('All the games'), () => (location.hash = ''));
  setUpButton('restart', _('Restart'), () => player.restart());
  setUpButton('retry', _('Restart'), () => player.restart());
  setUpSound(player.speaker);
  setUpListing(player);
  setUpButton('enlarge', _('Full screen'), () =>
    document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
  part('enlarge').hidden = !document.fullscreenEnabled;
}
