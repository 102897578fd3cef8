import { MAX_SPECTATORS, Room } from '../../../src/domain/lobby/Room.ts';
import { aRoom, at, typesOf, updateWith } from '../../support/aRoom.ts';

const BASIC = { rules: 'basic', target: 3 };
const WON_BY_LEFT = { ticks: 900, score: { left: 3, right: 1 }, winner: 'left' };

it('a room’s life: two friends agree on terms, play with a spectator, and have a rematch', () => {
  const room = new Room(false);
  expect(room.join('ann', { name: 'Ann' }, at(0))).toEqual([
    { type: 'participantJoined', id: 'ann' },
    { type: 'seatChanged', side: 'left' },
  ]);
  room.join('bo', { name: 'Bo' }, at(0));
  room.join('cy', { name: 'Cy' }, at(0));
  expect(room.proposeTerms('ann', BASIC)).toEqual([{ type: 'termsChanged', terms: BASIC }]);

  for (const id of ['ann', 'bo']) room.setReady(id, true);
  expect(room.update(at(1))).toEqual([
    { type: 'matchStarted', terms: BASIC },
    { type: 'matchShown', id: 'ann', side: 'left' },
    { type: 'matchShown', id: 'bo', side: 'right' },
    { type: 'matchShown', id: 'cy', side: undefined },
  ]);

  room.recordProgress(WON_BY_LEFT);
  const events = room.update(at(2));
  expect(typesOf(events)).toEqual(['matchEnded', 'resultShown', 'resultShown', 'resultShown']);
  expect(events.slice(1).map(({ isOwn }) => isOwn)).toEqual([true, true, false]);
  expect(room.viewFor('bo', at(2))).toEqual({
    isPlaying: false,
    isQuick: false,
    isClosing: false,
    terms: BASIC,
    seats: {
      left: { name: 'Ann', isReady: false, isAway: false },
      right: { name: 'Bo', isReady: false, isAway: false },
    },
    spectators: 1,
    host: 'left',
    you: 'right',
    token: 'bo',
    result: { how: 'played', winner: 'left', score: { left: 3, right: 1 }, names: { left: 'Ann', right: 'Bo' } },
    playedAs: 'right',
  });

  for (const id of ['ann', 'bo']) room.setReady(id, true);
  expect(room.update(at(3))[0].type).toBe('matchStarted');
  expect(room.viewFor('cy', at(3))).toMatchObject({ isPlaying: true, result: undefined, token: undefined });
});

describe('before a match', () => {
  it.each([
    ['only one player is ready', (room) => room.setReady('bo', false)],
    ['a ready player’s tab is hidden', (room) => room.setHidden('bo', true)],
    ['a ready player has left', (room) => room.leave('bo', at(0))],
    ['the terms have changed since', (room) => room.proposeTerms('ann', BASIC)],
    ['the server is stopping', (room) => expect(room.close()).toEqual([{ type: 'roomClosing' }])],
  ])('nothing starts if %s', (_, arrange) => {
    const room = aRoom().build();
    for (const id of ['ann', 'bo']) room.setReady(id, true);

    arrange(room);
    room.update(at(1));

    expect(room.isPlaying).toBe(false);
  });

  it('only the host can change the terms', () => {
    const room = aRoom().with('ann', 'bo', 'cy').build();

    expect(['bo', 'cy'].flatMap((id) => room.proposeTerms(id, BASIC))).toEqual([]);
    expect(room.viewFor('ann', at(0)).terms).toEqual({ rules: 'modern', target: 11 });
  });

  it.each([
    ['is renamed', (room) => room.rename('bo', 'Bob')],
    ['is ready', (room) => room.setReady('bo', true)],
    ['is away', (room) => room.setHidden('bo', true)],
    ['has left', (room) => room.leave('bo', at(0))],
  ])('a seat changes once when its player %s', (_, change) => {
    const room = aRoom().build();

    change(room);

    expect([room.update(at(1)), room.update(at(2))]).toEqual([[{ type: 'seatChanged', side: 'right' }], []]);
  });

  it('commands for a match change nothing, and nobody can change the terms while the host is disconnected', () => {
    const room = aRoom().build();

    room.markPlayed('left', at(0));
    room.markBack('left', at(0));
    room.recordProgress(WON_BY_LEFT);
    expect(room.update(at(1))).toEqual([]);

    room.disconnect('ann', at(1));
    expect(room.proposeTerms('bo', BASIC)).toEqual([]);
  });

  it('a name is kept short, and free of hidden characters', () => {
    const room = new Room(false);

    room.join('ann', { name: ' <b>\u202e\n🏓 of Pong and more' }, at(0));

    expect(room.viewFor('ann', at(0)).seats.left.name).toBe('<b>🏓 of Pong and');
  });
});

