/** Other sites on the same host share its storage. */
export function keyFor(name: string): string {
  return `ddd-pong.${name.replaceAll(' ', '-')}`;
}
