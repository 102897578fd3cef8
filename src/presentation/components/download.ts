export function download(address: string, name: string): void {
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
}