describe('during a match', () => {
  it('names, terms and readiness cannot change', () => {
    const room = aRoom().playing().build();

    room.rename('ann', 'Cheat');
    room.setReady('ann', true);

    expect([room.proposeTerms('ann', BASIC), room.update(at(1))]).toEqual([[], []]);
  });

  it('a spectator can come and go without ending it', () => {
    const room = aRoom().playing().build();

    expect(typesOf(room.join('cy', { name: '' }, at(1)))).toEqual(['participantJoined', 'matchShown']);
    expect(room.leave('cy', at(2))).toEqual([{ type: 'participantRemoved', id: 'cy', reason: 'closed' }]);
    expect(() => room.viewFor('cy', at(2))).toThrow('not in the room');
  });

  it('a spectator can join in a hidden tab and disconnect, and play goes on', () => {
    const room = aRoom().playing().build();

    room.join('cy', { name: '', isHidden: true }, at(1));
    room.disconnect('cy', at(1));

    expect([room.update(at(2)), room.viewFor('ann', at(2)).spectators]).toEqual([[], 0]);
  });

  it('a full room refuses another spectator, but not a returning player', () => {
    const room = aRoom().playing().build();
    for (let count = 0; count < MAX_SPECTATORS; count++) room.join(`spectator ${count}`, { name: '' }, at(0));
    expect(room.disconnect('bo', at(1))).toEqual([{ type: 'participantDisconnected', id: 'bo' }]);

    expect(room.join('cy', { name: '' }, at(2))).toEqual([{ type: 'participantRemoved', id: 'cy', reason: 'full' }]);
    room.join('bo again', { name: '', token: 'bo' }, at(2));
    expect(room.viewFor('bo again', at(2))).toMatchObject({ you: 'right', spectators: MAX_SPECTATORS });
  });
});

describe('a second tab', () => {
  it('takes the seat from the first, and is away until it plays', () => {
    const room = aRoom().playing().build();

    const events = room.join('tab', { name: '', spareTokens: ['ann'] }, at(1));

    expect(events[0]).toEqual({ type: 'participantRemoved', id: 'ann', reason: 'replaced' });
    expect(room.viewFor('tab', at(1))).toMatchObject({ you: 'left', spectators: 0, seats: { left: { isAway: true } } });
  });

  it.each([{ isHidden: true }, { onlyIfUnused: true }])(
    'with %j takes the seat only if the first is away',
    (request) => {
      const room = aRoom().build();
      const join = () => room.join('tab', { name: '', token: 'ann', ...request }, at(1));

      expect(join()).toEqual([{ type: 'participantRemoved', id: 'tab', reason: 'replaced' }]);
      room.setHidden('ann', true);
      join();
      expect(room.viewFor('tab', at(1))).toMatchObject({
        you: 'left',
        seats: { left: { isAway: 'isHidden' in request } },
      });
    },
  );

  it('in a browser that has both seats gets the one whose tab was closed', () => {
    const room = aRoom().build();
    room.disconnect('bo', at(0));

    room.join('tab', { name: '', spareTokens: ['expired', 'ann', 'bo'] }, at(1));

    expect(['ann', 'tab'].map((id) => room.sideOf(id))).toEqual(['left', 'right']);
  });

  it('that had a seat of its own never gets the seat of another tab', () => {
    const room = aRoom().with('ann').build();

    room.join('tab', { name: '', token: 'expired', spareTokens: ['ann'] }, at(1));

    expect(room.viewFor('tab', at(1))).toMatchObject({ you: 'right', token: 'tab' });
  });
});

