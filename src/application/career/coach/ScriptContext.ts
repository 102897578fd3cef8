import type { GameEvent, ReadonlyGame } from '../../../domain/game/index.ts';
import { Signal, type Side } from '../../../domain/shared/index.ts';
import type { MatchHost } from '../../session/MatchHost.ts';
import type { Feed, PracticeCourt } from './PracticeCourt.ts';

/** What is in the coach's speech bubble. */
export interface Line {
  /** "{top}" and "{bottom}" stand for the walls, which are the left and right of an upright court. */
  readonly text: string;
  readonly choices: readonly string[];
  readonly showsControls?: boolean;
}

/** A stretch of one end of the court, lit up. */
export interface Target {
  readonly side: Side;
  readonly y: number;
  readonly length: number;
}

export interface Return {
  /** Where it reached the coach's end. */
  readonly y: number;
  /** How hard the paddle was moving at the hit, from -1 to 1. */
  readonly swing: number;
}

/**
 * All that a script can say and wait for. Each wait belongs to the match, so when that leaves
 * the court the script is never woken again, and needs no code for being interrupted.
 */
export class ScriptContext {
  readonly changed = new Signal();
  line: Line = { text: '', choices: [] };
  target: Target | undefined;
  /** Such as "2 of 3". */
  tally = '';
  readonly #chosen = new Signal<[choice: string]>();

  constructor(
    private readonly court: PracticeCourt,
    private readonly host: MatchHost,
  ) {}

  get game(): ReadonlyGame {
    return this.court.match.game;
  }

  get isAssisted(): boolean {
    return this.court.isAssisted;
  }

  /** Play goes on while the coach speaks. */
  say(text: string, more: Partial<Pick<ScriptContext, 'tally' | 'target'> & Pick<Line, 'showsControls'>> = {}): void {
    this.line = { text, choices: [], showsControls: more.showsControls };
    this.target = more.target;
    this.tally = more.tally ?? '';
    this.host.setPace(1);
    this.changed.emit();
  }

  /** Play waits for the answer. */
  ask<const Choice extends string>(text: string, ...choices: Choice[]): Promise<Choice> {
    this.court.putBallAway();
    this.court.match.step();
    this.line = { text, choices };
    this.target = undefined;
    this.tally = '';
    this.host.setPace(0);
    this.changed.emit();
    return new Promise((resolve) => this.#chosen.once((choice) => resolve(choice as Choice), this.court.match));
  }

  choose(choice: string): void {
    this.#chosen.emit(choice);
  }

  /** Waits for the first tick in which `find` finds something. */
  until<Found>(find: (events: readonly GameEvent[]) => Found | false | undefined): Promise<Found> {
    const { match } = this.court;
    return new Promise((resolve) => {
      const stopWaiting = match.ticked.connect((events) => {
        const found = find(events);
        if (!found) return;
        stopWaiting();
        resolve(found);
      }, match);
    });
  }

  feed(feed: Feed): void {
    this.court.feed(feed);
  }

  /** Feeds one ball, and tells how it came back, if it did. */
  async play(feed: Feed): Promise<Return | undefined> {
    this.feed(feed);
    let swing: number | undefined;
    const end = await this.until((events) => {
      if (events.some((event) => event.type === 'hit' && event.side === 'left')) swing = this.game.paddles.left.swing;
      return events.find((event) => event.type === 'score' || (event.type === 'hit' && event.side === 'right'));
    });
    return swing !== undefined && 'at' in end ? { y: end.at.y, swing } : undefined;
  }
}

export function isOn({ y, length }: Target, place: number | undefined): boolean {
  return place !== undefined && Math.abs(place - y) <= length / 2;
}
