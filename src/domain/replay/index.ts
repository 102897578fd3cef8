export { presetNameOf } from './presetNameOf.ts';
export { Recording } from './Recording.ts';
export { KEYFRAME_TICKS, Replay, type ReplayPoint } from './Replay.ts';
export { MAX_RECENT_REPLAYS, replaysToDrop } from './retention.ts';
