import { createContext, type ComponentChild } from 'preact';
import type { Router } from '../../application/navigation/Router.ts';
import type { Updates } from '../../application/navigation/Updates.ts';
import type { Notices } from '../../application/notices/Notices.ts';

/** What the controls on any screen may need. The Page provides it. */
export const PageContext = createContext<{
  readonly router: Router;
  readonly notices: Notices;
  readonly updates: Updates;
  renderMenuHints(): ComponentChild;
}>(undefined!);
