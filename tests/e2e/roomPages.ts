import { expect as defaultExpect } from '@playwright/test';

/** Several browsers share the machine, and a reconnection that began with the network down takes six seconds to fail. */
export const expect = defaultExpect.configure({ timeout: 20_000 });

export const scoreOf = ({ left, right }) => [left.score, right.score];

/** A host who has chosen these terms, and a friend who has opened the link, at another address if one is given. */
export async function aPair(visit, url, terms = ['3'], { friendsUrl = url, hostsDevice = {} } = {}) {
  const host = await visit(`${url}?room=new`, hostsDevice);
  await host.page.waitForURL(/room=\w{20}$/);
  for (const name of terms) await host.page.getByRole('radio', { name, exact: true }).click();
  const friend = await visit(friendsUrl + new URL(host.page.url()).search);
  await expect(friend.page.getByText(`to ${terms.at(-1)}`)).toBeVisible();
  return [host, friend];
}

export async function start(players) {
  for (const player of players) await player.button(/^(Ready|Rematch)/).click();
  for (const player of players) await player.until((view) => view.tick > 0 && view.status === 'Playing');
}

/** Such as "3 – 1", once there is a result. */
export async function finalScoreOn({ page }) {
  return /\d+ – \d+/.exec(await page.locator('.final-score').textContent({ timeout: 90_000 }))[0];
}
