import which from 'which';

/** With neither the setting nor a chromium on the PATH, Playwright looks for a browser of its own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? which.sync('chromium', { nothrow: true }) ?? undefined,
};
