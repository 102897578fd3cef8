export type Side = 'left' | 'right';

export type PerSide<Value> = Readonly<Record<Side, Value>>;

export const SIDES: readonly Side[] = ['left', 'right'];

export function opposite(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

/** The sign of x on that side of the net. */
export function directionOf(side: Side): -1 | 1 {
  return side === 'left' ? -1 : 1;
}

export function perSide<Value>(valueFor: (side: Side) => Value): PerSide<Value> {
  return { left: valueFor('left'), right: valueFor('right') };
}
