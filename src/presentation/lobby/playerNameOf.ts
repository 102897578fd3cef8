import type { Side } from '../../domain/shared/index.ts';
import { SIDE_NUMBERS } from '../text/names.ts';

export function playerNameOf(side: Side, name: string): string {
  return name || `Player ${SIDE_NUMBERS[side]}`;
}
