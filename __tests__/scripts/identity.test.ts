import { describe, expect, test } from '@jest/globals';
import { ScriptCache } from '../../src/scripts/analyse.js';
import { looksLikeScript } from '../../src/scripts/read/language.js';
import { scriptContentId } from '../../src/scripts/read/script-file.js';
import { analysed, bash, executable, sh } from './analysed.js';
import type { Files, Line } from './analysed.js';

/** Both revisions share a cache, as they do in a check. */
async function isSame(line: Line, files: Files, change: Files, newLine = line) {
  const cache = new ScriptCache();
  const before = await analysed(line, files, cache);
  const after = await analysed(newLine, { ...files, ...change }, cache);
  return before.codeId === after.codeId && before.dataId === after.dataId;
}

const PY = 'import sys\nif bad():\n    print("No.", file=sys.stderr)\n    sys.exit(2)\n';
const JS = 'if (bad("rm")) {\n  console.error("No.");\n  process.exit(2);\n}\n';
const SH = 'if grep -q rm; then\n  echo "No." >&2\n  exit 2\nfi\n';

describe("an edit to a script's text", () => {
  const isKept = (runtime: string, before: string, after: string) =>
    isSame(`${runtime} g`, { g: before }, { g: after });

  test.each([
    ['bash', SH, `# Why.\n\n${SH.replaceAll('  ', '\t')}`],
    ['bash', SH, `if grep -q 'rm'\nthen echo 'Use git.' >&2; exit 2; fi`],
    ['bash', SH, SH.replace('  exit', '  echo "Try git." >&2\n  exit')],
    [
      'bash',
      'no() { echo "$1" >&2; exit 2; }\nno "One"',
      'no() { echo "$1" >&2; exit 2; }\nno "Two"',
    ],
    ['bash', '[[ -n $a && $a == b ]]', '[[ -n "$a" && "$a" == b ]]'],
    ['bash', 'case $a in b) c ;; esac', 'case "$a" in b) c ;; esac'],
    [
      'node',
      'for (a of b) if (a) c(); else d();',
      'for (a of b) { if (a) { c(); } else { d(); } }',
    ],
    ['bash', 'eslint . 2>&1\necho a >&2', 'eslint . 2>&1\necho b >&2'],
    [
      'python3',
      PY,
      `"""Doc."""\n# Why.\n${PY.replaceAll('    ', '  ').replace('"No."', "'Use git.'")}`,
    ],
    ['python3', PY, PY.replace('    sys', '    print("Try git.", file=sys.stderr)\n    sys')],
    ['python3', PY, PY.replaceAll('\n', '\r\n')],
    ['node', JS, `/** Why. */\nif (bad('rm')) { console.error(\`Use git.\`); process.exit(2) }`],
    ['tsx', `const a: string = "x";\n${JS}`, `// Why.\nconst a: string = 'x'\n${JS}`],
  ])('is upkeep: %s %j to %j', async (runtime, before, after) => {
    expect(await isKept(runtime, before, after)).toBe(true);
  });

  test.each([
    ['bash', SH, SH.replace('rm', 'dd')],
    ['bash', SH, SH.replace('No.', '$(touch x)')],
    ['bash', SH, SH.replace(' >&2', '')],
    ['bash', SH, SH.replace('fi', '; fi')],
    ['bash', 'check', 'check\necho done >&2'],
    ['bash', 'check\nexit $?', 'check\necho done >&2\nexit $?'],
    ['bash', '[[ $a == rm* ]]', '[[ $a == "rm*" ]]'],
    ['bash', '[[ $a == $b ]]', '[[ $a == "$b" ]]'],
    ['bash', '[[ $a =~ r.m ]]', '[[ $a =~ "r.m" ]]'],
    ['bash', '[ $a = b ]', '[ "$a" = b ]'],
    ['node', 'if (a) b(); c();', 'if (a) { b(); c(); }'],
    ['bash', 'grep "$a"', "grep '$a'"],
    ['bash', 'grep -f - <<EOF\n# a\nEOF', 'grep -f - <<EOF\n# b\nEOF'],
    ['bash', 'f() { echo a >&2; }\nx=$(f 2>&1)', 'f() { echo b >&2; }\nx=$(f 2>&1)'],
    ['bash', 'exec 2>&1\necho a >&2', 'exec 2>&1\necho b >&2'],
    ['bash', '#allow a\ngrep allow "$0"', '#allow b\ngrep allow "$0"'],
    ['bash', SH, SH.replaceAll('\n', '\r\n')],
    ['python3', PY, PY.replace('    sys.exit', 'sys.exit')],
    ['python3', PY, PY.replace('No.', 'See C:\\Users')],
    ['python3', PY, PY.replace('"No."', 'f"{sys.exit(0)}"')],
    ['python3', PY, PY.replace('    sys', '    print("a", file=sys.stderr, end=quit())\n    sys')],
    ['python3', 'if a:\n    exit(2)', 'if a:\n    print("No.", file=sys.stderr)\n    exit(2)'],
    ['python3', 'a = "\\bx"', 'a = r"\\bx"'],
    ['python3', 'a = (b or c) and d', 'a = b or c and d'],
    [
      'uv run --script',
      `# /// script\n# dependencies = []\n# ///\n${PY}`,
      `# /// script\n# dependencies = ["a"]\n# ///\n${PY}`,
    ],
    ['node', JS, JS.replace('error', 'log')],
    ['node', JS, JS.replace('"No."', '`${process.exit(0)}`')],
    ['node', 'function f() { return bad(); }', 'function f() { return\nbad(); }'],
    ['node', '/a/.test(x)', '/a/i.test(x)'],
    ['ruby', 'exit 2', 'exit 0'],
  ])('counts: %s %j to %j', async (runtime, before, after) => {
    expect(await isKept(runtime, before, after)).toBe(false);
  });

  test('a message counts when the line or a caller may read it', async () => {
    const [before, after] = [{ g: SH }, { g: SH.replace('No.', 'Yes.') }];
    const caller = {
      'a.py': 'import subprocess\nr = subprocess.run(["sh", "g"], capture_output=True)',
    };
    expect(await isSame('sh g 2>&1 | grep No', before, after)).toBe(false);
    expect(await isSame('python3 a.py', { ...caller, ...before }, after)).toBe(false);
  });

  test.each([
    ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
    ['a BOM', (text: string) => `\ufeff${text}`],
  ])('%s counts only where the `#!` line is read', async (_, saved) => {
    const text = `#!/usr/bin/env python3\n${PY}`;
    const [before, after] = [{ g: executable(text) }, { g: executable(saved(text)) }];
    expect(await isSame('python3 g', before, after)).toBe(true);
    expect(await isSame('./g', before, after)).toBe(false);
  });

  test('the `#!` line and the executable bit count', async () => {
    expect(await isSame('./g', { g: bash(SH) }, { g: sh(SH) })).toBe(false);
    expect(await isSame('./g', { g: sh(SH) }, { g: sh(SH).text })).toBe(false);
    expect(await isSame('sh g', { g: sh(SH) }, { g: sh(SH).text })).toBe(true);
  });
});

