import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button.tsx';

interface Props {
  readonly onChoose: (files: File[]) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ onChoose, children }: Props): JSX.Element {
  const take = (picker: HTMLInputElement): void => {
    if (picker.files?.length) onChoose([...picker.files]);
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
  };
  return (
    <>
      <Button onClick={() => document.querySelector<HTMLElement>('#file-picker')?.click()}>{children}</Button>
      <input id="file-picker" type="file" multiple hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
