import { Room } from '../../../src/domain/lobby/Room.ts';
import { isSeekingRival } from '../../../src/domain/lobby/RoomView.ts';
import { SIDES } from '../../../src/domain/shared/index.ts';
import { aRoom, at, updateWith } from '../../support/aRoom.ts';

const namesIn = (room, viewer) => SIDES.map((side) => room.viewFor(viewer, 0).seats[side]?.name);

describe('the seat of a player who disconnects between matches', () => {
  /** Whether a newcomer finds it taken just before that time, and at that time. */
  function isReservedAround(build, seconds) {
    return [at(seconds) - 1, at(seconds)].map((now) => {
      const room = build();
      room.disconnect('ann', at(0));
      room.join('cy', { name: 'cy' }, now);
      return room.sideOf('cy') !== 'left';
    });
  }

  function aQuickRoomAfterItsMatch() {
    const room = aRoom().quick().playing().build();
    room.leave('bo', at(0));
    return room;
  }

  it.each([
    ['thirty seconds', 30, () => aRoom().build()],
    ['ten minutes for a host who is alone', 600, () => aRoom().with('ann').build()],
    ['thirty seconds for a stranger who is alone after a match', 30, aQuickRoomAfterItsMatch],
    ['no time for a stranger who is still waiting for a rival', 0, () => aRoom().quick().with('ann').build()],
  ])('is reserved for %s', (_, seconds, build) => {
    expect(isReservedAround(build, seconds)).toEqual([true, false]);
  });

  it('no longer expires once they return, but they are no longer ready', () => {
    const room = aRoom().build();
    room.setReady('bo', true);
    room.disconnect('bo', at(0));
    room.update(at(1));
    expect(room.viewFor('ann', at(1)).seats.right).toEqual({ name: 'bo', isReady: false, isAway: true });

    room.join('bo again', { name: 'bo', token: 'bo' }, at(10));
    updateWith(room, ['ann', 'bo again'], at(100));

    expect(room.viewFor('bo again', at(100))).toMatchObject({ you: 'right', seats: { right: { isAway: false } } });
  });
});

describe('the seat of a hidden tab', () => {
  const EVERYONE = ['ann', 'bo', 'cy'];

  it.each([
    ['thirty seconds', aRoom(), 'bo', 30, ['ann', 'cy']],
    ['ten minutes for the host of a private room', aRoom(), 'ann', 600, ['cy', 'bo']],
    ['thirty seconds for the host of a quick room', aRoom().quick(), 'ann', 30, ['cy', 'bo']],
  ])('goes to a spectator after %s', (_, builder, hidden, seconds, names) => {
    const room = builder.with(...EVERYONE).build();
    room.setHidden(hidden, true);
    updateWith(room, EVERYONE, at(5));

    updateWith(room, EVERYONE, at(5 + seconds) - 1);
    expect(namesIn(room, 'cy')).toEqual(['ann', 'bo']);
    updateWith(room, EVERYONE, at(5 + seconds));
    expect(namesIn(room, 'cy')).toEqual(names);
  });

  it('is kept while no spectator is present', () => {
    const room = aRoom()
      .with(...EVERYONE)
      .build();
    for (const id of ['bo', 'cy']) room.setHidden(id, true);

    for (const seconds of [0, 120]) updateWith(room, EVERYONE, at(seconds));

    expect(namesIn(room, 'ann')).toEqual(['ann', 'bo']);
  });
});

it.each([
  ['has waited longest', [], 'cy'],
  ['is present, before one who has waited longer', ['cy'], 'di'],
  ['has waited longest, if none is present', ['cy', 'di'], 'cy'],
])('a free seat goes to the spectator who %s', (_, hidden, name) => {
  const room = aRoom().with('ann', 'bo', 'cy', 'di').build();
  for (const id of hidden) room.setHidden(id, true);

  room.leave('ann', at(1));
  room.update(at(1));

  expect([namesIn(room, 'bo'), room.viewFor('bo', at(1)).host]).toEqual([[name, 'bo'], 'right']);
});

describe('a stranger', () => {
  it.each([
    ['is not ready', () => undefined, true],
    ['is ready but away', (room) => (room.setReady('ann', true), room.setHidden('ann', true)), true],
    ['is ready', (room) => room.setReady('ann', true), undefined],
    ['has no rival', (room) => room.leave('bo', at(0)), undefined],
  ])('who %s may become idle after 15 seconds', (_, arrange, isIdle) => {
    const room = aRoom().quick().build();
    arrange(room);

    const seen = [14.9, 15].map((seconds) => {
      updateWith(room, ['ann'], at(seconds));
      return room.viewFor('ann', at(seconds)).seats.left.isIdle;
    });

    expect(seen).toEqual([undefined, isIdle]);
  });

  it('who is idle is not paired again until they are ready', () => {
    const room = aRoom().quick().build();
    updateWith(room, ['ann', 'bo'], at(15));
    room.leave('bo', at(15));

    updateWith(room, ['ann'], at(60));
    expect(room.canTakeStranger(at(60))).toBe(false);
    room.setReady('ann', true);
    room.update(at(60));
    expect(room.canTakeStranger(at(60))).toBe(true);
  });

  it('can be sent to a quick room that is still empty', () => {
    expect(new Room(true).canTakeStranger(at(0))).toBe(true);
  });

  it('is not paired after three seconds of silence', () => {
    const room = aRoom().quick().with('ann').build();

    expect([at(3), at(3.1)].map((now) => room.canTakeStranger(now))).toEqual([true, false]);
  });

  it('is sent only to a quick room that has a free seat and has had no match', () => {
    const afterMatch = aRoom().quick().playing().build();
    afterMatch.leave('bo', at(0));
    const rooms = [
      aRoom().quick().with('ann').build(),
      aRoom().with('ann').build(),
      aRoom().quick().build(),
      afterMatch,
    ];

    expect(rooms.map((room) => room.canTakeStranger(at(0)))).toEqual([true, false, false, false]);
    expect(rooms.map((room) => isSeekingRival(room.viewFor('ann', at(0))))).toEqual([true, false, false, false]);
  });
});
