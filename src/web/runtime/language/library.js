// The part of C's library that has no body in C. See language/running/library.c.
import { _ } from '../from-c.js';
import { bytesOf } from './bytes.js';
import {
  argument, demandRoom, printText, readArgument, textArgument, wholeArgument, writeArgument,
} from './calls.js';
import { stop } from './faults.js';
import { formatArguments } from './format.js';

/** @type {import('./program').Native} */
function copyBytes(call) {
  writeArgument(call, 0, readArgument(call, 1, argument(call, 2)));
  return wholeArgument(call, 0);
}

/** @type {Record<string, import('./program').Native>} */
export const standardNatives = {
  printf(call) {
    const text = formatArguments(call, 0);
    printText(call, text);
    return text.length;
  },
  sprintf(call) {
    const text = formatArguments(call, 1);
    writeArgument(call, 0, bytesOf(text + '\0'));
    return text.length;
  },
  snprintf(call) {
    const text = formatArguments(call, 2);
    const room = argument(call, 1);
    if (room > 0) writeArgument(call, 0, bytesOf(text.slice(0, room - 1) + '\0'));
    return text.length;
  },
  puts(call) {
    const text = textArgument(call, 0);
    printText(call, text);
    printText(call, '\n');
    return text.length + 1;
  },
  putchar(call) {
    const letter = argument(call, 0) & 255;
    printText(call, String.fromCharCode(letter));
    return letter;
  },
  strlen: (call) => textArgument(call, 0).length,
  strcmp(call) {
    const [first, second] = [textArgument(call, 0), textArgument(call, 1)];
    return first < second ? -1 : first > second;
  },
  strcpy(call) {
    writeArgument(call, 0, bytesOf(textArgument(call, 1) + '\0'));
    return wholeArgument(call, 0);
  },
  memset(call) {
    const size = argument(call, 2);
    demandRoom(call, 0, size);
    writeArgument(call, 0, new Uint8Array(size).fill(argument(call, 1)));
    return wholeArgument(call, 0);
  },
  memcpy: copyBytes,
  memmove: copyBytes,
  memcmp(call) {
    const first = readArgument(call, 0, argument(call, 2));
    const second = readArgument(call, 1, first.length);
    const differing = first.findIndex((byte, i) => byte !== second[i]);
    return differing < 0 ? 0 : Math.sign(first[differing] - second[differing]);
  },
  assert(call) {
    if (!argument(call, 0)) stop(call, _('What this “assert” says is not true.'));
  },
};
