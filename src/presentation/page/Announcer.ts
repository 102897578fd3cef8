import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { Match } from '../../application/game/Match.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import { MatchEvents, type MatchListener } from '../../application/session/MatchEvents.ts';
import { POWERS } from '../../domain/arena/index.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import { opposite, SIDES } from '../../domain/shared/index.ts';
import { nameOf } from '../text/names.ts';
import { sentence } from '../text/resultText.ts';

/** Tells a screen reader the countdown, each point and the result, once. */
@injectable()
export class Announcer implements MatchListener {
  readonly #region = document.querySelector('#announcer')!;

  constructor(@inject(MatchEvents) events: MatchEvents, @inject(CurrentSession) current: CurrentSession) {
    events.addListener(this);
    computed(() => current.countdown).subscribe((number) => number > 0 && this.#say(String(number)));
  }

  onEvent(event: GameEvent, match: Match): void {
    this.#say(wordsFor(event, match));
  }

  #say(words: string | undefined): void {
    // A new node is announced even when its words are the same as the last.
    if (words) this.#region.replaceChildren(words);
  }
}

function wordsFor(event: GameEvent, { game, setup }: Match): string | undefined {
  const { scoreBoard } = game;
  if (setup.isPractice) return undefined;
  if (event.type === 'collect') return `${sentence(event.side, 'get', setup)} ${POWERS[event.power].description}.`;
  if (event.type === 'let') return 'Let. The ball is served again.';
  if (event.type === 'gameOver') {
    const { winner } = event;
    return `${sentence(winner, 'win', setup)}, ${scoreBoard.scoreOf(winner)} to ${scoreBoard.scoreOf(opposite(winner))}.`;
  }
  if (event.type !== 'score' || scoreBoard.winner()) return undefined;

  const score = SIDES.map((side) => `${nameOf(side, setup)} ${scoreBoard.scoreOf(side)}`).join(', ');
  const isMatchPoint = SIDES.some((side) => scoreBoard.isMatchPointFor(side));
  return `${sentence(event.scorer, 'score', setup)}. ${score}.${isMatchPoint ? ' Match point.' : ''}`;
}
