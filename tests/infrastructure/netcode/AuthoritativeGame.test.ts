import { AuthoritativeGame, COUNTDOWN_MS } from '../../../src/infrastructure/netcode/server/AuthoritativeGame.ts';
import { aGame } from '../../../src/testing/builders.ts';

const A_SECOND_IN = COUNTDOWN_MS + 1001;

function anAuthority(game = aGame().build()) {
  const authority = new AuthoritativeGame({ rules: 'modern', target: 11 }, 1, game);
  authority.resume(0);
  const receive = (side, intents, { epoch = 0, from = 0, at = A_SECOND_IN } = {}) =>
    authority.receive(side, { epoch, from, intents }, at);
  return { authority, receive, confirmed: (side) => authority.streams[side].from(0) };
}

describe('the server’s game', () => {
  it('fills a gap by repeating the last intent', () => {
    const { receive, confirmed } = anAuthority();

    receive('left', [1]);
    receive('left', [-1], { from: 3 });

    expect(confirmed('left')).toEqual([1, 1, 1, -1]);
  });

  it('pauses at the last tick that both have played, and counts down to that tick', () => {
    const { authority, receive, confirmed } = anAuthority();
    receive('left', [0, 0.5, 1, 1]);
    receive('right', [0, -1]);

    authority.pause();
    expect(confirmed('left')).toEqual([0, 0.5]);
    expect(authority.syncMessage(5000)).toMatchObject({
      clock: undefined,
      epoch: 1,
      lastIntents: { left: 0.5, right: -1 },
    });

    authority.resume(5000);
    expect(authority.clockAt(5000 + COUNTDOWN_MS)).toBeCloseTo(2);
  });

  it('ignores intents during a pause and from before one, however many pauses there have been', () => {
    const { authority, receive, confirmed } = anAuthority();
    for (let pauses = 0; pauses < 257; pauses++) authority.pause();
    receive('left', [1], { epoch: 1 });
    authority.resume(0);

    receive('left', [0.5], { epoch: 0 });
    receive('left', [-1], { epoch: 1 });

    expect(confirmed('left')).toEqual([-1]);
  });

  it('plays on for a side that is late, but never further than the other has played', () => {
    const { authority, receive } = anAuthority();
    receive('left', [1, 1, 1]);

    authority.fillLateIntents(60_000);

    expect(authority.game.tick).toBe(3);
  });

  it('keeps every intent of a long match', () => {
    const { receive, confirmed } = anAuthority();
    const intents = Array.from({ length: 5000 }, (_, tick) => (tick % 3) - 1);

    receive('left', intents, { at: 60_000 });

    expect(confirmed('left').join()).toBe(intents.join());
  });
});
