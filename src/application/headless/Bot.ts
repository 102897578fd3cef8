import { viewOf, type GameView, type Player, type ReadonlyGame } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';

/** Makes one player for each match. It always sees itself on the left, and answers each tick with an intent. */
export type Bot = () => (view: GameView) => number;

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

/** The match as a side would see it if it were playing on the left. */
export function viewFrom(side: Side, game: ReadonlyGame): GameView {
  const view = viewOf(game);
  if (side === 'left') return view;

  const { court, ball, left, right } = view;
  for (const piece of [ball, left, right]) piece.x = court.width - piece.x;
  ball.vx = 0 - ball.vx;
  view.left = right;
  view.right = left;
  return view;
}

/** Seats a bot, and names it in anything that it gets wrong. */
export function botPlayer(bot: Bot, name: string, side: Side): Player {
  let answer: ReturnType<Bot> | undefined;
  return {
    intent(game) {
      let intent: unknown;
      try {
        answer ??= bot();
        if (typeof answer === 'function') intent = answer(viewFrom(side, game));
      } catch (cause) {
        throw new BotError(name, game.tick, `threw ${describe(cause)}`, { cause });
      }

      if (typeof intent === 'number' && !Number.isNaN(intent)) return intent;
      const fault =
        typeof answer === 'function'
          ? `returned ${describe(intent)}, not a number`
          : `made ${describe(answer)}, not a player (a bot is () => (view) => number)`;
      throw new BotError(name, game.tick, fault);
    },
  };
}

/** Whatever a bot threw or returned, as a message can show it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  const isPlain = value instanceof Error || value !== Object(value);
  return isPlain ? String(value) : Object.prototype.toString.call(value);
}
