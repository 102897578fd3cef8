import type { ComponentChild } from 'preact';
import type { ScreenName } from '../../application/navigation/Router.ts';
import type { Signal } from '../../domain/shared/index.ts';

export abstract class Screen {
  abstract readonly name: ScreenName;
  /** What it shows, beyond the match and the settings that the page follows for every screen. */
  abstract readonly follows: readonly { readonly changed: Signal }[];

  abstract render(): ComponentChild;
}
