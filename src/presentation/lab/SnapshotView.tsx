import type { JSX } from 'preact';
import type { LabSession } from '../../application/lab/LabSession.ts';
import { checksumOf } from '../../domain/game/index.ts';
import { hex, rounded } from './format.ts';

/** The aggregate, part by part, from its snapshot. */
export function SnapshotView({ lab }: { readonly lab: LabSession }): JSX.Element {
  const snapshot = lab.snapshot();
  const { ball, paddles, score, tick } = snapshot;
  const parts = {
    Game: { status: lab.match.status, tick, checksum: hex(checksumOf(snapshot)) },
    Ball: ball,
    Paddles: paddles,
    ScoreBoard: score,
  };
  return (
    <div class="aggregate domain" data-tick={lab.sampledTick}>
      {Object.entries(parts).map(([part, fields]) => (
        <section key={part} aria-label={part}>
          <h3>{part}</h3>
          <dl>
            {Object.entries<string | number>({ ...fields }).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{typeof value === 'number' ? rounded(value) : value}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
