/** The page's one inline script. The build puts it there, and the content security policy allows it by its hash. */
export const PRELOAD_SCRIPT = `
if (location.search || location.hash) for (const href of document.currentScript.dataset.files.split(' ')) {
  const kind = href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'style' };
  document.head.append(Object.assign(document.createElement('link'), { href, crossOrigin: '' }, kind));
}`;
