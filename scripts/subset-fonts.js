// Subsets the fonts to the characters that the game uses, which halves their size.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const FONTS = { outfit: 600, silkscreen: 400 };

const licences = [];
for (const [name, weight] of Object.entries(FONTS)) {
  const source = `node_modules/@fontsource/${name}`;
  const font = readFileSync(`${source}/files/${name}-latin-${weight}-normal.woff2`);
  const options = { targetFormat: 'woff2', noLayoutClosure: true };
  writeFileSync(`src/presentation/styles/fonts/${name}.woff2`, await subsetFont(font, `${ASCII}·–…’`, options));
  licences.push(readFileSync(`${source}/LICENSE`, 'utf8'));
}
writeFileSync('public/font-licences.txt', licences.join('\n\n'));