describe('a player who missed the end of their match', () => {
  /** Bo has forfeited by staying away, and Ann and Cy have started another match. */
  function aRoomWithALaterMatch() {
    const room = aRoom().with('ann', 'bo', 'cy').playing().build();
    room.disconnect('bo', at(0));
    updateWith(room, ['ann', 'cy'], at(30));
    for (const id of ['ann', 'cy']) room.setReady(id, true);
    room.update(at(31));
    return room;
  }
  const rejoin = (room, now) => room.join('bo again', { name: '', token: 'bo' }, now).at(-1);

  it('is shown its result, until they choose to watch the later match', () => {
    const room = aRoomWithALaterMatch();

    expect(rejoin(room, at(40))).toMatchObject({ type: 'resultShown', isOwn: true });
    expect(room.viewFor('bo again', at(40))).toMatchObject({ playedAs: 'right', result: { how: 'forfeit' } });
    expect(room.watch('bo again', at(41)).at(-1)).toEqual({ type: 'matchShown', id: 'bo again', side: undefined });
  });

  it('is not shown the result of the later match, but is shown the match after that', () => {
    const room = aRoomWithALaterMatch();
    rejoin(room, at(40));
    const shownTo = (events) => events.flatMap(({ id }) => id ?? []);

    room.recordProgress(WON_BY_LEFT);
    expect(shownTo(updateWith(room, ['ann', 'cy'], at(41)))).toEqual(['ann', 'cy']);
    for (const id of ['ann', 'cy']) room.setReady(id, true);
    expect(shownTo(room.update(at(42)))).toEqual(['ann', 'cy', 'bo again']);
  });

  it.each([
    [629.9, 'resultShown'],
    [630, 'matchShown'],
  ])('has the result kept for ten minutes (at %d s: %s)', (seconds, type) => {
    const room = aRoomWithALaterMatch();

    room.update(at(seconds));

    expect(rejoin(room, at(seconds)).type).toBe(type);
  });

  it('is shown the next match like anyone else, if theirs was the latest', () => {
    const room = aRoom().with('ann', 'bo', 'cy').playing().build();
    room.disconnect('bo', at(0));
    updateWith(room, ['ann', 'cy'], at(30));

    expect(rejoin(room, at(31))).toMatchObject({ type: 'resultShown', isOwn: true });
    for (const id of ['ann', 'cy']) room.setReady(id, true);
    expect(room.update(at(31))).toContainEqual({ type: 'matchShown', id: 'bo again', side: undefined });
  });
});

describe('a room is finished', () => {
  const leaveBoth = (room) => ['ann', 'bo'].forEach((id) => room.leave(id, at(4)));

  it.each([
    ['seven seconds after it was created, if nobody comes', 7, aRoom().with(), () => undefined],
    ['seven seconds after the last participant has left', 11, aRoom().playing(), leaveBoth],
    ['after half an hour with no match', 1800, aRoom(), () => undefined],
    ['half an hour after its last match', 1804, aRoom().playing(), (room) => room.leave('bo', at(4))],
    ['after a second, once the server is stopping', 1, aRoom(), (room) => room.close()],
  ])('%s', (_, seconds, builder, arrange) => {
    const room = builder.build();

    arrange(room);

    expect([room.isFinished(at(seconds)), room.isFinished(at(seconds) + 1)]).toEqual([false, true]);
  });

  it('not during a match, even if the server is stopping', () => {
    const room = aRoom().playing().build();

    room.close();

    expect(room.isFinished(at(3600))).toBe(false);
  });

  it('not while it has a spectator or a reserved seat', () => {
    const [watched, reserved] = [aRoom().with('ann', 'bo', 'cy').build(), aRoom().with('ann').build()];

    leaveBoth(watched);
    reserved.disconnect('ann', at(4));

    expect([watched, reserved].map((room) => room.isFinished(at(60)))).toEqual([false, false]);
  });

  it.each([
    ['not while a player has yet to see their result', () => undefined, false],
    ['once that result has been seen', (room) => room.markResultSeen('bo'), true],
  ])('%s', (_, arrange, isFinished) => {
    const room = aRoom().quick().playing().build();
    room.leave('ann', at(0));
    arrange(room);

    room.disconnect('bo', at(54));
    room.update(at(90));

    expect(room.isFinished(at(90))).toBe(isFinished);
  });
});
