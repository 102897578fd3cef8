/** A factory for an undecorated class, which lets the compiler check the dependencies bound to it. */
export function plain<Needs extends unknown[], Made>(Class: new (...needs: Needs) => Made): (...needs: Needs) => Made {
  return (...needs) => new Class(...needs);
}

/** The same, for a class that has something to load before it is used. */
export function loaded<Needs extends unknown[], Made extends { load(): Promise<void> }>(
  Class: new (...needs: Needs) => Made,
): (...needs: Needs) => Promise<Made> {
  return async (...needs) => {
    const made = new Class(...needs);
    await made.load();
    return made;
  };
}

/** Starts reading a stored value as soon as it is made, for one that nothing need wait for. */
export function loading<Value extends { load(): Promise<void> }>(_: unknown, stored: Value): Value {
  void stored.load();
  return stored;
}
