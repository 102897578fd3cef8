import { readFileSync } from 'node:fs';
import * as library from '../../src/index.ts';
import * as testing from '../../src/testing/index.ts';

const { createGame, readReplay, writeReplay } = library;
const fileOf = (name) => readFileSync(`tests/released/0.1.0/${name}`);
const jsonOf = (name) => JSON.parse(fileOf(name).toString());

describe('from release 0.1.0', () => {
  it.each(Object.entries(jsonOf('replays.json')))('the %s replay plays as it did', (name, { powers, ...expected }) => {
    const replay = readReplay(fileOf(`replays/${name}.pong`));
    const { score, ticks, winner, bestRally, checksums, recording } = replay;

    const game = createGame({ rules: recording.rules, arena: recording.arena, seed: recording.seed });
    const taken = [];
    game.on('collect', ({ side, power }) => taken.push(`${game.tick} ${side} ${power}`));
    while (game.tick < ticks) game.advance(recording.intents.left[game.tick], recording.intents.right[game.tick]);

    expect({ score, ticks, winner, bestRally: bestRally.rally, checksums }).toEqual(expected);
    expect(taken).toEqual(powers);
    expect(readReplay(writeReplay(recording)).score).toEqual(score);
  });

  it.each(jsonOf('snapshots.json'))('a snapshot $name restores and plays on', ({ options, snapshot, ...then }) => {
    const game = createGame(options);

    game.restore(snapshot);
    expect({ view: game.view(), checksum: game.checksum() }).toMatchObject({
      view: then.view,
      checksum: then.checksum,
    });

    for (let tick = 0; tick < 2400; tick++) {
      const { ball, left, right } = game.view();
      game.advance(Math.sign(ball.y - left.y), Math.sign(ball.y - right.y + 30));
    }
    expect(JSON.parse(JSON.stringify({ view: game.view(), checksum: game.checksum() }))).toMatchObject(then.later);
  });

  it('every export is still there', () => {
    const released = jsonOf('exports.json');

    expect(Object.keys(library)).toEqual(expect.arrayContaining(released['ddd-pong']));
    expect(Object.keys(testing)).toEqual(expect.arrayContaining(released['ddd-pong/testing']));
  });
});
