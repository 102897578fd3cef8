/** Set by the build. A client and a server play together only if theirs are the same. */
declare const GAME_VERSION: string;

interface ImportMetaEnv {
  /** The address of a server elsewhere, for a site on a static host. */
  readonly VITE_SERVER?: string;
}
