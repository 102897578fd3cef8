import type { Point } from '../shared/index.ts';
import type { Shape } from './ArenaPlan.ts';

export type Bounds = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export function boundsOf(shapes: readonly Shape[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { outlines, radius } of shapes) {
    for (const { x, y } of outlines.flat()) {
      bounds.left = Math.min(bounds.left, x - radius);
      bounds.top = Math.min(bounds.top, y - radius);
      bounds.right = Math.max(bounds.right, x + radius);
      bounds.bottom = Math.max(bounds.bottom, y + radius);
    }
  }
  return bounds;
}

export function middleOf(shapes: readonly Shape[]): Point {
  const { left, top, right, bottom } = boundsOf(shapes);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
