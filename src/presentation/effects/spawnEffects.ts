import type { GameEvent, HitEvent, ReadonlyGame, ScoreEvent } from '../../domain/game/index.ts';
import { clamp, directionOf, type Point } from '../../domain/shared/index.ts';
import { TRAIL_SECONDS, type Tint } from './Effect.ts';
import type { EffectWorld } from './EffectWorld.ts';

const CENTRE = { x: 0, y: 0 };

/** Adds the visual effects for a domain event. */
export function spawnEffects(world: EffectWorld, event: GameEvent, { ball, rules }: ReadonlyGame): void {
  // The ball's trail has the colour of whoever hit it last.
  const tint = ball.rally > 0 ? world.trailTint : 'ball';

  switch (event.type) {
    case 'serve':
      startStreak(world, ball.position, tint);
      return world.add(0.4, { tint, position: ball.position, ripple: { radius: 46 } });
    case 'bounce':
    case 'glance':
      startStreak(world, event.at, tint);
      return spawnSparks(world, event.at, { tint, count: 5, speed: 260, angle: headingOf(ball.velocity) });
    case 'hit':
      return spawnHit(world, event, rules.serveSpeed);
    case 'score':
      return spawnScore(world, event);
    case 'let':
      return world.cutTrail();
    case 'bump':
      return spawnBurst(world, event.at, 'bumper', headingOf(ball.velocity));
    case 'boost':
      return spawnBurst(world, event.at, 'boost', headingOf(ball.velocity));
    case 'portal':
      world.cutTrail(event.at);
      startStreak(world, event.exit, tint);
      return spawnBurst(world, event.exit, 'portal', headingOf(ball.velocity));
    case 'spawn':
      return world.add(0.5, { tint: 'power', position: event.at, ripple: { radius: 56 } });
    case 'use':
      // A power may turn the ball.
      startStreak(world, event.at, tint);
      return spawnBurst(world, event.at, event.side, headingOf(ball.velocity));
    case 'collect':
      return spawnBurst(world, event.at, event.side, headingOf(ball.velocity));
    case 'expire':
    case 'gameOver':
      return undefined;
  }
}

function spawnHit(world: EffectWorld, { side, at, velocity }: HitEvent, serveSpeed: number): void {
  // From 0 at the speed of a serve to 1 at three times that.
  const force = clamp((velocity.speed / serveSpeed - 1) / 2, 0, 1);
  const angle = headingOf(velocity);

  startStreak(world, at, side);
  spawnSparks(world, at, { tint: side, count: 9 + force * 9, speed: 480 + force * 500, angle });
  world.add(0.28, { tint: side, position: at, ripple: { radius: 30 + force * 24 } });
  world.add(0.2, { recoil: { side, distance: 7 + force * 7 } });
  if (force > 0.2) world.add(0.18, { shake: { distance: force * 3 } });
}

function spawnScore(world: EffectWorld, { scorer, at }: ScoreEvent): void {
  const inward = directionOf(scorer);
  world.cutTrail(at);
  spawnSparks(world, at, { tint: scorer, count: 30, speed: 1100, angle: inward < 0 ? Math.PI : 0 });
  world.add(0.7, { tint: scorer, position: at, flare: { width: 170, height: 340 } });
  world.add(0.55, { tint: scorer, position: at, ripple: { radius: 150 } });
  world.add(0.32, { shake: { distance: 5 } });
  world.add(0.9, {
    tint: scorer,
    position: CENTRE,
    anchor: { side: scorer, offset: { x: -inward * 52, y: 0 } },
    plusOne: true,
  });
}

function spawnBurst(world: EffectWorld, at: Point, tint: Tint, angle: number): void {
  spawnSparks(world, at, { tint, count: 12, speed: 520, angle });
  world.add(0.35, { tint, position: at, ripple: { radius: 56 } });
}

function headingOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

function startStreak(world: EffectWorld, at: Point, tint: Tint): void {
  world.trailTint = tint;
  world.cutTrail(at);
  world.add(TRAIL_SECONDS, { tint, streak: { from: at, to: at, duration: 0 }, followsBall: true });
}

export function spawnSparks(
  world: EffectWorld,
  position: Point,
  options: { tint: Tint; count: number; speed: number; angle: number },
): void {
  for (let spark = 0; spark < options.count; spark++) {
    const angle = options.angle + (Math.random() - 0.5) * 2.4;
    const speed = options.speed * (0.25 + Math.random() * 0.75);
    world.add(0.25 + Math.random() * 0.35, {
      tint: spark % 3 === 2 ? 'ball' : options.tint,
      position,
      velocity: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed },
      spark: { radius: 1.1 + Math.random() * 1.3 },
    });
  }
}
