// npm runs this before it packs the package and when it installs it from git. pnpm runs it on every install in a
// checkout, which needs no bundle. These scripts are JavaScript because npm may run them on a Node that reads no other.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm') || process.env.npm_command === 'pack') {
  if (!existsSync('node_modules/.pnpm')) {
    // npm has installed only the root's own dependencies, and knows nothing of the workspace.
    rmSync('node_modules', { recursive: true, force: true });
    const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
    // `npm install --global` hands its own settings down, and they would misdirect this install.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix)$/i.test(name)),
    );
    const install = ['install', '--frozen-lockfile', '--ignore-scripts'];
    execFileSync('npx', ['--yes', packageManager, ...install], {
      stdio: ['ignore', 2, 2],
      env: { ...env, CI: 'true' },
    });
  }
  await import('./build.js');
}
