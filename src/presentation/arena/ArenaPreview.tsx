import '../styles/arenas.css';
import type { JSX } from 'preact';
import { ARENA_PADDLE_INSET, PICKUP_RADIUS, type ArenaPlan, type Shape } from '../../domain/arena/index.ts';
import { presets } from '../../domain/game/index.ts';
import { directionOf, SIDES } from '../../domain/shared/index.ts';

const PLAIN_COURT: ArenaPlan = {
  court: presets.modern.court,
  walls: [],
  bumpers: [],
  boosts: [],
  portals: [],
  pickups: [],
};

/** A small picture of an arena, or of the plain court. */
export function ArenaPreview({ plan = PLAIN_COURT, label }: { plan?: ArenaPlan; label?: string }): JSX.Element {
  const { width, height } = plan.court;
  const portals = plan.portals.map(({ shape }) => shape);
  const paddleX = width / 2 - ARENA_PADDLE_INSET;
  const pathsFor = (kind: string, shapes: readonly Shape[]): JSX.Element[] =>
    shapes.map((shape, index) => (
      <path
        key={index}
        class={shape.isClosed ? `${kind} filled` : kind}
        style={{ '--colour': `var(--${kind})` }}
        d={pathOf(shape)}
        stroke-width={2 * shape.radius}
      />
    ));

  return (
    <svg
      class="preview"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect class="background" x={-width / 2} y={-height / 2} width={width} height={height} />
      <path class="net" d={`M0 ${-height / 2}v${height}`} />
      {pathsFor('boost', plan.boosts)}
      {pathsFor('portal', portals)}
      {pathsFor('wall', plan.walls)}
      {pathsFor('bumper', plan.bumpers)}
      {plan.pickups.map(({ x, y }, spot) => (
        <circle key={spot} class="pickup" cx={x} cy={y} r={PICKUP_RADIUS - 4} />
      ))}
      {SIDES.map((side) => (
        <path key={side} class={side} d={`M${directionOf(side) * paddleX} -42v84`} stroke-width="16" />
      ))}
    </svg>
  );
}

/** A path with a single point is closed, so that SVG draws it as a disc. */
function pathOf({ outlines, isClosed }: Shape): string {
  return outlines
    .map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${isClosed || points.length === 1 ? 'z' : ''}`)
    .join('');
}
