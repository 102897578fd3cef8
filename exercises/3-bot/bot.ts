import type { Bot } from '../../src/index.ts';

/** Called once for each match, so a bot can keep its own memory here. */
export const bot: Bot = () => {
  return (view) => {
    throw new Error(`The bot does not know what to do at tick ${view.tick} yet`);
  };
};
