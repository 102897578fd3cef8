import { Signal } from '../../domain/shared/index.ts';

export type ScreenName =
  | 'title'
  | 'setup'
  | 'settings'
  | 'controls'
  | 'records'
  | 'replays'
  | 'replay'
  | 'share'
  | 'arenas'
  | 'map'
  | 'training'
  | 'coach'
  | 'lab'
  | 'online'
  | 'room'
  | 'onlineMatch'
  | 'match'
  | 'pause'
  | 'gameOver'
  | 'crash';

/** Which screen the player is on, and the way they came. */
export class Router {
  readonly changed = new Signal<[from: ScreenName, to: ScreenName]>();
  #trail: readonly ScreenName[] = ['title'];

  get current(): ScreenName {
    return this.#trail.at(-1)!;
  }

  /** A match can be played on this screen. */
  get isLive(): boolean {
    return ['match', 'onlineMatch', 'lab', 'coach'].includes(this.current);
  }

  get showsCourt(): boolean {
    return this.isLive || this.current === 'replay';
  }

  /** It is the current screen, or on the way back from it. */
  cameBy(screen: ScreenName): boolean {
    return this.#trail.includes(screen);
  }

  /** After a crash nothing can be trusted, so only a restart leaves that screen. */
  changeTo(next: ScreenName): void {
    const previous = this.current;
    if (next === previous || previous === 'crash') return;

    // However a match was reached, the only way back from it is to the title.
    if (next === 'match') this.#trail = ['title'];
    const earlierVisit = this.#trail.indexOf(next);
    this.#trail = earlierVisit < 0 ? [...this.#trail, next] : this.#trail.slice(0, earlierVisit + 1);
    this.changed.emit(previous, next);
  }

  goBack(): void {
    this.changeTo(this.#trail.at(-2) ?? 'title');
  }
}
