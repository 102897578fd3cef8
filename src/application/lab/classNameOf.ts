/** The name as it is in the source. Where two classes share a name, the bundler adds a suffix such as "$2". */
export function classNameOf({ name }: { readonly name: string }): string {
  return name.replace(/\$\d+$/, '');
}
