import { signal } from '@preact/signals-core';
import type { GameEvent, ReadonlyGame } from '../../../domain/game/index.ts';
import { Signal, type Side } from '../../../domain/shared/index.ts';
import type { Feed, PracticeCourt } from './PracticeCourt.ts';

/** What is in the coach's speech bubble. */
export interface Speech {
  /** "{top}" and "{bottom}" stand for the walls, which are the left and right of an upright court. */
  readonly text: string;
  readonly choices: readonly string[];
  readonly showsControls?: boolean;
  readonly target?: Target;
  /** Such as "2 of 3". */
  readonly tally?: string;
}

/** A highlighted part of one goal line. */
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
 * What a coaching script can say and wait for. Every wait is on this court, so a script whose court has been
 * replaced never resumes, and needs no code for being interrupted.
 */
export class ScriptContext {
  readonly #speech = signal<Speech>({ text: '', choices: [] });
  readonly #chosen = new Signal<[choice: string]>();

  constructor(readonly court: PracticeCourt) {}

  get speech(): Speech {
    return this.#speech.value;
  }

  get game(): ReadonlyGame {
    return this.court.runner.match.game;
  }

  /** Play goes on while the coach speaks. */
  say(text: string, more: Omit<Speech, 'text' | 'choices'> = {}): void {
    this.#speech.value = { text, choices: [], ...more };
    this.court.runner.match.pace = 1;
  }

  /** Play waits for the answer. */
  ask<const Choice extends string>(text: string, ...choices: Choice[]): Promise<Choice> {
    this.court.holdBall();
    this.#speech.value = { text, choices };
    this.court.runner.match.pace = 0;
    return new Promise((resolve) => this.#chosen.once((choice) => resolve(choice as Choice)));
  }

  choose(choice: string): void {
    this.#chosen.emit(choice);
  }

  /** Waits for the first tick in which `find` finds something. */
  until<Found>(find: (events: readonly GameEvent[]) => Found | false | undefined): Promise<Found> {
    return new Promise((resolve) => {
      const stopWaiting = this.court.runner.match.ticked.connect((events) => {
        const found = find(events);
        if (!found) return;
        stopWaiting();
        resolve(found);
      });
    });
  }

  /** Feeds one ball, and resolves with the player's return, or undefined for a miss. */
  async play(feed: Feed): Promise<Return | undefined> {
    this.court.feed(feed);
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
