import { VALUES } from '../expansion.js';
import { objectionToAwk } from '../languages/awk.js';
import { objectionToFind } from '../languages/find.js';
import { objectionToSed } from '../languages/sed.js';
import { objectionToTar } from '../languages/tar.js';
import type { Form } from './form.js';

/** Programs that read files, or tell of the system. */
export const FILE_FORMS: Form[] = [
  {
    names: `cat, head, tail, nl, tac, rev, cut, tr, paste, join, comm, column, fold, fmt, expand,
      unexpand, od, hexdump, strings, zcat, diff, cmp, tsort, jq, numfmt, expr, bc`,
    allows: [
      'cat -n README.md',
      'head -n 5 *',
      'diff -u README.md <(git show HEAD:README.md)',
      'jq -r .name package.json',
    ],
    refuses: ['cat README.md > out', 'cat <(touch out)'],
  },
  {
    names: `ls, stat, du, df, basename, dirname, realpath, readlink, cksum, md5sum, sha1sum,
      sha224sum, sha256sum, sha384sum, sha512sum, shasum, b2sum, md5`,
    allows: ['ls -la src', 'du -sh *', 'sha256sum README.md'],
  },
  {
    names:
      'uname, whoami, id, nproc, printenv, ps, sleep, groups, uptime, tty, locale, getconf, whereis',
    allows: ['uname -a', 'whoami'],
  },
  {
    names: 'seq',
    prints: [[/^( \d+)+$/, VALUES.count]],
    allows: ['for n in $(seq 1 2); do git show HEAD~$n; done'],
  },
  {
    names: 'wc',
    prints: [[/^ -[lwcm]$/, VALUES.count]],
    allows: ['wc -l src/*.js', 'echo $(($(wc -l < README.md) + 1))'],
  },
  {
    names: 'grep, egrep, fgrep',
    isEverydayReading: true,
    // No grep has these but ugrep, which some shells run under that name.
    except: /^(---[\w./]|-Q|--(filter|pager|view|query|config|save-config|format-open))/,
    prints: [[/^ -c [\w.]+$/, VALUES.count]],
    allows: [
      'grep -rn "TODO\\|FIXME" src --include=*.js',
      'grep -c TODO *',
      "git diff | grep -v -e '---'",
    ],
    refuses: ["grep --filter='*:touch out' TODO README.md"],
  },
  {
    names: 'rg',
    options: `-a -b -c -F -h -H -i -I -l -L -n -N -o -p -P -q -s -S -u -U -v -V -w -x -0 -. -A= -B= -C=
      -d= -e= -E= -f= -g= -j= -m= -M= -r= -t= -T= --after-context= --before-context= --context=
      --color= --colors= --encoding= --engine= --file= --glob= --iglob= --ignore-file= --max-columns=
      --max-count= --max-depth= --max-filesize= --regexp= --replace= --sort= --sortr= --threads=
      --type= --type-add= --type-not= --context-separator= --binary --byte-offset --case-sensitive
      --column --count --count-matches --crlf --files --files-with-matches --files-without-match
      --fixed-strings --follow --heading --help --hidden --ignore-case --include-zero --invert-match
      --json --line-number --line-regexp --max-columns-preview --multiline --multiline-dotall
      --no-config --no-filename --no-heading --no-ignore --no-ignore-vcs --no-line-number
      --no-ignore-dot --no-ignore-global --no-ignore-parent --no-require-git --no-messages --null --only-matching --passthru --pcre2 --pretty --quiet --smart-case --stats
      --text --trim --type-list --unrestricted --version --vimgrep --with-filename --word-regexp`,
    allows: ["rg -n 'function \\w+' src -g '*.js'", 'rg -e "$pattern" -- *'],
    refuses: ['rg --pre ./run.sh TODO', 'rg --hostname-bin=./run.sh TODO', 'rg TODO *'],
  },
  {
    names: 'find',
    check: objectionToFind,
    allows: [
      "find . -type f \\( -name '*.js' -o -name '*.md' \\) -not -path './.git/*'",
      "find src -name '*.js' -exec grep -l TODO {} +",
      'find src -type f -exec sed -n 1p {} \\;',
    ],
    refuses: [
      'find . -delete',
      'find . -fprint out',
      'find . -exec rm {} +',
      'find . -exec {} \\;',
      'find *',
      'find src -exec uniq {} +',
    ],
  },
  {
    names: 'fd, fdfind',
    options: `-a -F -g -H -i -I -L -p -s -u -0 -d= -e= -E= -S= -t= --hidden --no-ignore --glob
      --full-path --extension= --exclude= --type= --max-depth= --changed-within= --color=`,
    allows: ['fd -e js . src'],
    refuses: ['fd -x rm'],
  },
  {
    names: 'tree',
    isEverydayReading: true,
    options:
      '-a -C -d -D -f -F -h -i -J -n -p -s -t -I= -L= -P= --dirsfirst --du --gitignore --noreport --prune --charset= --filelimit=',
    // It reads on through a cluster after a letter that takes a value: `-Lo 2 out` writes.
    except: /^-[^-]*[ILP]\D|^-[^-]*[oR]/,
    allows: ['tree -L 2 -I node_modules'],
    refuses: ['tree -o out', 'tree -Lo 2 out', 'tree -R -L 1'],
  },
  {
    names: 'sed',
    options: '-n -E -r -s -u -z -e= --quiet --silent --regexp-extended --null-data --expression=',
    check: objectionToSed,
    allows: [
      "sed -n '1,20p' README.md",
      "sed -e 's/[^/]*$//' -e '/^#/d' README.md",
      "sed -n '/start/,/end/{=;p;}' src/*.js",
    ],
    refuses: [
      'sed -i s/a/b/ README.md',
      "sed 'w out' README.md",
      "sed 's/a/b/w out' README.md",
      "sed '1e touch out' README.md",
      "sed 's/[/]/p/w out' README.md",
      'sed -f run.sed README.md',
      "sed 'w out' -e p README.md",
    ],
  },
  {
    names: 'awk, gawk, mawk',
    options: '-F= -v=',
    optionsComeFirst: true,
    check: objectionToAwk,
    allows: [
      "awk -F: '{print $2}' README.md",
      `awk 'length > 80 || /TODO|FIXME/ {print FILENAME ": " FNR " > 80"}' src/*.js`,
      "awk '{sum += $1} END {if (NR > 0) print sum / NR}' README.md",
    ],
    refuses: [
      `awk '{print > "out"}' README.md`,
      `awk '{print $1,\n$2 > "out"}' README.md`,
      `awk 'BEGIN {system("touch out")}'`,
      `awk 'BEGIN {"touch out" | getline}'`,
      `awk '{if (1) /"/; system("touch out") } #"' README.md`,
      'awk -f run.awk',
    ],
  },
  {
    names: 'sort',
    options: `-b -c -C -d -f -g -h -i -M -n -r -R -s -u -V -z -k= -t= --key= --field-separator=
      --check --human-numeric-sort --ignore-case --numeric-sort --reverse --stable --unique
      --version-sort --zero-terminated`,
    allows: ['sort -t: -k2,2nr README.md', 'sort -u ./*.md'],
    refuses: [
      'sort -ro out README.md',
      'sort --out=out README.md',
      'sort *',
      'sort --compress-program=./run.sh README.md',
    ],
  },
  {
    names: 'uniq',
    isEverydayReading: true,
    options: '-c -d -D -i -u -z -f= -s= -w= --count --repeated --unique --ignore-case',
    optionsComeFirst: true,
    maxOperands: 1,
    allows: ['uniq -c README.md'],
    refuses: ['uniq README.md out', 'uniq src/*'],
  },
  {
    names: 'xxd',
    isEverydayReading: true,
    options: '-b -p -u -c= -g= -l= -s=',
    // It ignores the rest of a cluster, and with it whether a value follows.
    except: /^-[a-z]\D/,
    optionsComeFirst: true,
    maxOperands: 1,
    allows: ['xxd -l 64 README.md'],
    refuses: ['xxd README.md out', 'xxd -pl README.md out'],
  },
  {
    names: 'file',
    isEverydayReading: true,
    options: '-b -h -i -I -k -L --brief --mime --mime-type --mime-encoding',
    allows: ['file src/*'],
    refuses: ['file -C -m README.md'],
  },
  {
    names: 'base64',
    isEverydayReading: true,
    options: '-d -D -w= --decode',
    allows: ['base64 README.md'],
    refuses: ['base64 -o out'],
  },
  {
    names: 'yq',
    options: '-r -e -P -o=',
    allows: ['yq .name action.yml'],
    refuses: ['yq -i .a=1 action.yml', 'yq -s .name action.yml'],
  },
  {
    names: 'date',
    isEverydayReading: true,
    options: '-u -R -I? -d= -r= --utc --iso-8601 --rfc-3339= --date=',
    operandsMatch: /^\+/,
    prints: [[/^( -u)? \+%s$/, VALUES.count]],
    allows: ['date +%F', "date -d '1 week ago'"],
    refuses: ['date -s never', 'date never'],
  },
  {
    names: 'less, more',
    options: '-F -N -R -S -X',
    // `+COMMAND` is an option too.
    operandsMatch: /^[\w./]/,
    allows: ['git diff | less -R', 'more README.md'],
    refuses: ['less -o out', "less '+!touch out' README.md"],
  },
  {
    names: 'tee',
    options: '-a',
    operandsMatch: /^\/dev\/(null|stderr)$/,
    allows: ['git diff | tee /dev/stderr | wc -l'],
    refuses: ['git diff | tee out'],
  },
  {
    names: 'shuf',
    options: '-e -i= -n=',
    allows: ['shuf -n 2 README.md'],
    refuses: ['shuf -o out README.md'],
  },
  {
    names: 'iconv',
    options: '-c -f= -t=',
    allows: ['iconv -f utf-8 -t ascii README.md'],
    refuses: ['iconv -o out README.md'],
  },
  {
    names: 'tar',
    options: '-t -v -z -f=',
    check: objectionToTar,
    allows: ['tar -tzf files.tgz', 'tar tvf files.tgz'],
    refuses: ['tar xf files.tgz', 'tar -tf host:files.tgz', 'tar I ./run.sh -tf files.tgz'],
  },
  {
    names: 'unzip',
    options: '-l -p',
    needs: '-l -p',
    optionsComeFirst: true,
    maxOperands: 1,
    allows: ['unzip -l files.zip'],
    refuses: ['unzip files.zip', 'unzip files.zip -l'],
  },
  {
    names: 'gzip, gunzip',
    options: '-c -d -l -t',
    needs: '-c -l -t',
    optionsComeFirst: true,
    operandsMatch: /^[\w./]/,
    maxOperands: 1,
    allows: ['gzip -c README.md | wc -c'],
    refuses: ['gzip README.md', 'gunzip files.tgz'],
  },
  {
    // They only check the syntax.
    names: 'bash, sh',
    options: '-n',
    needs: '-n',
    optionsComeFirst: true,
    maxOperands: 1,
    operandsMatch: /^[\w./]/,
    allows: ['bash -n run.sh'],
    refuses: ['bash run.sh -n', 'bash -n +n run.sh', "echo 'touch out' | bash -n +n"],
  },
  {
    names: 'node',
    options: '-c --check',
    needs: '-c --check',
    optionsComeFirst: true,
    maxOperands: 1,
    operandsMatch: /\.[cm]?js$/,
    allows: ['node --check src/app.js'],
    refuses: ['node src/app.js --check', 'node --check -r ./run.js src/app.js'],
  },
  { names: 'python, python3', options: '-V', needs: '-V', maxOperands: 0, allows: ['python3 -V'] },
  { names: 'hostname', maxOperands: 0, allows: ['hostname'] },
  {
    names: 'node, npm, python, python3, ruby',
    options: '--version',
    needs: '--version',
    maxOperands: 0,
    allows: ['node --version'],
    refuses: ['node run.js', 'python3', 'npm test'],
  },
  { names: 'node, npm', options: '-v', needs: '-v', maxOperands: 0, allows: ['node -v'] },
];
