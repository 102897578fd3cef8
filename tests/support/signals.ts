/** A listener that has been connected, and remembers its calls. */
export function listenTo(signal) {
  const listener = jest.fn();
  signal.connect(listener);
  return listener;
}

/** Every promise that could be kept has been. */
export const settled = () => new Promise(setImmediate);
