import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest, and a service worker that keeps the whole game for offline play. */
export function installable(): Plugin[] {
  return VitePWA({
    // The game registers the worker itself, once all that a match needs has arrived.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'ddd-pong',
      short_name: 'pong',
      display: 'fullscreen',
      background_color: '#080c1c',
      theme_color: '#080c1c',
      icons: [192, 512].flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg}'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Any link to the game opens offline, and every other address on the host is left alone.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
    },
  });
}
