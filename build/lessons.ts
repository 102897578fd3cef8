import { Marked } from 'marked';
import { createCssVariablesTheme, createHighlighter, createJavaScriptRegexEngine } from 'shiki';
import type { Plugin } from 'vite';
import type { ChapterText } from '../src/presentation/lab/ChapterText.ts';
import { withExcerpts } from './excerpts.ts';
import { readText } from './readText.ts';

/** Turns an imported Markdown file into a ChapterText, so that the lab needs no parser or highlighter of its own. */
export function lessons(): Plugin {
  let markdown: Promise<Marked> | undefined;
  return {
    name: 'lessons',
    load: {
      filter: { id: /\.md$/ },
      async handler(file) {
        const marked = await (markdown ??= createMarkdown());
        const text = withExcerpts(readText(file), file);
        const [, title = '', summary = '', body = ''] = /^# (.+)\n\n(.+)\n\n([^]*)$/.exec(text) ?? [];
        if (!body) this.error(`${file} must open with a title and a one-line summary`);

        // The line that points to the lab is only for readers of the repository.
        const sections = body.replace(/^> In the lab.*$/m, '').split(/^(?=## )/m);
        const chapter: ChapterText = {
          title,
          summary,
          sections: sections.map((part) => marked.parse(part, { async: false })),
        };
        return { code: `export default ${JSON.stringify(chapter)};`, moduleType: 'js' };
      },
    },
  };
}

async function createMarkdown(): Promise<Marked> {
  const theme = createCssVariablesTheme({ variablePrefix: '--code-' });
  const highlighter = await createHighlighter({
    themes: [theme],
    langs: ['ts'],
    engine: createJavaScriptRegexEngine(),
  });

  return new Marked({
    renderer: {
      code: ({ text, lang }) =>
        highlighter.codeToHtml(text, {
          lang: lang === 'ts' ? lang : 'text',
          theme,
          // Lines wrap, so there is nothing to scroll. A wrapped line keeps its indent.
          tabindex: false,
          // The content security policy allows no inline styles, so they become attributes for the style sheet.
          transformers: [
            {
              pre: (node) => void (node.properties = {}),
              line(node, number) {
                node.properties['data-indent'] = text.split('\n')[number - 1]!.search(/\S|$/);
              },
              span: (node) =>
                void (node.properties = { 'data-token': /token-([a-z]+)/.exec(String(node.properties.style))?.[1] }),
            },
          ],
        }),
      // The lab's own heading is the h1, so each heading moves down a level.
      heading({ tokens, depth }) {
        return `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      // The site has no copy of the repository to link to, so it names the file.
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const file = /^\.\.\/\.\.\/(.+\.tsx?)$/.exec(href)?.[1];
        return file && !text.includes(file) ? `${text} in <span class="path">${file}</span>` : text;
      },
    },
  });
}
