import { Room } from '../../src/domain/lobby/index.ts';
import { SIDES } from '../../src/domain/shared/index.ts';
import { ofType } from './players.ts';

export const at = (seconds) => seconds * 1000;

/** Builds a Room at time 0. Ann joins first and sits on the left, then Bo, and later visitors watch. */
export function aRoom() {
  let [isQuick, visitors, stage] = [false, ['ann', 'bo'], 'seated'];
  const builder = {
    quick: () => ((isQuick = true), builder),
    with: (...ids) => ((visitors = ids), builder),
    countingDown: () => ((stage = 'countingDown'), builder),
    playing: () => ((stage = 'playing'), builder),
    build() {
      const room = new Room(isQuick);
      for (const id of visitors) room.join(id, { name: id }, at(0));
      if (stage !== 'seated') for (const id of visitors) room.setReady(id, true);
      room.update(at(0));
      if (stage === 'playing') for (const side of SIDES) room.markPlayed(side, at(0));
      return room;
    },
  };
  return builder;
}

/** Updates a room at a time when these visitors are still connected. */
export function updateWith(room, ids, now) {
  for (const id of ids) room.markSeen(id, now);
  return room.update(now);
}

/** How a match ended among these events, if it did. */
export function outcomeIn(events) {
  const result = ofType('matchEnded', events)[0]?.match.result;
  return result && { how: result.how, winner: result.winner };
}

export const typesOf = (events) => events.map(({ type }) => type);
