import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';

/** Visitors who have come in one after another. */
async function aRoomWith(count, options) {
  const world = aSimulatedRoom(1, options);
  const visitors = [];
  while (visitors.length < count) {
    visitors.push(world.visitor());
    await world.wait(1);
  }
  const seats = () => visitors.map(({ client }) => client.room.you);
  return { ...world, visitors, seats };
}

describe('a stranger', () => {
  it('is not offered as a rival while away', async () => {
    const { gateway, visitors, wait } = await aRoomWith(1, { isQuick: true });

    const offered = [];
    for (const isHidden of [true, false]) {
      visitors[0].visibility.isHidden = isHidden;
      await wait(1);
      offered.push(gateway.canTakeStranger);
    }

    expect(offered).toEqual([false, true]);
  });

  it('who kept a rival waiting for 15 seconds is not offered again until ready', async () => {
    const { gateway, visitors, wait } = await aRoomWith(2, { isQuick: true });
    const [idler, rival] = visitors;
    await wait(13);
    expect(rival.client.room.seats.left.isIdle).toBeUndefined();
    await wait(2);
    expect(rival.client.room.seats.left.isIdle).toBe(true);

    rival.client.leave();
    await wait(60);
    expect(gateway.canTakeStranger).toBe(false);

    idler.client.connection.send({ type: 'ready' });
    await wait(0.2);
    expect(gateway.canTakeStranger).toBe(true);
  });
});

describe('the seat of a hidden tab', () => {
  it('goes to a visitor who is waiting after 30 seconds', async () => {
    const { visitors, seats, wait } = await aRoomWith(3);
    visitors[1].visibility.isHidden = true;

    await wait(29);
    expect(seats()).toEqual(['left', 'right', undefined]);
    await wait(2);
    expect(seats()).toEqual(['left', undefined, 'right']);
  });

  it('is kept while nobody is there to take it', async () => {
    const { visitors, seats, wait } = await aRoomWith(3);
    for (const { visibility } of visitors.slice(1)) visibility.isHidden = true;

    await wait(120);

    expect(seats()).toEqual(['left', 'right', undefined]);
  });

  it('is kept for ten minutes for the host', async () => {
    const { visitors, seats, wait } = await aRoomWith(3);
    visitors[0].visibility.isHidden = true;

    await wait(599);
    expect(seats()).toEqual(['left', 'right', undefined]);
    await wait(2);
    expect(seats()).toEqual([undefined, 'right', 'left']);
  });
});

it('a name typed while reconnecting reaches the rival', async () => {
  const { visitors, wait } = await aRoomWith(2);
  const [host, friend] = visitors;
  host.goOffline(3);
  host.network.cut();

  host.client.rename('Ann');
  await wait(5);

  expect(friend.client.room.seats.left.name).toBe('Ann');
});

it('leaving during the first countdown gives no result', async () => {
  const { visitors, wait } = await aRoomWith(2);
  for (const { client } of visitors) client.connection.send({ type: 'ready' });
  await wait(1);

  visitors[0].client.leave();
  await wait(0.2);

  expect(visitors[1].client.room.result.how).toBe('neverStarted');
});
