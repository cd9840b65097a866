// C's texts are bytes. They are kept here as strings with one character for each byte, and are
// read as UTF-8 only to be shown.

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** @type {(text: string) => Uint8Array} */
export function bytesOf(text) {
  const all = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) all[i] = text.charCodeAt(i);
  return all;
}

/** @type {(base64: string) => Uint8Array} */
export const fromBase64 = (base64) => bytesOf(atob(base64));

/** @type {(some: Uint8Array) => string} */
export function textOf(some) {
  let text = '';
  for (const byte of some) text += String.fromCharCode(byte);
  return text;
}

/** @type {(text: string) => string} */
export const readable = (text) => utf8.decode(bytesOf(text));
