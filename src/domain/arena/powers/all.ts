// Every power. Replays and events know each one by the name that is exported here.
export { grow } from './grow.ts';
export { shield } from './shield.ts';
export { shrink } from './shrink.ts';
export { smash } from './smash.ts';
export { swerve } from './swerve.ts';
