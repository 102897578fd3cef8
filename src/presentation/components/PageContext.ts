import { createContext, type ComponentChild } from 'preact';
import type { AppUpdates } from '../../application/navigation/AppUpdates.ts';
import type { Router } from '../../application/navigation/Router.ts';
import type { Notices } from '../../application/notices/Notices.ts';

/** What the controls on any screen may need. The Page provides it. */
export const PageContext = createContext<{
  readonly router: Router;
  readonly notices: Notices;
  readonly updates: AppUpdates;
  renderMenuHints(): ComponentChild;
}>(undefined!);
