/** The element that the court fills. */
export const Stage = Symbol('Stage');
