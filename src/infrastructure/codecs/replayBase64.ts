import { fromUint8Array, toUint8Array } from 'js-base64';
import { checkFileSize } from './replayEnvelope.ts';

/** A replay file in characters that are safe in a link. */
export function toText(file: Uint8Array): string {
  return fromUint8Array(file, true);
}

/** Line breaks and closing punctuation, which mail and chat add to a long link, are dropped. */
export function fromText(text: string): Uint8Array {
  checkFileSize((text.length * 3) / 4);
  const letters = text.replace(/%[\dA-F]{2}|[^\w-]/gi, '');
  // A lone last letter holds no whole byte. It is what a cut link may end in, and the file's own header reports the cut.
  return toUint8Array(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
}