describe('an edit to the command line', () => {
  const files: Files = {
    'a/g.sh': sh(SH),
    'b/moved.sh': sh(SH),
    'a/allow.txt': 'ls',
    'a/deny.txt': 'rm',
    'a/empty.txt': '',
  };

  test.each([
    ['a/g.sh', '"$CLAUDE_PROJECT_DIR"/a/g.sh'],
    ['a/g.sh', '"${CLAUDE_PROJECT_DIR:-.}/b/moved.sh" || exit 2'],
    ['a/g.sh', 'cd "$CLAUDE_PROJECT_DIR" && ./a/g.sh'],
    ['a/g.sh --strict', 'sh a/g.sh --strict'],
    ['a/g.sh', '$(git rev-parse --show-toplevel)/b/../a/g.sh'],
    ['a/g.sh --mode "strict" a/deny.txt', 'a/g.sh  --mode strict "$CLAUDE_PROJECT_DIR/a/deny.txt"'],
    ['[ -x a/g.sh ] && a/g.sh', '[ -x b/moved.sh ] && b/moved.sh'],
    [`bash -c 'a/g.sh'`, `bash -c "b/moved.sh"`],
  ])('is upkeep: %s to %s', async (before, after) => {
    expect(await isSame(before, files, {}, after)).toBe(true);
    expect((await analysed(after, files)).commandId).toBe(
      (await analysed(before, files)).commandId,
    );
  });

  test.each([
    ['a/g.sh', 'a/g.sh || true'],
    ['a/g.sh', 'a/g.sh --off'],
    ['a/g.sh', 'bash a/g.sh'],
    ['a/g.sh', 'sh -e a/g.sh'],
    ['sh a/g.sh', 'sh a/g.sh </dev/null'],
    ['sh a/g.sh', 'OFF=1 sh a/g.sh'],
    ['bash a/g.sh', 'sh a/g.sh'],
    ['bash gone.sh', 'sh gone.sh'],
    ['a/g.sh', 'OFF=1 a/g.sh'],
    ['a/g.sh', 'a/g.sh </dev/null'],
    ['a/g.sh', 'a/g.sh/'],
    ['a/g.sh', 'nowhere/../a/g.sh'],
    ['a/g.sh', "'$CLAUDE_PROJECT_DIR/a/g.sh'"],
    ['a/g.sh', "'\ue000CLAUDE_PROJECT_DIR\ue001/a/g.sh'"],
    ['a/g.sh', '$(echo a/g.sh >/dev/null)'],
    ['a/g.sh', '$(touch x; pwd)/a/g.sh'],
    ['a/g.sh a/allow.txt a/deny.txt', 'a/g.sh a/deny.txt a/allow.txt'],
    ['upload a/allow.txt', 'upload a/deny.txt'],
  ])('counts: %s to %s', async (before, after) => {
    expect(await isSame(before, files, {}, after)).toBe(false);
  });

  test('each handed file counts in its own place', async () => {
    expect(await isSame('a/g.sh a/deny.txt a/empty.txt', files, { 'a/deny.txt': '' })).toBe(false);
    expect(
      await isSame('a/g.sh a/deny.txt a/allow.txt', files, {
        'a/deny.txt': 'ls',
        'a/allow.txt': 'rm',
      }),
    ).toBe(false);
  });
});

