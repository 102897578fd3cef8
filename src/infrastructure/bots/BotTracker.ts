import { createHook, executionAsyncResource } from 'node:async_hooks';
import type { Bot } from '../../domain/opponent/index.ts';

/**
 * Tracks which bot is running, including in its timers and promises, so that an error can name the bot.
 * AsyncLocalStorage would do the same, but entering it on every tick makes a match a third slower.
 */
export class BotTracker {
  readonly #botsByAsyncResource = new WeakMap<object, string>();
  #runningBot: string | undefined;

  constructor() {
    createHook({
      init: (_id, _type, _trigger, resource) => {
        if (this.currentBot) this.#botsByAsyncResource.set(resource, this.currentBot);
      },
    }).enable();
  }

  /** The bot's path. */
  get currentBot(): string | undefined {
    return this.#runningBot ?? this.#botsByAsyncResource.get(executionAsyncResource());
  }

  callAs<Argument, Result>(path: string, code: (argument: Argument) => Result, argument: Argument): Result {
    this.#runningBot = path;
    try {
      return code(argument);
    } finally {
      this.#runningBot = undefined;
    }
  }

  track(path: string, bot: Bot): Bot {
    return () => {
      const player = this.callAs(path, () => bot(), undefined);
      return typeof player === 'function' ? (view) => this.callAs(path, player, view) : player;
    };
  }
}
