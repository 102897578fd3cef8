import { Deflate, Inflate, strToU8 } from 'fflate';
import { ReplayError } from '../../application/replay/ReplayError.ts';
import { fingerprint } from '../../domain/game/index.ts';

// The container of a replay file: "PONG", a version byte, the body's length and fingerprint, and the deflated body.
// Inflated, the body is a list of sections, each preceded by its length.

const MAGIC = strToU8('PONG');
const MAX_VERSION = 2;
const [VERSION_AT, LENGTH_AT, FINGERPRINT_AT, BODY_AT] = [4, 5, 9, 13];

const MAX_FILE_BYTES = 8_000_000;
const MAX_UNPACKED_BYTES = 12_000_000;

/** Deflated data can expand a thousandfold, so it is inflated in small slices and the size is checked after each. */
const SLICE_BYTES = 4096;

/** Lets a caller refuse a huge file without reading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw oversized(`the limit is ${MAX_FILE_BYTES / 1e6} MB`);
}

/** True of an empty file too. */
export function startsAsReplay(file: Uint8Array): boolean {
  return file.subarray(0, MAGIC.length).every((byte, index) => byte === MAGIC[index]);
}

export function packSections(sections: readonly Uint8Array[], version: number): Uint8Array<ArrayBuffer> {
  const body = deflateSections(sections);
  const file = new Uint8Array(BODY_AT + body.length);
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setUint8(VERSION_AT, version);
  header.setUint32(LENGTH_AT, body.length);
  header.setUint32(FINGERPRINT_AT, fingerprint(body));
  file.set(body, BODY_AT);
  return file;
}

export function unpackSections(file: Uint8Array, sectionCount: number): Uint8Array[] {
  checkFileSize(file.length);
  if (!startsAsReplay(file)) throw new ReplayError('not-a-replay', 'this is not a ddd-pong replay');
  const version = versionOf(file);
  if (version > MAX_VERSION) {
    throw new ReplayError(
      'newer',
      `the replay is in a newer format (${version}) than this version of the game reads (${MAX_VERSION})`,
    );
  }
  if (file.length < BODY_AT) throw truncated(file.length === 0 ? 'it is empty' : 'it ends inside its header');

  const header = new DataView(file.buffer, file.byteOffset);
  const length = header.getUint32(LENGTH_AT);
  const body = file.subarray(BODY_AT);
  const isIntact = fingerprint(body) === header.getUint32(FINGERPRINT_AT);
  if (!isIntact && body.length < length) throw truncated(`it has ${file.length} of its ${BODY_AT + length} bytes`);
  if (!isIntact || body.length !== length) throw altered('its bytes do not match its checksum');
  return splitSections(inflateBody(body), sectionCount);
}

export function versionOf(file: Uint8Array): number {
  return file[VERSION_AT] ?? 0;
}

export function altered(how: string): ReplayError {
  return new ReplayError('altered', `the replay is altered or damaged: ${how}`);
}

function oversized(how: string): ReplayError {
  return new ReplayError('oversized', `the replay is too large: ${how}`);
}

function truncated(how: string): ReplayError {
  return new ReplayError('truncated', `the replay is truncated: ${how}`);
}

function deflateSections(sections: readonly Uint8Array[]): Uint8Array {
  const slices: Uint8Array[] = [];
  const deflate = new Deflate((slice) => slices.push(slice));
  for (const section of sections) {
    const length = new DataView(new ArrayBuffer(4));
    length.setUint32(0, section.length);
    deflate.push(concat([new Uint8Array(length.buffer), section]));
    // Flushing gives each section its own Huffman codes, which compresses better.
    deflate.flush();
  }
  deflate.push(new Uint8Array(), true);
  return concat(slices);
}

function inflateBody(body: Uint8Array): Uint8Array {
  const slices: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((slice) => {
    slices.push(slice);
    length += slice.length;
  });

  for (let at = 0; at < body.length; at += SLICE_BYTES) {
    try {
      inflate.push(body.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= body.length);
    } catch {
      throw altered('it cannot be unpacked');
    }
    if (length > MAX_UNPACKED_BYTES) throw oversized(`it unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB`);
  }
  return concat(slices);
}

function splitSections(bytes: Uint8Array, count: number): Uint8Array[] {
  const view = new DataView(bytes.buffer);
  let end = 0;
  return Array.from({ length: count }, () => {
    const start = end + 4;
    end = start > bytes.length ? Infinity : start + view.getUint32(end);
    if (end > bytes.length) throw altered('part of it is missing');
    return bytes.subarray(start, end);
  });
}

function concat(slices: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(slices.reduce((length, slice) => length + slice.length, 0));
  let at = 0;
  for (const slice of slices) {
    whole.set(slice, at);
    at += slice.length;
  }
  return whole;
}
