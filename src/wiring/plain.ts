/** A factory for an undecorated class, which lets the compiler check the dependencies bound to it. */
export function plain<Needs extends unknown[], Made>(Class: new (...needs: Needs) => Made): (...needs: Needs) => Made {
  return (...needs) => new Class(...needs);
}

/** Starts reading a stored value as soon as it is made. */
export function loading<Value extends { load(): Promise<void> }>(_: unknown, stored: Value): Value {
  void stored.load();
  return stored;
}
