import AxeBuilder from '@axe-core/playwright';
import { expect } from './pong.ts';

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  await expect(page.locator(':focus')).toBeInViewport();
}