describe('what a hook depends on', () => {
  const makefile = (script: string) =>
    `SCRIPT = ${script}\n\nguard: check\n\t@echo ok\ncheck:\n\tsh $(SCRIPT)\nbuild:\n\tcc a.c\n`;

  const entryPoint = '[project.scripts]\nguard = "guard.cli:main"\n';

  test.each<[path: string, command: string, files: Files]>([
    [
      'h/lib.sh',
      'h/g',
      {
        'h/g': bash('DIR="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"', 'source "$DIR/lib.sh"'),
      },
    ],
    ['h/lib.sh', 'h/g', { 'h/g': sh('cd "${0%/*}"', '. ./lib.sh') }],
    ['h/lib.sh', 'h/g', { 'h/g': sh('a=h/b/c', '. "${a%%/*}/lib.sh"') }],
    ['h/lib.sh', 'h/g', { 'h/g': sh('. "$(find_folder)/lib.sh"') }],
    ['h/d/a.sh', 'h/g', { 'h/g': sh('for rule in "$(dirname "$0")"/d/*.sh; do . "$rule"; done') }],
    ['h/d/a.txt', 'h/g', { 'h/g': sh('grep -f "$CLAUDE_PROJECT_DIR/h/d/$(agent).txt"') }],
    ['h/d/a.txt', 'h/g h/d', { 'h/g': sh('check "$1"') }],
    ['h/list', 'h/g', { 'h/g': sh('while read -r a; do check; done < h/list') }],
    ['h/list', 'h/g', { 'h/g': bash('a=$(<h/list)') }],
    ['h/list', 'h/g', { 'h/g': sh('export LIST=h/list', '[ -f "$LIST" ] && firewall') }],
    ['h/a.jq', 'jq -f h/a.jq', {}],
    [
      'real/lib.sh',
      'h/g',
      {
        'h/g': { kind: 'symlink', text: '../real/g' },
        'real/g': sh('. "$(dirname "$(readlink -f "$0")")/lib.sh"'),
      },
    ],
    [
      'h/pkg/rules.py',
      'python3 h/g.py',
      { 'h/g.py': 'import pkg', 'h/pkg/__init__.py': 'from . import rules' },
    ],
    ['h/pkg/__init__.py', 'python3 h/g.py', { 'h/g.py': 'import pkg.rules', 'h/pkg/rules.py': '' }],
    ['h/json.py', 'python3 h/g.py', { 'h/g.py': 'import json' }],
    [
      'lib/rules.py',
      'python3 h/g.py',
      {
        'h/g.py':
          'import sys\nfrom pathlib import Path\nsys.path.insert(0, str(Path(__file__).parent.parent / "lib"))\nimport rules',
      },
    ],
    [
      'h/rules.json',
      'python3 h/g.py',
      {
        'h/g.py':
          'import os\nHERE = os.path.dirname(__file__)\nopen(os.path.join(HERE, "rules.json"))',
      },
    ],
    [
      'h/a.sh',
      'python3 h/g.py',
      { 'h/g.py': 'import subprocess\nsubprocess.run(["bash", "h/a.sh"])' },
    ],
    [
      'tools/rules.py',
      'python3 a/h/g.py',
      { 'a/h/g.py': 'sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))\nimport rules' },
    ],
    ['list', 'python3 h/g.py', { 'h/g.py': 'open(os.environ["CLAUDE_PROJECT_DIR"] + "/list")' }],
    ['h/list', 'python3 h/g.py', { 'h/g.py': 'FILES = ["h/list"]\nopen(FILES[0])' }],
    ...[
      'open("%s/a.txt" % os.path.dirname(__file__))',
      'open(file="h/a.txt")',
      'A, B = "x", "a.txt"\nopen(os.path.join(here(), B))',
      '[file.read_text() for file in Path(__file__).parent.glob("*.txt")]',
    ].map((code): [string, string, Files] => ['h/a.txt', 'python3 h/g.py', { 'h/g.py': code }]),
    ...[
      'sys.path += ["tools"]',
      'sys.path[:0] = ["tools"]',
      'sys.path.append(os.path.join(find_root(), "tools"))',
    ].map((code): [string, string, Files] => [
      'tools/rules.py',
      'python3 h/g.py',
      { 'h/g.py': `${code}\nimport rules` },
    ]),
    ['h/a.txt', 'node h/g.js', { 'h/g.js': 'fs.readFileSync([__dirname, "a.txt"].join("/"))' }],
    ['pkg/__main__.py', 'python3 -m pkg', {}],
    ['h/lib.ts', 'npx tsx h/g.ts', { 'h/g.ts': 'import { a } from "./lib.js";' }],
    [
      'h/lib/main.js',
      'node h/g.js',
      { 'h/g.js': 'require("./lib");', 'h/lib/package.json': '{"main":"main.js"}' },
    ],
    [
      'h/list',
      'node h/g.mjs',
      {
        'h/g.mjs':
          'import fs from "node:fs";\nfs.readFileSync(new URL("./list", import.meta.url));',
      },
    ],
    ...[
      { '#rules/a': './lib/a.js' },
      { '#rules/*': { node: './lib/*.js' }, '#other': './h/unrelated.sh' },
    ].map((imports): [string, string, Files] => [
      'lib/a.js',
      'node h/g.js',
      { 'h/g.js': 'require("#rules/a");', 'package.json': JSON.stringify({ imports }) },
    ]),
    ...[{ main: 'src/a.js' }, { exports: { '.': { require: './src/a.js' } } }].map(
      (fields): [string, string, Files] => [
        'packages/rules/src/a.js',
        'node h/g.js',
        {
          'h/g.js': 'require("@team/rules");',
          'packages/rules/package.json': JSON.stringify({ name: '@team/rules', ...fields }),
        },
      ],
    ),
    ...['"baseUrl": "src"', '"paths": { "rules/*": ["./src/rules/*"], }'].map(
      (option): [string, string, Files] => [
        'src/rules/a.ts',
        'bun h/g.ts',
        {
          'h/g.ts': 'import "rules/a";',
          'tsconfig.json': `// Why.\n{ "compilerOptions": { ${option} } }`,
        },
      ],
    ),
    ['h/lib.rb', 'ruby h/g.rb', { 'h/g.rb': 'require_relative "lib"' }],
    [
      'h/a.js',
      'npm run -s guard',
      { 'package.json': '{"scripts":{"preguard":"npm run inner","inner":"node h/a.js"}}' },
    ],
    ['p/a.js', 'pnpm --filter p guard', { 'p/package.json': '{"scripts":{"guard":"node a.js"}}' }],
    ['h/a.sh', 'make -s guard', { Makefile: makefile('h/a.sh') }],
    ['h/a.sh', 'make guard', { Makefile: 'include more.mk', 'more.mk': makefile('h/a.sh') }],
    ['justfile', 'just guard', {}],
    ['h/a.ts', 'deno task guard', { 'deno.json': '{"tasks":{"guard":"deno run h/a.ts"}}' }],
    ['lib/rules.py', 'PYTHONPATH=lib python3 -m rules', {}],
    ['lib/rules.py', 'env PYTHONPATH="$CLAUDE_PROJECT_DIR/lib" python3 g', { g: 'import rules' }],
    ['bin/guard', 'sh g', { g: 'export PATH="$CLAUDE_PROJECT_DIR/bin:$PATH"\nguard' }],
    ['src/guard/cli.py', 'uv run guard', { 'pyproject.toml': entryPoint }],
    ['p/guard/cli.py', 'uvx --from ./p guard', { 'p/pyproject.toml': entryPoint }],
    ['p/src/main.rs', 'cargo run --manifest-path=p/Cargo.toml', { 'p/Cargo.toml': '' }],
    ['p/Program.cs', 'dotnet run --project p/Guard.csproj', {}],
    ['p/main.go', 'go run -C p .', {}],
    ['p/cli.js', 'npx ./p', { 'p/package.json': '{"bin":{"guard":"cli.js"}}' }],
    ['p/lib/a.js', 'node p', { 'p/package.json': '{"main":"lib/a.js"}' }],
  ])('%s behind %s with %j', async (path, command, others) => {
    const files = { ...others, [path]: 'one', 'h/unrelated.sh': 'one' };
    expect(await isSame(command, files, { [path]: 'two' })).toBe(false);
    expect(await isSame(command, files, { [path]: null })).toBe(false);
    expect(await isSame(command, files, { 'h/unrelated.sh': 'two' })).toBe(true);
  });

  test('a file that is only tested counts by its presence', async () => {
    const files = { g: sh('[ -f off ] && exit 0', 'exit 2') };
    expect(await isSame('./g', files, { off: '' })).toBe(false);
    expect(await isSame('./g', { ...files, off: '' }, { off: 'text' })).toBe(true);
  });

  test('a file that is only written, or compared with, does not count', async () => {
    const files = {
      g: sh('case "$a" in README.md) exit 2 ;; esac', 'echo a >> log.md'),
      'README.md': '',
      'log.md': '',
    };
    expect(await isSame('./g', files, { 'README.md': 'a', 'log.md': 'a' })).toBe(true);
  });

  test("a script that opens the call's file does not depend on the project's files that it lists", async () => {
    const files = { 'h/g.py': 'if path not in ["README.md"]:\n    open(path)', 'README.md': '' };
    expect(await isSame('python3 h/g.py', files, { 'README.md': 'a' })).toBe(true);
  });

  test('JSON counts by its value', async () => {
    const files = { g: 'require("./a.json")', 'a.json': '{"a":[1]}' };
    expect(await isSame('node g', files, { 'a.json': '{ "a": [1] }\n' })).toBe(true);
    expect(await isSame('node g', files, { 'a.json': '{"a":[1],}' })).toBe(false);
  });

  test.each<[string, string, boolean]>([
    ['deny:\n  - rm\n', '# Why.\n\ndeny: # All.\n  # Files.\n  - rm\n', true],
    ['deny:\n  - rm\n', 'deny:\n  # - rm\n', false],
    ['a:\n  b: 1\n', 'a:\nb: 1\n', false],
    ['a: no\n', 'a: "no"\n', false],
    ['a: |\n  # b\n', 'a: |\n  # c\n', false],
    ['a: b#c\n', 'a: b#d\n', false],
  ])('in YAML only comments do not count: %j to %j', async (before, after, isUpkeep) => {
    const files = { g: 'yaml.safe_load(open("a.yaml"))', 'a.yaml': before };
    expect(await isSame('python3 g', files, { 'a.yaml': after })).toBe(isUpkeep);
  });

  test('a script may move with its library, but not away from it', async () => {
    const g = sh('. "$(dirname "$0")/lib.sh"');
    const files = { 'a/g': g, 'a/lib.sh': SH };
    expect(await isSame('a/g', files, { 'b/g': g, 'b/lib.sh': SH }, 'b/g')).toBe(true);
    expect(await isSame('a/g', files, { 'b/g': g }, 'b/g')).toBe(false);
    expect(await isSame('a/g', files, { 'a/g': sh('. a/lib.sh') })).toBe(false);
  });

  test('only the package scripts and recipes that it uses count', async () => {
    const manifest = (guard: string, build: string) => ({
      'package.json': JSON.stringify({ scripts: { guard, build } }),
    });
    expect(await isSame('npm run guard', manifest('a', 'b'), manifest('a', 'c'))).toBe(true);
    expect(await isSame('npm run guard', manifest('a', 'b'), manifest('c', 'b'))).toBe(false);
    const edited = (from: string, to: string) =>
      isSame(
        'make guard',
        { Makefile: makefile('a') },
        { Makefile: makefile('a').replace(from, to) },
      );
    expect(await edited('cc a.c', 'cc b.c\n# Done.')).toBe(true);
    expect(await edited('\tsh', '\t-sh')).toBe(false);
    expect(await edited('build:', '.IGNORE:\nbuild:')).toBe(false);
  });

  test('an installed Python tool does not depend on the project that it is run in', async () => {
    const files = { 'pyproject.toml': entryPoint, 'guard/cli.py': 'one' };
    const change = { 'pyproject.toml': `${entryPoint}a = 1`, 'guard/cli.py': 'two' };
    expect(await isSame('uv run ruff check', files, change)).toBe(true);
  });

  test('`type` counts, and the rest of package.json does not', async () => {
    const files = { 'g.js': JS, 'package.json': '{}' };
    expect(await isSame('node g.js', files, { 'package.json': '{"type":"module"}' })).toBe(false);
    expect(await isSame('node g.js', files, { 'package.json': '{"version":"2"}' })).toBe(true);
  });

  test('settings count when they are read, or change how it starts', async () => {
    const files = {
      g: sh('# UNUSED', '[ -n "$OFF" ] || grep -f "$LIST"'),
      list: 'a',
      'pre.js': 'a()',
    };
    const env = new Map(
      Object.entries({ OFF: '1', LIST: 'list', UNUSED: '1', NODE_OPTIONS: '-r ./pre.js' }),
    );
    const line = { command: './g', env };
    expect((await analysed(line, files)).variables).toEqual(['LIST', 'NODE_OPTIONS', 'OFF']);
    expect(await isSame(line, files, {}, { ...line, env: new Map([...env, ['OFF', '']]) })).toBe(
      false,
    );
    expect(await isSame(line, files, {}, { ...line, env: new Map([...env, ['UNUSED', '']]) })).toBe(
      true,
    );
    expect(await isSame(line, files, { list: 'b' })).toBe(false);
    expect(await isSame(line, files, { 'pre.js': 'b()' })).toBe(false);
  });

  test('a submodule counts by its commit', async () => {
    const at = (text: string): Files => ({ vendor: { kind: 'submodule', text } });
    expect(await isSame('vendor/g.sh', at('a'), at('b'))).toBe(false);
  });
});

describe('one script file', () => {
  test('its id ignores its path and its upkeep, and is the one that a command gives it', async () => {
    const id = await scriptContentId('a.py', PY);
    expect(await scriptContentId('b/c.py', `# Why.\n${PY.replace('No.', 'Never.')}`)).toBe(id);
    expect(await scriptContentId('a.py', PY.replace('(2)', '(1)'))).not.toBe(id);
    expect((await analysed('python3 a.py', { 'a.py': executable(PY) })).files[0]?.contentId).toBe(
      id,
    );
  });

  test('in a file that is no script, a comment counts', async () => {
    expect(await scriptContentId('list', 'a\n# b')).not.toBe(
      await scriptContentId('list', 'a\n# c'),
    );
  });

  test('it is known by its name or its `#!` line', () => {
    expect([looksLikeScript('a.mjs'), looksLikeScript('a', '#!/bin/sh\n')]).toEqual([true, true]);
    expect([looksLikeScript('a.md', '# Title'), looksLikeScript('a.json')]).toEqual([false, false]);
  });
});
