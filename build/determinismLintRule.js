// A lint rule for the domain. These parts of Math are exact in every engine; the language lets the
// rest (sin, pow, hypot, exp, log and so on) differ in the last bit, and one bit is a different match.
const EXACT = new Set(['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc']);
const OUTSIDE_WORLD = new Set([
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
    const refuse = (node) =>
      context.report({ node, message: `${context.sourceCode.getText(node)} can differ between engines or runs.` });

    return {
      Identifier(node) {
        if (OUTSIDE_WORLD.has(node.name)) refuse(node);
        if (node.name === 'Math' && !isExact(node.parent)) refuse(node.parent);
      },
      'BinaryExpression[operator="**"]': refuse,
      'AssignmentExpression[operator="**="]': refuse,
    };
  },
};

export default { meta: { name: 'determinism' }, rules: { 'same-everywhere': sameEverywhere } };
