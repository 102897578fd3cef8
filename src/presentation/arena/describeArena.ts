import type { ArenaPlan } from '../../domain/arena/index.ts';

/** Such as "2 walls, 1 bumper". */
export function describeArena({ walls, bumpers, boosts, portals, pickups }: ArenaPlan): string {
  const counts = Object.entries({ wall: walls, bumper: bumpers, boost: boosts, portal: portals, pickup: pickups })
    .filter(([, { length }]) => length > 0)
    .map(([name, { length }]) => `${length} ${name}${length === 1 ? '' : 's'}`);
  return counts.join(', ') || 'nothing but the court';
}
