/** The folder of the game's scripts. Each browser writes a stack differently, but all give each frame's URL. */
const OUR_SCRIPTS = import.meta.env.DEV ? `${location.origin}/src/` : import.meta.url.replace(/[^/]*$/, '');

/**
 * Shows the game's own uncaught errors with a way to restart, and ignores those of extensions and other scripts.
 * It needs nothing else, as anything else may be what broke.
 */
export function showCrashes(stopGame: () => void): void {
  const dialog = document.querySelector<HTMLDialogElement>('#crash')!;
  dialog.querySelector('#crash-restart')!.addEventListener('click', () => location.reload());
  // Escape closes a dialog, and there is nothing to go back to.
  dialog.addEventListener('close', () => dialog.showModal());

  const show = (error: unknown): void => {
    if (dialog.open) return;
    dialog.querySelector('#crash-cause')!.textContent = error instanceof Error ? error.message : String(error);
    dialog.showModal();
    stopGame();
  };

  addEventListener('unhandledrejection', (event) => {
    if (ourFramesIn(event.reason) > 0) show(event.reason);
  });
  addEventListener('error', (event) => {
    // Another script's listener may throw during our call to `focus()`, say. That call then carries on,
    // which shows as a frame of ours under this listener's own.
    const hasStoppedOurCode = ourFramesIn(event.error) > 0 && ourFramesIn(new Error()) === 1;
    // Without an error object it is a notice from the browser.
    if (hasStoppedOurCode || (event.error && event.filename.startsWith(OUR_SCRIPTS))) show(event.error);
  });
}

function ourFramesIn(error: unknown): number {
  try {
    // Chromium starts a stack with the message, which may quote a URL.
    const frames = (error as Error).stack!.replace((error as Error).message, '');
    // With its debugger open, Firefox adds a `*` and then the calls that only scheduled this one.
    return frames.split('*')[0]!.split(OUR_SCRIPTS).length - 1;
  } catch {
    // Anything can be thrown, and Firefox forbids reading an extension's objects.
    return 0;
  }
}
