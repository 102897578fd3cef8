export { aGame, playTicks, playUntil, winPoint, type GameBuilder } from './builders.ts';
