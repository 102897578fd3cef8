import type { Point } from '../../domain/shared/index.ts';

export function rounded(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

export function pair({ x, y }: Point): string {
  return `(${rounded(x)}, ${rounded(y)})`;
}

export function hex(checksum: number): string {
  return checksum.toString(16).padStart(8, '0');
}
