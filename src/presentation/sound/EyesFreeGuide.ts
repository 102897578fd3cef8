import type { Match } from '../../application/game/Match.ts';
import type { MatchEvents } from '../../application/session/MatchEvents.ts';
import type { Settings } from '../../application/settings/Settings.ts';
import { humansIn, loneHumanIn } from '../../application/setup/MatchSetup.ts';
import type { Speaker } from '../../application/sound/Speaker.ts';
import { ticksIn } from '../../domain/game/index.ts';
import { clamp, directionOf } from '../../domain/shared/index.ts';

/** Seconds between pulses with the ball at the paddle, and at the far end. */
const NEAREST_PULSE = 0.06;
const FARTHEST_PULSE = 0.32;

/** Semitones when the ball is a whole court above or below the paddle. */
const MAX_PITCH = 24;

/**
 * Tells a player who cannot see the ball where it is, by sound. The pitch is higher when the ball is above the
 * paddle and lower when it is below, with a brighter tone while the two are level. Pulses get faster as it comes closer.
 */
export class EyesFreeGuide {
  #ticksSincePulse = 0;

  constructor(
    events: MatchEvents,
    private readonly speaker: Speaker,
    settings: Settings,
  ) {
    events.ticked.connect((match) => {
      if (settings.value.isEyesFree && humansIn(match.setup).length > 0) this.#guide(match);
    });
  }

  #guide({ game, setup }: Match): void {
    const { ball, rules } = game;
    // With two players, the guide is panned to the receiver's side.
    const loneHuman = loneHumanIn(setup);
    const side = loneHuman ?? ball.velocity.heading;
    const paddle = game.paddles[side];

    const distance = clamp(Math.abs(ball.position.x - paddle.x) / rules.court.width, 0, 1);
    if (++this.#ticksSincePulse < ticksIn(NEAREST_PULSE + distance * (FARTHEST_PULSE - NEAREST_PULSE))) return;
    this.#ticksSincePulse = 0;

    const height = paddle.y - ball.position.y;
    this.speaker.play({
      sound: Math.abs(height) <= paddle.length / 2 ? 'guideLevel' : 'guide',
      // The square root gives the finest steps of pitch near the paddle, where they are needed.
      pitch: Math.sign(height) * Math.sqrt(Math.abs(height) / rules.court.height) * MAX_PITCH,
      pan: loneHuman ? 0 : directionOf(side),
      volume: ball.velocity.heading === side ? 1 : 0.35,
    });
  }
}
