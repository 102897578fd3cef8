import * as v from 'valibot';
import { checkPlan, type ArenaPlan } from '../../domain/arena/index.ts';
import { guardedNumber, guardedNumbers, listOf, objectOf, parse } from './parse.ts';

const PointSchema = objectOf(guardedNumbers('x', 'y'));

const ShapeSchema = objectOf({
  outlines: listOf(listOf(PointSchema)),
  isClosed: v.boolean('one of true, false'),
  radius: guardedNumber,
});

const PlanSchema = objectOf({
  court: objectOf(guardedNumbers('width', 'height')),
  walls: listOf(ShapeSchema),
  bumpers: listOf(ShapeSchema),
  boosts: listOf(ShapeSchema),
  portals: listOf(objectOf({ shape: ShapeSchema, exit: PointSchema })),
  pickups: listOf(PointSchema),
});

/** A plan from a file, storage or a caller in JavaScript. Throws a RangeError that names the first wrong field. */
export function parsePlan(input: unknown): ArenaPlan {
  return checkPlan(parse(PlanSchema, input, 'arena'));
}
