// Some objects only listen, so nothing depends on them. They are bound to these, to be made all at once.

export const PageListener = Symbol('PageListener');

export const CourtListener = Symbol('CourtListener');
