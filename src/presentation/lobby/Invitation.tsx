import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from '../components/Button.tsx';
import { copy, LinkField } from '../components/LinkField.tsx';

/** A room's link, to copy or to scan. */
export function Invitation({ code }: { readonly code: string }): JSX.Element {
  const link = `${location.origin}${location.pathname}?room=${code}`;
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const modules = useMemo(
    () => data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    [data],
  );
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const [status, setStatus] = useState(
    isLocal
      ? 'This address works only on this computer. To share it, serve with --host 0.0.0.0.'
      : 'Whoever opens it first plays. Later visitors watch.',
  );

  return (
    <div class="invitation">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code" shape-rendering="crispEdges">
        <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
        <path fill="#000" d={modules} />
      </svg>
      <LinkField link={link} />
      <Button onClick={() => void copy(link).then(setStatus)}>Copy link</Button>
      <p class="note" role="status">
        {status}
      </p>
    </div>
  );
}
