import type { LabSession } from '../../application/lab/LabSession.ts';
import type { MatchHost } from '../../application/session/MatchHost.ts';
import { TICKS_PER_SECOND, type GameEvent, type KeyboardDispatcher } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { PaddleKeys } from './PaddleKeys.ts';

export type Stop = 'adapter' | 'dispatcher' | 'input' | 'player' | 'loop' | 'game' | 'host' | 'presenter' | 'renderer';

export interface Visit {
  /** Tells one visit from the next. */
  readonly id: number;
  readonly note: string;
  /** The adapter, where it is not the game's own. */
  readonly by?: string;
}

/** Follows a key press in through the layers, and what comes of it out again. */
export class InputTrace {
  readonly changed = new Signal();
  readonly #visits = new Map<Stop, Visit>();
  /** The latest key to set out, which outlasts its visits. */
  lastPress: Visit | undefined;
  #count = 0;
  #movedAt = 0;
  #adapter: string | undefined;
  #awaits: 'tick' | 'paint' | undefined;

  constructor(
    private readonly lab: LabSession,
    host: MatchHost,
    keyboard: KeyboardDispatcher,
    keys: PaddleKeys,
  ) {
    keyboard.heard.connect((_, event) => {
      if (!event.isDown || !keys.includes(event)) return;
      this.#visits.clear();
      this.#awaits = 'tick';
      this.lastPress = { id: this.#count, note: event.key, by: this.#adapter };
      this.#visit({ adapter: event.key, dispatcher: 'KeyboardEvent', input: 'kept for a tick' });
    });
    for (const signal of [lab.restarted, lab.rewound]) signal.connect(() => this.#visits.clear());
    lab.ticked.connect((events) => this.#onTick(events));
    host.heard.connect((_, { type }) => {
      if (lab.isOpen && this.#visits.get('host')?.note !== type) this.#visit({ host: type });
    });
  }

  visitTo(stop: Stop): Visit | undefined {
    return this.#visits.get(stop);
  }

  /** A dispatcher cannot tell where a key came from, so a lesson's adapter says. */
  sentBy(adapter: string, send: () => void): void {
    this.#adapter = adapter;
    send();
    this.#adapter = undefined;
  }

  onPainted(): void {
    if (this.#awaits !== 'paint') return;
    this.#awaits = undefined;
    this.#visit({ presenter: `paints tick ${this.lab.match.game.tick}`, renderer: 'draws it' });
  }

  #onTick(events: readonly GameEvent[]): void {
    const { game } = this.lab.match;
    const [before = 0, intent = 0] = [-2, -1].map((index) => this.lab.recording.intents.left.at(index));
    // A finger, a mouse or a stick joins the journey at the player.
    const isNewMove = this.#awaits === 'tick' || (before === 0 && intent !== 0);
    if (!isNewMove && events.length === 0) return;

    this.#awaits = 'paint';
    if (isNewMove) this.#movedAt = game.tick;
    else if (game.tick - this.#movedAt > TICKS_PER_SECOND / 2) this.#visits.clear();
    this.#visits.delete('host');
    this.#visit({
      ...(isNewMove && { player: `intent ${intent}` }),
      ...(events.length === 0 && { host: 'no events' }),
      loop: `tick ${game.tick}`,
      game: events.map(({ type }) => type).join(', ') || `paddle to ${Math.round(game.paddles.left.y)}`,
    });
  }

  #visit(notes: Partial<Record<Stop, string>>): void {
    for (const [stop, note] of Object.entries(notes)) {
      this.#visits.set(stop as Stop, { id: this.#count++, note, by: stop === 'adapter' ? this.#adapter : undefined });
    }
    this.changed.emit();
  }
}
