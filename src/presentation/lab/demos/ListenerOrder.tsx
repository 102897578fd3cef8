import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classNameOf } from '../../../application/lab/classNameOf.ts';
import {
  Game,
  presets,
  ScoreDispatcher,
  Status,
  type ScoreEvent,
  type ScoreListener,
} from '../../../domain/game/index.ts';
import type { Disconnect } from '../../../domain/shared/index.ts';
import { Choice } from '../../components/Choice.tsx';
import { Table } from '../../components/Table.tsx';
import { rounded } from '../format.ts';
import { Outcome } from './Outcome.tsx';

const ORDERS = {
  'As written': (listeners: ScoreListener[]) => listeners,
  Backward: (listeners: ScoreListener[]) => listeners.toReversed(),
  'No Ball': (listeners: ScoreListener[]) => listeners.filter(({ constructor }) => classNameOf(constructor) !== 'Ball'),
};

type Order = keyof typeof ORDERS;

/** Calls its listeners in a chosen order, which may be a wrong one. */
class ReorderingDispatcher extends ScoreDispatcher {
  readonly #listeners: ScoreListener[] = [];

  constructor(
    private readonly order: Order,
    private readonly afterEach: (listener: ScoreListener) => void,
  ) {
    super();
  }

  override addListener(listener: ScoreListener): Disconnect {
    this.#listeners.push(listener);
    return super.addListener(listener);
  }

  override dispatch(point: ScoreEvent): void {
    for (const listener of ORDERS[this.order](this.#listeners)) {
      listener.onScore(point);
      this.afterEach(listener);
    }
  }
}

/** Left is two points up, and the ball is about to cross right's goal line. */
function playMatchPoint(order: Order): { rows: (string | number)[][]; game: Game } {
  const rows: (string | number)[][] = [];
  const note = (moment: string): void => {
    const { score, ball, status } = game.snapshot();
    rows.push([moment, `${score.left}–${score.right}`, rounded(ball.x), status]);
  };
  const game = new Game(presets.basic, 1, {
    scores: new ReorderingDispatcher(order, (listener) => note(classNameOf(listener.constructor))),
  });
  game.giveHeadStart({ left: 2, right: 0 });
  game.placeBall({ at: { x: 399, y: 0 }, velocity: { x: 400, y: 0 } });
  game.start();

  note('Before');
  game.advance(0, 0);
  return { rows, game };
}

export function ListenerOrder(): JSX.Element {
  const [order, setOrder] = useState<Order>('As written');
  const { rows, game } = playMatchPoint(order);
  const faults = [
    game.status !== Status.GameOver &&
      'Left has three points and the match goes on: Game looked before the point was counted.',
    game.ball.position.x !== 0 && 'The ball is left behind the goal line. Nothing failed, and nothing told you.',
  ].filter(Boolean);

  return (
    <>
      <Choice label="Listeners" options={Object.keys(ORDERS) as Order[]} value={order} onChange={setOrder} />
      <Table headings={['After', 'Score', 'Ball’s x', 'Status']} rows={rows} />
      <Outcome isBad={faults.length > 0}>
        {faults[0] ?? 'The point is counted, the ball is back, and the match is won.'}
      </Outcome>
    </>
  );
}
