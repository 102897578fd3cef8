export { presetNameOf, Recording } from './Recording.ts';
export { KEYFRAME_TICKS, Replay, type ReplayPoint } from './Replay.ts';
export { isWorthSaving, MAX_UNSTARRED_REPLAYS, replaysToDrop } from './retentionPolicy.ts';
export { SavedReplay, SavedReplayRepository, type ReplayContents } from './SavedReplay.ts';
