import { viewOf, type GameView, type Intent, type Player, type ReadonlyGame } from '../game/index.ts';
import type { Side } from '../shared/index.ts';

/** A program that plays. It is called once for each match, and the function that it returns is called once a tick. */
export type Bot = () => (view: GameView) => Intent;

export interface NamedBot {
  /** Shown in errors, ratings and replays. */
  readonly name: string;
  readonly bot: Bot;
}

/** A bot threw, or did not answer with a number. Its match has no result. */
export class BotError extends Error {
  override readonly name = 'BotError';

  constructor(
    readonly bot: string,
    readonly tick: number,
    fault: string,
    options?: ErrorOptions,
  ) {
    super(`${bot} at tick ${tick}: ${fault}`, options);
  }
}

/** A bot sees only a view of the match, and must answer every tick with a number. */
export function botPlayer({ name, bot }: NamedBot, side: Side): Player {
  let decide: ReturnType<Bot> | undefined;
  return {
    intent(game) {
      let intent: unknown;
      try {
        decide ??= bot();
        if (typeof decide === 'function') intent = decide(viewFrom(side, game));
      } catch (cause) {
        throw new BotError(name, game.tick, `threw ${describeValue(cause)}`, { cause });
      }
      if (typeof intent === 'number' && !Number.isNaN(intent)) return intent;

      const fault =
        typeof decide === 'function'
          ? `returned ${describeValue(intent)}, not a number`
          : `made ${describeValue(decide)}, not a player (a bot is () => (view) => number)`;
      throw new BotError(name, game.tick, fault);
    },
  };
}

/** A bot always sees itself on the left, so the right side's view is mirrored. */
export function viewFrom(side: Side, game: ReadonlyGame): GameView {
  const view = viewOf(game);
  if (side === 'left') return view;

  const { court, ball, left, right } = view;
  for (const piece of [ball, left, right]) piece.x = court.width - piece.x;
  // Unlike -vx, this never gives -0.
  ball.vx = 0 - ball.vx;
  view.left = right;
  view.right = left;
  return view;
}

/** Text for any value that a bot throws or returns, even an object that `String` would fail on. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  const isPrintable = value instanceof Error || value !== Object(value);
  return isPrintable ? String(value) : Object.prototype.toString.call(value);
}
