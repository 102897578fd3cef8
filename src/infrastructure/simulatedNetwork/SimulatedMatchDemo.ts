import type { DemoScreen, NetworkDemo } from '../../application/lobby/NetworkDemo.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import type { Player } from '../../domain/game/index.ts';
import { cpuFor } from '../../domain/opponent/index.ts';
import { perSide, Position, SIDES, type PerSide, type Side } from '../../domain/shared/index.ts';
import type { PredictedMatch } from '../netcode/client/PredictedMatch.ts';
import type { SimulatedNetwork } from './SimulatedNetwork.ts';
import { Simulation } from './Simulation.ts';

interface DemoPlayer {
  readonly client: RoomClient;
  readonly network: SimulatedNetwork;
  match?: PredictedMatch;
  cpu?: Player;
  corrections: number;
}

export class SimulatedMatchDemo implements NetworkDemo {
  #simulation!: Simulation;
  #players!: PerSide<DemoPlayer>;

  restart({ drawsPresent }: { drawsPresent: boolean }): void {
    this.#simulation = new Simulation(1);
    this.#players = perSide(() => {
      const device = this.#simulation.addDevice({ maxDelayTicks: drawsPresent ? 0 : undefined });
      const client = device.visit();
      device.timers.every(500, () => client.room?.isPlaying || client.connection.send({ type: 'ready' }));
      return { client, network: device.network, corrections: 0 };
    });
  }

  runFrame(deltaMs: number, roundTripMs: number): void {
    for (const side of SIDES) this.#players[side].network.roundTripMs = roundTripMs;
    this.#simulation.time.pass(deltaMs);
    for (const side of SIDES) {
      const player = this.#players[side];
      const match = player.client.netcode.match as PredictedMatch | undefined;
      if (!match) continue;
      if (match !== player.match) {
        Object.assign(player, { match, cpu: cpuFor('cpu-4', side, match.seed) });
        match.interpolation.corrected.connect(
          (distance) => distance > match.game.rules.ballRadius && player.corrections++,
        );
      }
      player.client.runFrame(player.cpu!);
    }
  }

  screenOf(side: Side): DemoScreen {
    const { match, corrections } = this.#players[side];
    const frame = match?.interpolation.frame ?? { ball: Position.CENTRE, paddles: { left: 0, right: 0 } };
    if (!match) return { frame, corrections, confirmedBall: frame.ball, predictedTicks: 0 };
    const { confirmedTick, present } = match.rollback;
    const confirmedBall = match.rollback.at(confirmedTick).snapshot.ball;
    return { frame, corrections, confirmedBall, predictedTicks: present - confirmedTick };
  }
}
