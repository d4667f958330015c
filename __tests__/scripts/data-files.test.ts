// The files that a guard reads, by ways that take more than a path in a call.
import { expect, test } from '@jest/globals';
import { analysed } from './analysed.js';

const RUNTIMES = { sh: 'bash', py: 'python3', js: 'node', ts: 'bun' };
const HERE = '"$(dirname "$0")"';

async function dependsOn(extension: keyof typeof RUNTIMES, code: string, path: string) {
  const script = `h/g.${extension}`;
  const idWith = async (text: string) => {
    const files = { [script]: code, [path]: text };
    const { codeId, dataId } = await analysed(`${RUNTIMES[extension]} ${script}`, files);
    return codeId + dataId;
  };
  return (await idWith('one')) !== (await idWith('two'));
}

test.each<[keyof typeof RUNTIMES, string, string]>([
  ['sh', `printf -v F '%s/list.txt' ${HERE}; cat "$F"`, 'h/list.txt'],
  ['sh', `awk '{getline rule < "h/d/list.txt"}'`, 'h/d/list.txt'],
  ['sh', `find ${HERE} -name '*.txt' -exec cat {} +`, 'h/d/list.txt'],
  ['sh', `ls ${HERE}/*.txt | xargs cat`, 'h/list.txt'],
  ['sh', 'git show origin/main:list.txt', 'list.txt'],
  ['sh', 'git config -f guard.ini a.b', 'guard.ini'],
  ['sh', 'source "${0%.sh}.conf"', 'h/g.conf'],
  ['sh', 'source "${0/.sh/.conf}"', 'h/g.conf'],
  ['sh', `opa eval -d ${HERE}/checks data.allow`, 'h/checks/a.rego'],
  ['sh', 'conftest test -p "$CLAUDE_PROJECT_DIR/policy" -', 'policy/a.rego'],
  ['py', 'ConfigParser().read(["guard.ini"])', 'guard.ini'],
  ['py', 'p = Path(__file__).parents[1]\np /= "list.txt"\np.read_text()', 'list.txt'],
  ['py', 'open(os.path.splitext(__file__)[0] + ".txt")', 'h/g.txt'],
  ['py', 'open(__file__[:-3] + ".txt")', 'h/g.txt'],
  ['py', 'for d, _, names in os.walk(os.path.dirname(__file__)): load(d, names)', 'h/d/a.txt'],
  ['py', 'subprocess.run(args=["grep", "-f", "list.txt"])', 'list.txt'],
  ['py', 'subprocess.run(shlex.split("sh h/other.sh"))', 'h/other.sh'],
  ['js', 'let p = process.cwd(); p += "/list.txt"; fs.readFileSync(p)', 'list.txt'],
  ['js', 'fs.readFileSync(__filename.replace(/js$/, ".txt"))', 'h/g.txt'],
  ['js', 'load({ file: "h/list.txt" })', 'h/list.txt'],
  ['ts', 'await Bun.$`grep -f list.txt`', 'list.txt'],
  ['ts', 'import rules = require("./rules")', 'h/rules.ts'],
  ['ts', 'const load = createRequire(import.meta.url); load("./rules")', 'h/rules.js'],
])('%s: %s depends on %s', async (extension, code, path) => {
  expect(await dependsOn(extension, code, path)).toBe(true);
});

test.each<[keyof typeof RUNTIMES, string, string]>([
  ['sh', 'export PATH="$HOME/bin:$(brew --prefix)/bin:$PATH"', 'bin/deploy'],
  ['sh', 'prettier --check src', 'src/a.ts'],
  ['sh', 'find src -name "*.ts" | xargs wc', 'src/a.ts'],
  ['sh', `find ${HERE} -name '*.tmp' -delete`, 'h/other.sh'],
  ['sh', 'notify "${0%.sh}"', 'h/other.sh'],
  ['sh', '# Keep in step with list.txt.\nexit 2', 'h/list.txt'],
  ['sh', 'case $path in h/other.sh | list.txt) exit 2 ;; esac', 'h/other.sh'],
  ['sh', 'case $path in h/other.sh | list.txt) exit 2 ;; esac', 'list.txt'],
  ['sh', 'echo "See h/README.md" >&2', 'h/README.md'],
  ['js', 'fs.appendFileSync(path.join(__dirname, "log.txt"), line)', 'h/log.txt'],
])('%s: %s does not depend on %s', async (extension, code, path) => {
  expect(await dependsOn(extension, code, path)).toBe(false);
});

test.each([
  ['bash h/g.sh', 'h/g.sh', 'while read -r one; do "$one" || exit 2; done < h/checks.txt'],
  ['python3 h/g.py', 'h/g.py', 'for one in open("h/checks.txt"): subprocess.run(one.strip())'],
])('%s depends on the scripts in a list that it runs', async (command, path, code) => {
  const files = { [path]: code, 'h/checks.txt': 'h/a.sh\n', 'h/a.sh': 'a', 'h/b.sh': 'b' };
  const used = (await analysed(command, files)).files.map((file) => file.path);
  expect(used).toEqual([path, 'h/checks.txt', 'h/a.sh']);
});
