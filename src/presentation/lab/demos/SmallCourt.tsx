import type { ComponentChildren, JSX } from 'preact';
import type { Point, Side, Size } from '../../../domain/shared/index.ts';

interface Props {
  readonly court: Size;
  readonly label: string;
  readonly caption: ComponentChildren;
  /** SVG, in court units from the centre spot. */
  readonly children: ComponentChildren;
}

export function SmallCourt({ court: { width, height }, label, caption, children }: Props): JSX.Element {
  return (
    <figure>
      <svg
        class="small-court"
        viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
        role="img"
        aria-label={label}
      >
        {children}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function SmallPaddle({ side, at, size }: { side: Side; at: Point; size: Size }): JSX.Element {
  return <rect class={side} x={at.x - size.width / 2} y={at.y - size.height / 2} rx={size.width / 2} {...size} />;
}
