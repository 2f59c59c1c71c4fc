// Playwright drives only its own builds of Firefox and WebKit. These are the system's, driven through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { expect, skip } from '../fixtures';
import { installed } from '../programs';

interface Recipe {
  command: (port: number) => string[];
  capabilities: object;
}

function needed(...names: string[]): string {
  return installed(...names) ?? skip(`${names[0]} is not installed`);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function firefox(home: string, downloads: string): Recipe {
  const driver = needed('geckodriver');
  const binary = needed('firefox-esr', 'firefox');
  const profile = join(home, 'profile');
  // Its toolbars would keep the window wider than a phone.
  write(
    join(profile, 'chrome/userChrome.css'),
    ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }',
  );
  const prefs = {
    'toolkit.legacyUserProfileCustomizations.stylesheets': true,
    'browser.download.dir': downloads,
    'browser.download.folderList': 2,
    'pdfjs.disabled': true,
    'ui.prefersReducedMotion': 1,
    'intl.accept_languages': 'en-GB',
  };
  return {
    command: (port) => [driver, '--port', String(port), '--websocket-port', '0'],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary, args: ['-headless', '-profile', profile], prefs },
    },
  };
}

function webkit(home: string, downloads: string): Recipe {
  const driver = needed('WebKitWebDriver');
  const screen = needed('xvfb-run');
  const places = readdirSync('/usr/lib').map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'));
  const binary = places.find((path) => existsSync(path)) ?? skip('MiniBrowser is not installed');
  write(join(home, '.config/user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  write(join(home, '.config/gtk-3.0/gtk.css'), '* { padding: 0; margin: 0; border: 0; min-width: 0; font-size: 2px }');
  return {
    command: (port) => [
      screen,
      '--auto-servernum',
      '--server-num',
      String(port),
      '--server-args=-screen 0 1400x1100x24',
      driver,
      `--port=${port}`,
    ],
    // As in Safari, sound needs a touch.
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation', '--autoplay-policy=deny'] },
    },
  };
}

/** Starts a browser that keeps all its files in `home`. */
export async function launch(
  engine: string,
  home: string,
): Promise<{ driver: WebDriver; downloads: string; quit: () => Promise<void> }> {
  const downloads = join(home, 'Downloads');
  const { command, capabilities } = (engine === 'firefox' ? firefox : webkit)(home, downloads);
  mkdirSync(downloads, { recursive: true });

  const port = await freePort();
  const speakers = join(home, 'speakers');
  const env = {
    ...process.env,
    HOME: home,
    XDG_CONFIG_HOME: join(home, '.config'),
    PULSE_SERVER: `unix:${speakers}`,
    LANG: 'C.UTF-8',
  };
  // Audio runs only where there is something to play it on.
  const sound = [
    needed('pulseaudio'),
    '-n',
    '--use-pid-file=no',
    '--exit-idle-time=-1',
    '-L',
    'module-null-sink',
    '-L',
    `module-native-protocol-unix auth-anonymous=1 socket=${speakers}`,
  ];
  // Each is in a group of its own, so that whatever it starts can be stopped with it.
  const children = [sound, command(port)].map(([program = '', ...words]) =>
    spawn(program, words, { env, stdio: 'ignore', detached: true }),
  );
  const stop = () =>
    Promise.all(
      children.map((child) => child.pid && child.exitCode === null && process.kill(-child.pid) && once(child, 'exit')),
    );
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000, intervals: [100] });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    return { driver, downloads, quit: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
