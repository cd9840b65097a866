// The parts of page.html.

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A new element at the end of another. Its words are only ever text.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, className?: string,
 *   words?: string) => HTMLElementTagNameMap[Tag]}
 */
export const addElement = (parent, tag, className = '', words = '') =>
  parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: words }));

/** @type {(element: HTMLElement, words: string) => void} */
export function label(element, words) {
  element.title = words;
  element.setAttribute('aria-label', words);
}

/**
 * After a click the button gives up the focus, or the game's space bar would press it again.
 * @type {(id: string, words: string, act: () => void) => void}
 */
export function setUpButton(id, words, act) {
  const button = part(id);
  if (button.firstElementChild) label(button, words);
  else button.textContent = words;
  button.addEventListener('click', (event) => {
    if (event.detail > 0) button.blur();
    act();
  });
}
