export const MAX_ARENA_NAME_LENGTH = 40;

/** No two of a player's arenas share a name: a second "maze" becomes "maze 2". */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} ${copy}`;
  return name;
}
