// Builds dist/action and dist/cli with ncc.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

interface Bundle {
  code: string;
  assets: Record<string, { source: string | Buffer }>;
}

const ncc = createRequire(import.meta.url)('@vercel/ncc') as (entry: string, options: object) => Promise<Bundle>;

async function bundle(name: string): Promise<void> {
  const { code, assets } = await ncc(resolve('src', name, 'index.ts'), {
    // CommonJS starts faster than a module does. Only ncc's API, not its command line, can ask for it here.
    esm: false,
    target: 'es2022',
    transpileOnly: true,
    minify: true,
    cache: false,
    quiet: true,
    license: 'licenses.txt',
  });
  const folder = join('dist', name);
  const files = { ...assets, 'index.js': { source: code }, 'package.json': { source: '{ "type": "commonjs" }\n' } };
  rmSync(folder, { recursive: true, force: true });
  for (const [path, { source }] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), source, { mode: String(source).startsWith('#!') ? 0o755 : 0o644 });
  }
}

// ncc takes its module aliases from this file.
process.env.TS_NODE_PROJECT = resolve('scripts/tsconfig.bundle.json');

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : ['action', 'cli']) await bundle(name);
