import { cpuFor } from '../../../application/match/Seat.ts';
import type { Guest } from '../../../application/online/client/Guest.ts';
import type { NetPlay } from '../../../application/online/client/NetPlay.ts';
import type { SimulatedTransport } from '../../../application/online/simulation/SimulatedTransport.ts';
import { Simulation } from '../../../application/online/simulation/Simulation.ts';
import { perSide, SIDES, type PerSide } from '../../../domain/geometry/Side.ts';
import type { Player } from '../../../domain/loop/Player.ts';
import { presets } from '../../../domain/rules/presets.ts';

interface PlayersScreen {
  readonly guest: Guest;
  readonly line: SimulatedTransport;
  cpu?: Player;
  play?: NetPlay;
  /** By more than the ball's radius. */
  corrections: number;
}

/** Two CPUs who play each other online, through the real room and a simulated network. */
export class FarApart {
  readonly screens: PerSide<PlayersScreen>;
  readonly #simulation = new Simulation(1);

  constructor(drawsPresent: boolean) {
    this.screens = perSide(() => {
      const device = this.#simulation.addDevice({ mostLag: drawsPresent ? 0 : undefined });
      return { guest: device.visit(), line: device.transport, corrections: 0 };
    });
    this.#simulation.time.timers().every(500, () => {
      for (const { guest } of Object.values(this.screens)) if (!guest.room?.isPlaying) guest.send({ type: 'ready' });
    });
  }

  setRoundTrip(ms: number): void {
    for (const { line } of Object.values(this.screens)) line.roundTripMs = ms;
  }

  runFrame(deltaMs: number): void {
    this.#simulation.time.pass(deltaMs);
    for (const side of SIDES) {
      const screen = this.screens[side];
      const { play } = screen.guest;
      if (!play) continue;
      if (play !== screen.play) {
        Object.assign(screen, { play, cpu: cpuFor('cpu-4', side, play.seed) });
        play.viewpoint.corrected.connect((distance) => distance > presets.modern.ballRadius && screen.corrections++);
      }
      screen.guest.runFrame(screen.cpu!);
    }
  }
}
