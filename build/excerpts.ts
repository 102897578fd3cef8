import path from 'node:path';
import { parseSync } from 'vite';
import { readText } from './readText.ts';

/** A caption such as "From [`Ball.move`](../../src/domain/game/Ball.ts):", and the block of code below it. */
const EXCERPT = /^(From \[`(.+)`\]\((.+)\):\n\n```ts\n)[^]*?^```$/gm;

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [child: string]: unknown;
}

/** Repaths each excerpt in a lesson with the current source. Throws if one is not found. */
export function withExcerpts(markdown: string, lessonFile: string): string {
  return markdown.replace(EXCERPT, (_, caption: string, name: string, link: string) => {
    const file = path.join(path.dirname(lessonFile), link);
    const code = excerptOf(name, file);
    if (code === undefined) throw new Error(`${lessonFile} quotes ${name}, which is not in ${file}`);
    return `${caption}${code}\n\`\`\``;
  });
}

/** A top-level declaration, a class's member as `Class.member`, or a test by its title. With its doc comment. */
function excerptOf(name: string, file: string): string | undefined {
  const source = readText(file);
  const { program, comments } = parseSync(file, source);
  const named = (nodes: readonly Node[], wanted: string): Node | undefined =>
    nodes.find((node) => nameOf(node) === wanted);

  const statements = program.body as unknown as Node[];
  const [owner, member] = name.split('.');
  const members = at(named(statements, owner!), 'declaration.body.body') as Node[] | undefined;
  const groupedTests = statements.flatMap(
    (statement) => (at(statement, 'expression.arguments.1.body.body') as Node[]) ?? [],
  );
  const node = named([...statements, ...groupedTests], name) ?? named(members ?? [], member ?? '');
  if (!node) return undefined;

  const comment = comments.find(
    ({ end }) => end <= node.start && /^\n *(@\w+\(\)\n)?$/.test(source.slice(end, node.start)),
  );
  const text = source.slice(source.lastIndexOf('\n', (comment ?? node).start) + 1, node.end);
  return text.replace(new RegExp(`^${/^ */.exec(text)![0]}`, 'gm'), '');
}

function nameOf(node: Node): unknown {
  if (at(node, 'key.type') === 'PrivateIdentifier') return `#${at(node, 'key.name') as string}`;
  const paths = ['key.name', 'id.name', 'declarations.0.id.name', 'expression.arguments.0.value'];
  return paths.map((each) => at(node.declaration ?? node, each)).find(Boolean);
}

function at(node: unknown, dottedPath: string): unknown {
  return dottedPath.split('.').reduce((value, key) => (value as Node | undefined)?.[key], node);
}
