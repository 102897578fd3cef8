// A lint rule for the domain. These parts of Math are exact in every engine; the language lets the
// rest (sin, pow, hypot, exp, log and so on) differ in the last bit, which is enough to change a match.
const EXACT = new Set(['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc']);
const NONDETERMINISTIC_GLOBALS = new Set([
  'Date',
  'Temporal',
  'Intl',
  'performance',
  'crypto',
  'globalThis',
  'setTimeout',
  'setInterval',
]);

const isExact = ({ type, computed, property }) => type === 'MemberExpression' && !computed && EXACT.has(property.name);

const sameEverywhere = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: `${context.sourceCode.getText(node)} can differ between engines or runs.` });

    return {
      Identifier(node) {
        if (NONDETERMINISTIC_GLOBALS.has(node.name)) report(node);
        if (node.name === 'Math' && !isExact(node.parent)) report(node.parent);
      },
      'BinaryExpression[operator="**"]': report,
      'AssignmentExpression[operator="**="]': report,
    };
  },
};

export default { meta: { name: 'determinism' }, rules: { 'same-everywhere': sameEverywhere } };
