import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { lookup } from 'mrmime';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface SiteFile {
  readonly type: string;
  readonly etag: string;
  readonly bodies: Readonly<Record<Encoding, Buffer>>;
}

/** Brotli's highest quality takes most of a second for the largest script, and the first visitor would wait for it. */
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/**
 * The files of the built site, each read and compressed once, and shared by every download.
 * Streaming them would hold a file open for each slow download, and Node never ends a stream
 * whose response was queued behind another on a connection that has closed.
 */
export class SiteFiles {
  readonly #cache = new Map<string, { readonly stamp: string; readonly file: Promise<SiteFile> }>();

  constructor(private readonly folder: string) {}

  /** Checks the disk each time, so that a new build is served without a restart. */
  async find(urlPath: string): Promise<SiteFile | undefined> {
    const names = urlPath.split(/[/\\]/).filter(Boolean);
    if (names.some((name) => name.startsWith('.'))) return undefined;
    const location = path.join(this.folder, ...names, urlPath.endsWith('/') ? 'index.html' : '');
    const stats = await stat(location).catch(() => undefined);
    if (!stats?.isFile()) return undefined;

    // A disk that ignores case has many spellings of one file, and each must not be kept as a copy.
    const key = location.toLowerCase();
    const stamp = [stats.ino, stats.size, stats.ctimeMs].join();
    if (this.#cache.get(key)?.stamp !== stamp) {
      const file = load(location);
      this.#cache.set(key, { stamp, file });
      file.catch(() => this.#cache.delete(key));
    }
    return this.#cache.get(key)!.file;
  }
}

async function load(location: string): Promise<SiteFile> {
  const identity = await readFile(location);
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, BROTLI_OPTIONS),
    promisify(gzip)(identity),
  ]);
  const type = lookup(location) ?? 'application/octet-stream';
  return {
    type: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    etag: `W/"${createHash('sha256').update(identity).digest('hex').slice(0, 16)}"`,
    bodies: { br, gzip: gzipped, identity },
  };
}
