require('./loadTests.cjs')((file) => !file.startsWith('application'));
