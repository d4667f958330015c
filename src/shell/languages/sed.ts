import { firstObjection, knownText } from '../argument.js';
import type { Objection } from '../argument.js';
import type { Call } from '../forms/form.js';

// Inside brackets the delimiter and the backslash are plain characters, as in `s/[^/]*$//`.
const BRACKETS = String.raw`\[(?:\^\]?|\]|(?![\]^]))(?:\[:\w+:\]|\[(?![:.=])|[^[\]\n])*\]`;
const regexUpTo = (end: string): string =>
  String.raw`(?:(?!${end})(?:\\.|${BRACKETS}|[^\\[\n]))*${end}`;
const textUpTo = (end: string): string => String.raw`(?:(?!${end})(?:\\.|[^\\\n]))*${end}`;

const ADDRESS = String.raw`(?:\d+(?:~\d+)?|\$|[+~]\d+|/${regexUpTo('/')}I?)`;
const ACTIONS = [
  '[pPdDnNgGhHxz=]',
  String.raw`[qQl] *\d*`,
  // Without the flags `w` and `e`, which write and run.
  String.raw`s([/|#,:@!%_~])${regexUpTo('\\1')}${textUpTo('\\1')}[gpiImM\d]*`,
  `y/(?:[^/\\\\[\\n]*/){2}`,
  String.raw`[:bt] *\w*(?=[;\n]|$)`,
  String.raw`[aic] [^\\\n]*(?=\n|$)`,
].join('|');
const STEP = String.raw`[\s;}]+|(?:${ADDRESS}(?:, *${ADDRESS})?)? *(?:! *)?(?:\{|(?:${ACTIONS}) *(?=[;}\n]|$))`;

function onlyPrints(script: string): boolean {
  return script.replace(new RegExp(STEP, 'gy'), '') === '';
}

const givesScript = ({ name }: { name: string }): boolean =>
  name === '-e' || name === '--expression';

export function objectionToSed({ options, operands, leadingOptions }: Call): Objection {
  // BSD sed reads no option after an operand, so in `sed 'w out' -e p` its script is `w out`.
  const startsWithScript = options.slice(0, leadingOptions).some(givesScript);
  const scripts = [
    ...options.filter(givesScript).map(({ value }) => value),
    ...(startsWithScript ? [] : operands.slice(0, 1)),
  ];
  return firstObjection(scripts, (script) => {
    const text = knownText(script);
    return text !== undefined && onlyPrints(text)
      ? undefined
      : 'a `sed` script must be written out, and may only select, substitute and print';
  });
}
