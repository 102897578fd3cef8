import { fromUint8Array, toUint8Array } from 'js-base64';
import { checkFileSize } from './replayEnvelope.ts';

/** Uses base64url, which is safe in a link. */
export function replayToBase64(file: Uint8Array): string {
  return fromUint8Array(file, true);
}

/** Line breaks and closing punctuation, which mail and chat add to a long link, are dropped. */
export function replayFromBase64(text: string): Uint8Array {
  checkFileSize((text.length * 3) / 4);
  const letters = text.replace(/%[\dA-F]{2}|[^\w-]/gi, '');
  // A truncated link can end in one spare letter, which is not valid base64. Drop it, so that the header reports the truncation.
  return toUint8Array(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
}
