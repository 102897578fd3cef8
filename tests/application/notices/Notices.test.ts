import { Notices } from '../../../src/application/notices/Notices.ts';

it('a notice stays until it has been seen, and a warning until it is dismissed', () => {
  const notices = new Notices();
  notices.post('seen');
  notices.warn('warning');
  notices.markSeen();
  notices.post('new');

  notices.dismissSeen();
  expect(notices.all).toEqual(['warning', 'new']);

  notices.dismiss(notices.shown[0]);
  expect(notices.all).toEqual(['new']);
});

it('deletions are undone one at a time, the latest first', () => {
  const notices = new Notices();
  const undone = [];
  for (const item of [1, 2, 3]) notices.post('Deleted.', { undo: () => undone.push(item) });
  expect(notices.shown).toHaveLength(1);

  notices.undo(notices.shown[0]);
  notices.undo(notices.shown[0]);
  notices.dismiss(notices.shown[0]);

  expect([undone, notices.shown]).toEqual([[3, 2], []]);
});
