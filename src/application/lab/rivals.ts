import type { Player } from '../../domain/game/index.ts';
import { cpuFor } from '../../domain/opponent/index.ts';

/** Who plays on the right in the lab. */
export abstract class Rival {
  abstract playerFor(seed: number): Player;
}

export class CpuRival implements Rival {
  playerFor(seed: number): Player {
    return cpuFor('cpu-2', 'right', seed);
  }
}

class ChasingRival implements Rival {
  playerFor(): Player {
    return { intent: ({ ball, paddles }) => (ball.position.y - paddles.right.y) / 20 };
  }
}

export class SleepingRival implements Rival {
  playerFor(): Player {
    return { intent: () => 0 };
  }
}

export const RIVALS: readonly (new () => Rival)[] = [CpuRival, ChasingRival, SleepingRival];
