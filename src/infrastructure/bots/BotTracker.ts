import { createHook, executionAsyncResource } from 'node:async_hooks';
import type { Bot } from '../../application/headless/Bot.ts';

/**
 * Knows which bot's code is running, or which bot started the timer or promise that is, so that a fault can name it.
 * AsyncLocalStorage would do the same, but entering it on every tick makes a match a third slower.
 */
export class BotTracker {
  readonly #owners = new WeakMap<object, string>();
  #called: string | undefined;

  constructor() {
    createHook({
      init: (_id, _type, _trigger, resource) => {
        if (this.current) this.#owners.set(resource, this.current);
      },
    }).enable();
  }

  /** The bot's path. */
  get current(): string | undefined {
    return this.#called ?? this.#owners.get(executionAsyncResource());
  }

  callAs<Argument, Result>(path: string, code: (argument: Argument) => Result, argument: Argument): Result {
    this.#called = path;
    try {
      return code(argument);
    } finally {
      this.#called = undefined;
    }
  }

  track(path: string, bot: Bot): Bot {
    return () => {
      const player = this.callAs(path, () => bot(), undefined);
      return typeof player === 'function' ? (view) => this.callAs(path, player, view) : player;
    };
  }
}
