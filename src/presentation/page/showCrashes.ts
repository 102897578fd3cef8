/** Shows any uncaught error with a way to restart. It needs nothing else, as anything else may be what broke. */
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

  addEventListener('unhandledrejection', (event) => show(event.reason));
  addEventListener('error', (event) => {
    // Without an error object it is a notice from the browser or a fault in someone else's script.
    if (event.error) show(event.error);
  });
}
