import manifest from '../package.json' with { type: 'json' };

/** The oldest release of each supported browser, from the browserslist in `package.json`. */
export const OLDEST = manifest.browserslist.map((query) => {
  const [browser = '', version = ''] = query.split(' >= ');
  return { browser, version };
});

/** The same, as the bundler names them. */
export const TARGETS = OLDEST.map(({ browser, version }) => browser.replace('ios_saf', 'ios') + version);
