/** Some objects only listen, so nothing depends on them. They are bound to this, to be made all the same. */
export const Listener = Symbol('Listener');
