import type { RoomClient } from '../../application/lobby/client/RoomClient.ts';

/** Such as "Ping 40 ms · 2 watching". */
export function lineStatusOf({ isCutOff, clock, room }: RoomClient): string {
  if (isCutOff) return 'Reconnecting…';
  const parts = [
    clock.ping !== undefined && `Ping ${Math.round(clock.ping)} ms`,
    room?.spectators && `${room.spectators} watching`,
  ];
  return parts.filter(Boolean).join(' · ');
}
