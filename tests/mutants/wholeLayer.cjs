require('../together/loadTests.cjs')((file) => file.startsWith(process.env.LAYER ?? 'domain'));
