import { readFileSync } from 'node:fs';
import { playMatch, Recording, writeReplay } from 'ddd-pong';

// Files to drop on the game, each as `[name, contents]`.

export const mapFile = (name) => [name, readFileSync(`arenas/${name}`, 'utf8')];

/** A playable map. Each draft, from 1 to 9, has its wall in another place. */
export function aMap(name, draft) {
  const objects = [{ type: 'wall', x: 200 + 30 * draft, y: 40, width: 40, height: 60 }];
  const grid = { type: 'map', orientation: 'orthogonal', width: 32, height: 18, tilewidth: 30, tileheight: 30 };
  return [name, JSON.stringify({ ...grid, layers: [{ type: 'objectgroup', objects }] })];
}

/** A short match between two CPUs. */
export function aReplay(seed, options = {}) {
  const { recording } = playMatch({ left: 'cpu-1', right: 'cpu-5', rules: 'basic', seed, record: true, ...options });
  return [`match-${seed}.pong`, writeReplay(recording)];
}

/** The first ten seconds of an online match. */
export function anOnlineReplay(players, online) {
  const recording = Object.assign(new Recording('modern', 1, players), { online });
  for (let tick = 0; tick < 1200; tick++) recording.add(0, 0);
  return ['online.pong', writeReplay(recording)];
}
