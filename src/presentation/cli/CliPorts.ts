import type { ContestRunner } from '../../application/cli/ContestRunner.ts';
import type { FileSystem } from '../../application/cli/FileSystem.ts';
import type { GameServer } from '../../application/cli/GameServer.ts';
import type { Terminal } from '../../application/cli/Terminal.ts';

/** What the commands need from outside. `main.cli.ts` supplies the adapters. */
export interface CliPorts {
  readonly terminal: Terminal;
  readonly files: FileSystem;
  readonly contests: ContestRunner;
  readonly server: GameServer;
}
