/** The element that the court fills. */
export const CanvasHost = Symbol('CanvasHost');
