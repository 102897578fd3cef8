import { ticksIn } from '../../domain/game/time.ts';
import { clamp } from '../../domain/geometry/clamp.ts';
import { directionOf } from '../../domain/geometry/Side.ts';
import type { Match } from '../match/Match.ts';
import type { MatchHost } from '../match/MatchHost.ts';
import { humansIn, loneHumanIn } from '../match/MatchSetup.ts';
import type { Settings } from '../memory/Settings.ts';
import type { Speaker } from './Speaker.ts';

/** Seconds between pulses with the ball at the paddle, and at the far end. */
const NEAREST_PULSE = 0.06;
const FARTHEST_PULSE = 0.32;

/** Semitones when the ball is a whole court above or below the paddle. */
const WIDEST_PITCH = 24;

/**
 * Sounds the ball for a player who cannot see it. The pitch is higher when the ball is above the paddle
 * and lower when it is below, with a brighter tone while the two are level. Pulses quicken as it nears.
 */
export class EyesFreeGuide {
  #ticksSincePulse = 0;

  constructor(
    host: MatchHost,
    private readonly speaker: Speaker,
    settings: Settings,
  ) {
    host.ticked.connect((match) => {
      if (settings.value.isEyesFree && humansIn(match.setup).length > 0) this.#guide(match);
    });
  }

  #guide({ game, setup }: Match): void {
    const { ball, rules } = game;
    // Two players take turns: the guide goes to the ear of whoever is receiving.
    const loneHuman = loneHumanIn(setup);
    const side = loneHuman ?? ball.velocity.heading;
    const paddle = game.paddles[side];

    const distance = clamp(Math.abs(ball.position.x - paddle.x) / rules.court.width, 0, 1);
    if (++this.#ticksSincePulse < ticksIn(NEAREST_PULSE + distance * (FARTHEST_PULSE - NEAREST_PULSE))) return;
    this.#ticksSincePulse = 0;

    const height = paddle.y - ball.position.y;
    this.speaker.play({
      sound: Math.abs(height) <= paddle.length / 2 ? 'guideLevel' : 'guide',
      // The square root spends most of the range near the paddle, where it is needed.
      pitch: Math.sign(height) * Math.sqrt(Math.abs(height) / rules.court.height) * WIDEST_PITCH,
      pan: loneHuman ? 0 : directionOf(side),
      volume: ball.velocity.heading === side ? 1 : 0.35,
    });
  }
}
