import { aFile } from '../../support/aFile.ts';
import { anApp } from '../../support/anApp.ts';
import { listenTo } from '../../support/signals.ts';

const namesIn = (listener) => listener.mock.calls.flatMap(([files]) => files.map(({ name }) => name));

it.each([
  { map: ['level.TMX'], replays: [] },
  { map: ['walls.png', 'walls.tsj'], replays: [] },
  { map: ['bumper.tx'], replays: [] },
  { map: [], replays: ['match.pong', 'level.tmx.pong', 'notes.txt'] },
  { map: ['level.tmx', 'walls.png'], replays: ['match.PONG', 'PONG, renamed.json'] },
])('$map go to the arenas and $replays to the replays', async ({ map, replays }) => {
  const { importFiles, features } = anApp();
  const received = [listenTo(importFiles.mapReceived), listenTo(importFiles.replaysReceived)];

  await importFiles.run([...map, ...replays].map((name) => aFile(name, name)));

  expect(received.map(namesIn)).toEqual([map, replays]);
  expect([features.added.includes('arenas'), features.added.includes('replays')]).toEqual([
    map.length > 0,
    replays.length > 0,
  ]);
});

it('a file of any name is tried as a map when a map was asked for', async () => {
  const { importFiles } = anApp();
  const received = listenTo(importFiles.mapReceived);

  await importFiles.run([aFile('level')], { expectsMap: true });

  expect(namesIn(received)).toEqual(['level']);
});
