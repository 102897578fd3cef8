/** Undefined if the browser's storage is blocked. A lost connection can still be made again then, but a reload loses the seat. */
export function ignoreBlockedStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
