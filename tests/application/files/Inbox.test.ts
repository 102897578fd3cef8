import { aTable } from '../../support/aTable.ts';
import { listenTo } from '../../support/signals.ts';

it.each([
  [['level.TMX'], 'arenas'],
  [['walls.png', 'walls.tsj'], 'arenas'],
  [['bumper.tx'], 'arenas'],
  [['match.pong', 'level.tmx.pong'], 'replays'],
])('the files %j go to %s, once that has loaded', async (names, feature) => {
  const { inbox, features } = aTable();
  const files = names.map((name) => ({ name }));
  const came = { arenas: listenTo(inbox.mapCame), replays: listenTo(inbox.replaysCame) };

  await inbox.receive(files);

  expect([features.added, came[feature].mock.calls]).toEqual([[feature], [[files]]]);
});
