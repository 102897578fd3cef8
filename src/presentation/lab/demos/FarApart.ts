import type { NetPlay } from '../../../application/lobby/client/NetPlay.ts';
import type { RoomClient } from '../../../application/lobby/client/RoomClient.ts';
import { presets, type Player } from '../../../domain/game/index.ts';
import { cpuFor } from '../../../domain/opponent/index.ts';
import { perSide, SIDES, type PerSide } from '../../../domain/shared/index.ts';
import type { SimulatedTransport } from '../../../infrastructure/simulation/SimulatedTransport.ts';
import { Simulation } from '../../../infrastructure/simulation/Simulation.ts';

interface PlayersScreen {
  readonly client: RoomClient;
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
      const device = this.#simulation.addDevice({ maxLag: drawsPresent ? 0 : undefined });
      return { client: device.visit(), line: device.transport, corrections: 0 };
    });
    this.#simulation.time.timers().every(500, () => {
      for (const { client } of Object.values(this.screens)) if (!client.room?.isPlaying) client.send({ type: 'ready' });
    });
  }

  setRoundTrip(ms: number): void {
    for (const { line } of Object.values(this.screens)) line.roundTripMs = ms;
  }

  runFrame(deltaMs: number): void {
    this.#simulation.time.pass(deltaMs);
    for (const side of SIDES) {
      const screen = this.screens[side];
      const { play } = screen.client;
      if (!play) continue;
      if (play !== screen.play) {
        Object.assign(screen, { play, cpu: cpuFor('cpu-4', side, play.seed) });
        play.interpolation.corrected.connect(
          (distance) => distance > presets.modern.ballRadius && screen.corrections++,
        );
      }
      screen.client.runFrame(screen.cpu!);
    }
  }
}
