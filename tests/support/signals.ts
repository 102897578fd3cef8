import { computed } from '@preact/signals-core';

/** Connects a mock listener to a domain Signal. */
export function listenTo(signal) {
  const listener = jest.fn();
  signal.connect(listener);
  return listener;
}

/** Resolves after every promise that can settle has settled. */
export const settled = () => new Promise(setImmediate);

/** The values that `read` gives from now on, each time that it changes. */
export function changesOf(read) {
  const values = [];
  computed(read).subscribe((value) => values.push(value));
  values.length = 0;
  return values;
}
