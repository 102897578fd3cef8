import type { Side } from '../../domain/geometry/Side.ts';
import { SIDE_NUMBERS } from '../page/names.ts';

export function playerNameOf(side: Side, name: string): string {
  return name || `Player ${SIDE_NUMBERS[side]}`;
}
