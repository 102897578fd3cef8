const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('domain-imports-only-itself', { path: '^src/domain/' }, { pathNot: '^src/domain/' }),
    rule(
      'application-points-inward',
      { path: '^src/application/' },
      { pathNot: '^src/(domain|application)/|node_modules/(valibot|fflate|js-base64)/' },
    ),
    rule(
      'infrastructure-points-inward',
      { path: '^src/infrastructure/' },
      { path: '^src/', pathNot: '^src/(domain|application|infrastructure)/' },
    ),
    rule(
      'presentation-points-inward',
      { path: '^src/presentation/' },
      { path: '^src/', pathNot: '^src/(domain|application|presentation)/' },
    ),
    rule(
      'library-is-headless',
      { path: '^src/(index\\.ts|testing/)' },
      { pathNot: '^src/(domain|application|testing)/' },
    ),
    rule('phaser-stays-in-its-folder', { pathNot: '^src/infrastructure/phaser/' }, { path: 'node_modules/phaser/' }),
    rule(
      'colyseus-stays-in-its-folder',
      { pathNot: '^src/infrastructure/colyseus/' },
      { path: 'node_modules/@?colyseus' },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('every-import-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    // Type imports count too. Reading them takes TypeScript 6's API, so it is installed beside the version 7 compiler.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
