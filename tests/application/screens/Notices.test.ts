import { Notices } from '../../../src/application/screens/Notices.ts';

it('a notice stays until it has been seen, though others are dismissed', () => {
  const notices = new Notices();
  notices.post('first');
  const seen = notices.all;
  notices.post('second');

  notices.dismiss(seen);

  expect(notices.all).toEqual(['second']);
});
