// Builds dist/action, dist/guard and dist/cli.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { build } from 'rolldown';
import { minify } from 'terser';
import { GUARD_FILE_NAME } from '../src/hosts/claude/own-guard/command.js';
import { GUARD_HASHES } from '../src/hosts/claude/own-guard/release-hashes.js';
import {
  GUARD_HEADING,
  guardRelease,
  hashOfGuard,
} from '../src/hosts/claude/own-guard/releases.js';
import { CHUNK_GROUPS, introFor } from './cli-chunks.js';
import { licencesOf } from './licences.js';

interface Bundle {
  code: string;
  stats: { compilation: { fileDependencies: Iterable<string> } };
  assets: Record<string, { source: string | Buffer }>;
}

// ncc takes its module aliases from this file.
process.env.TS_NODE_PROJECT = resolve('scripts/tsconfig.bundle.json');

function ncc(name: string): Promise<Bundle> {
  const compile = createRequire(import.meta.url)('@vercel/ncc') as (
    entry: string,
    options: object,
  ) => Promise<Bundle>;
  // CommonJS starts faster than a module does. Only ncc's API, not its command line, can ask for it here.
  return compile(resolve('src', name, 'index.ts'), {
    esm: false,
    transpileOnly: true,
    cache: false,
    quiet: true,
  });
}

function writeFolder(name: string, files: Record<string, string | Buffer>): void {
  const folder = join('dist', name);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, {
      mode: String(content).startsWith('#!') ? 0o755 : 0o644,
    });
  }
}

function besideCode(sources: Iterable<string>): Record<string, string> {
  return { 'licenses.txt': licencesOf(sources), 'package.json': '{ "type": "commonjs" }\n' };
}

/** People pin the Action as a security gate, so its code stays readable. */
async function bundleAction(): Promise<void> {
  const { code, assets, stats } = await ncc('action');
  const others = Object.entries(assets).map(([path, { source }]) => [path, source] as const);
  writeFolder('action', {
    ...Object.fromEntries(others),
    'index.js': code,
    ...besideCode(stats.compilation.fileDependencies),
  });
}

/**
 * ncc wraps each module that two commands share in a function of its own, and compiling those is a
 * fifth of a small check. Rolldown puts them all in one scope.
 */
async function bundleCli(): Promise<void> {
  const { output } = await build({
    input: { index: 'src/cli/index.ts' },
    platform: 'node',
    // The same build of yaml as in tsconfig.bundle.json.
    resolve: {
      alias: { yaml: resolve('node_modules/yaml/browser/index.js') },
      mainFields: ['module', 'main'],
    },
    write: false,
    preserveEntrySignatures: 'allow-extension',
    output: {
      codeSplitting: { groups: CHUNK_GROUPS, includeDependenciesRecursively: false },
      intro: introFor,
      format: 'cjs',
      dynamicImportInCjs: false,
      chunkFileNames: '[name].js',
      minify: !process.env.READABLE,
      // A file of plain ASCII is held as one byte a character.
      charset: 'ascii',
      comments: false,
    },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  writeFolder('cli', {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    ...besideCode(chunks.flatMap(({ moduleIds }) => moduleIds)),
  });
  cpSync('src/cli/templates', 'dist/cli/templates', { recursive: true });
}

/** People commit this file and read it, so it keeps its names. Without comments, rewording one keeps the hash. */
async function bundleGuard(): Promise<void> {
  const { code } = await ncc('guard');
  const tidied = await minify(code, {
    toplevel: true,
    mangle: false,
    compress: { defaults: false, unused: true, side_effects: true },
    format: { ascii_only: true, comments: false, beautify: true, indent_level: 2 },
  });
  const text = [
    `${GUARD_HEADING}${Object.keys(GUARD_HASHES).at(-1)}`,
    '// A Claude Code PreToolUse hook. Do not edit or format it: the policy check knows it by its bytes.',
    "// What it allows is in the hook's command line, which `subagent-policy guard` writes.",
    '/* eslint-disable */',
    `${tidied.code}\n`,
  ].join('\n');
  writeFolder('guard', { [GUARD_FILE_NAME]: text });
  if (guardRelease(text) !== 'released') {
    console.warn(`The guard has changed. Put its hash in release-hashes.ts: ${hashOfGuard(text)}`);
  }
}

const BUNDLES = { guard: bundleGuard, cli: bundleCli, action: bundleAction };

const named = process.argv.slice(2);
for (const [name, bundle] of Object.entries(BUNDLES)) {
  if (named.length === 0 || named.includes(name)) {
    await bundle();
  }
}
