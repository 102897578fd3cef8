/**
 * Nothing depends on an object that only listens, so it is bound to this token in order to be created.
 * inversify plans each such binding at once, so bind its dependencies before it.
 */
export const EagerService = Symbol('EagerService');
