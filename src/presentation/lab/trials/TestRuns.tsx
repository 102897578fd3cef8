import type { JSX } from 'preact';
import type { Workbench } from '../../../application/lab/Workbench.ts';
import { cpuFor } from '../../../application/match/Seat.ts';
import { Recording } from '../../../application/replay/Recording.ts';
import { Replay } from '../../../application/replay/Replay.ts';
import { checksumOf } from '../../../domain/game/checksum.ts';
import { Game } from '../../../domain/game/Game.ts';
import type { VisibleGame } from '../../../domain/game/VisibleGame.ts';
import { perSide } from '../../../domain/geometry/Side.ts';
import { presets } from '../../../domain/rules/presets.ts';
import { durationOf } from '../../page/names.ts';
import { hex } from '../figures.ts';
import { Experiments } from './Experiments.tsx';

const MATCHES = 20;

/** Checks a claim after every tick of many matches between CPUs, and throws at the first that breaks it. */
function inEveryMatch(holds: (game: VisibleGame) => boolean): string {
  const start = performance.now();
  let ticks = 0;
  for (let seed = 1; seed <= MATCHES; seed++) {
    const game = new Game(presets.modern, seed);
    const { left, right } = perSide((side) => cpuFor('cpu-2', side, seed));
    for (game.start(); !game.winner; ticks++) {
      game.advance(left.intent(game), right.intent(game));
      if (!holds(game)) throw new Error(`False with seed ${seed}, at tick ${game.tick}. It will be on every run.`);
    }
  }
  const ms = Math.round(performance.now() - start);
  return `True in all ${ticks.toLocaleString('en')} ticks of ${MATCHES} matches: ${durationOf(ticks)} of play, in ${ms} ms.`;
}

/** Plays the lab's match again from its intents alone. */
function replayed(bench: Workbench, edit: (intents: number[]) => number[]): string {
  const { rules, seed, players, intents, ticks } = bench.recording;
  if (ticks === 0) return 'There is nothing to replay yet. Play for a moment first.';
  const replay = new Replay(new Recording(rules, seed, players, undefined, { ...intents, left: edit(intents.left) }));
  const [live, again] = [checksumOf(bench.snapshot()), replay.checksums.at(-1)!].map(hex);
  if (live !== again) throw new Error(`After ${ticks} ticks the match has checksum ${live}, and its replay ${again}.`);
  return `After ${ticks} ticks the match has checksum ${live}, and so has its replay.`;
}

export function TestRuns({ bench }: { readonly bench: Workbench }): JSX.Element {
  const experiments = {
    'The ball stays on the court': () =>
      inEveryMatch(({ ball, rules }) => Math.abs(ball.position.y) < rules.court.height / 2),
    'No rally passes 15 hits': () => inEveryMatch(({ ball }) => ball.rally <= 15),
    'Replay my match': () => replayed(bench, (intents) => intents),
    // Toward the middle, where no wall can hide the change.
    'Replay it with one tick changed': () =>
      replayed(bench, (intents) => intents.with(-1, bench.snapshot().paddles.left > 0 ? -0.5 : 0.5)),
  };
  return <Experiments experiments={experiments} prompt="These run in your browser, on the real Game." />;
}
