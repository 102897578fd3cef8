import '../styles/results.css';
import type { JSX } from 'preact';
import type { PerSide } from '../../domain/shared/index.ts';

interface Props {
  readonly score: PerSide<number>;
  readonly names: PerSide<string>;
}

/** Read as "You 3 – 1 Rookie", and shown with each name under its number. */
export function FinalScore({ score, names }: Props): JSX.Element {
  return (
    <p class="final-score">
      <bdi class="left">{names.left}</bdi> <span class="left">{score.left}</span> –{' '}
      <span class="right">{score.right}</span> <bdi class="right">{names.right}</bdi>
    </p>
  );
}
