import type { JSX } from 'preact';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';

/** Shows text such as "Ping 40 ms · 2 watching". It is a component so that a new ping renders nothing else. */
export function ConnectionStatus({ client }: { readonly client: RoomClient }): JSX.Element {
  if (client.isCutOff) return <>Reconnecting…</>;
  const [{ pingMs }, spectators] = [client.netcode, client.room?.spectators];
  const parts = [pingMs !== undefined && `Ping ${pingMs} ms`, spectators && `${spectators} watching`];
  return <>{parts.filter(Boolean).join(' · ')}</>;
}
