export { Attendance, type Verdict } from './Attendance.ts';
export { canStart } from './canStart.ts';
export { awayHoldMs, GRACE_MS, RESULT_HOLD_MS, seatHoldMs } from './holds.ts';
export { canBePaired, Idleness, MAX_IDLE_MS } from './Idleness.ts';
export { needsPauseWarning } from './PauseAllowance.ts';
export { RoomClock } from './RoomClock.ts';
