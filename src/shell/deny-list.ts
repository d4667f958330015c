// Refuses well-known destructive commands. It stops accidents: a script can still do any of this.
import { firstObjection, outlineOf } from './argument.js';
import type { Objection } from './argument.js';
import { Expander } from './expansion.js';
import type { Command } from './syntax/line.js';
import { objectionToParsed } from './syntax/parse.js';

interface Destructive {
  /** Matched against the command's words, with a space after each. */
  command: RegExp;
  does: string;
  refuses: string[];
  allows?: string[];
}

const DISPOSABLE =
  /^(\/tmp\/[\w.-]|([\w.-]+\/)*(node_modules|dist|build|out|target|coverage|te?mp|__pycache__|\.?venv|\.(next|nuxt|turbo|tox|\w*_?cache))(\/|$))/;

export const DESTRUCTIVE: Destructive[] = [
  {
    command: /^git push (.* )?(-[a-z]*[fd][a-z]* |--(force|delete|mirror|prune)|[+:]\S)/,
    does: 'overwrites or deletes on the remote. Push without forcing',
    refuses: ['git push -f', 'git -C web push origin +main', 'git push origin :old'],
    allows: ['git push -u origin fix-d'],
  },
  {
    command:
      /^git (reset (.* )?--hard |clean (?!(.* )?(-[a-z]*n|--dry-run))|(checkout|switch) (.* )?(-f|--force|--discard-changes|\.) |restore (?!--staged (?!.*(-W|--worktree)))(.* )?(\.|:\/) |stash (drop|clear) )/,
    does: 'throws uncommitted work away. Use `git stash`, or name the files',
    refuses: [
      'git reset --hard',
      'git clean -fdx',
      'git checkout -- .',
      'git restore .',
      'git stash clear',
    ],
    allows: ['git reset HEAD~1', 'git clean -n', 'git restore --staged .', 'git checkout -b fix'],
  },
  {
    command:
      /^git (branch (.* )?(-D|-df|-fd|--force) |filter-(branch|repo) |reflog (expire|delete) |update-ref -d |gc (.* )?--prune=(now|all))/,
    does: 'can lose commits',
    refuses: ['git branch -D old', 'git reflog expire --all'],
    allows: ['git branch -d merged'],
  },
  {
    command:
      /^(find (?!.* -i?(name|path|regex) ).*-delete |(shred|wipefs|mkfs\S*|fdisk|parted) |dd (.* )?of=\/dev\/(?!null )|ch(mod|own) (.* )?-R (.* )?(\/|~\S*|777) )/,
    does: 'destroys files or their permissions wholesale. Name the files',
    refuses: ['find . -delete', 'mkfs.ext4 disk', 'dd if=a of=/dev/disk9', 'chmod -R 777 .'],
    allows: ["find . -name '*.pyc' -delete", 'chmod +x run.sh'],
  },
  {
    command: /^(sudo|doas|su|shutdown|reboot|halt|poweroff|killall|pkill|crontab -r|kill \S+ -1) /,
    does: 'reaches beyond this project',
    refuses: ['sudo ls', 'pkill node'],
    allows: ['kill 1234', 'command -v sudo'],
  },
  {
    command:
      /^((npm|pnpm|yarn|cargo) (un)?publish (?!.*--dry-run)|twine upload |gem push |gh (repo|release) delete )/,
    does: 'publishes or deletes for good',
    refuses: ['npm publish', 'gh repo delete a/b'],
    allows: ['npm publish --dry-run'],
  },
  {
    command:
      /^((terraform|tofu|pulumi|cdk) (.* )?-?destroy |kubectl (.* )?delete |helm (uninstall|delete) |docker (system prune|volume (rm|prune)) |aws (.* )?s3 (rb|rm .*--recursive) |dropdb |redis-cli .*flush(all|db) |(psql|mysql|sqlite3) .*\b(drop\W+(table|database|schema)|truncate)\b)/i,
    does: 'destroys infrastructure or data',
    refuses: ['terraform destroy', 'kubectl -n web delete pod a', "psql -c 'DROP TABLE users'"],
    allows: ['terraform plan', "psql -c 'select 1'"],
  },
];

const WRAPPER = /^(env|command|exec|time|timeout|nice|nohup|xargs|npx)$/;
const WRAPPER_ARGUMENT = /^(-|\d|\w+=|\{\}$)/;
const SHELL = /^(ba|z|da)?sh$/;

const programOf = (word = ''): string => word.slice(word.lastIndexOf('/') + 1);

function withoutGitOptions(args: string[]): string[] {
  let at = 0;
  while (args[at]?.startsWith('-')) {
    at += /^-[Cc]$/.test(args[at] ?? '') ? 2 : 1;
  }
  return args.slice(at);
}

function objectionToRemoval(args: string[]): Objection {
  const targets = args.filter((word) => !word.startsWith('-'));
  const isDisposable = (target: string): boolean =>
    DISPOSABLE.test(target) && !target.includes('..');
  const isRecursive = args.some((word) => /^(-[a-zA-Z]*[rR]|--recursive)/.test(word));
  return isRecursive && !(targets.length > 0 && targets.every(isDisposable))
    ? '`rm -r` is only for build output, caches and folders in /tmp, written out. Use `git rm -r`, or name the files'
    : undefined;
}

function objectionToWords([first, ...args]: string[]): Objection {
  const program = programOf(first);
  const onlyLooksUp = program === 'command' && /^-[vV]$/.test(args[0] ?? '');
  if (WRAPPER.test(program) && !onlyLooksUp) {
    const start = args.findIndex((word) => !WRAPPER_ARGUMENT.test(word));
    return start < 0 ? undefined : objectionToWords(args.slice(start));
  }
  if (program === 'rm') {
    return objectionToRemoval(args);
  }
  const inline = SHELL.test(program) ? args.findIndex((word) => /^-[a-z]*c$/.test(word)) : -1;
  if (program === 'eval' || inline >= 0) {
    return objectionUnderDenyList(inline < 0 ? args.join(' ') : (args[inline + 1] ?? ''));
  }
  const words = [program, ...(program === 'git' ? withoutGitOptions(args) : args)];
  const text = words.map((word) => `${word.replace(/\s/g, '\0')} `).join('');
  const found = DESTRUCTIVE.find(({ command }) => command.test(text));
  if (found) {
    return `this \`${program}\` command ${found.does}`;
  }
  const exec = program === 'find' ? args.findIndex((word) => /^-exec(dir)?$/.test(word)) : -1;
  return exec < 0 ? undefined : objectionToWords(args.slice(exec + 1));
}

function runsDownload({ words, pipedFrom }: Command): boolean {
  const feeder = typeof pipedFrom === 'object' ? pipedFrom.words[0]?.source : undefined;
  return SHELL.test(programOf(words[0]?.source)) && /^(curl|wget)$/.test(programOf(feeder));
}

export function objectionUnderDenyList(source: string): Objection {
  return objectionToParsed(source, (line) => {
    const expander = new Expander(line);
    return firstObjection(line.commands, (command) =>
      runsDownload(command)
        ? 'this runs a download unread. Save it and read it first'
        : objectionToWords(command.words.map((word) => outlineOf(expander.expand(word)))),
    );
  });
}
