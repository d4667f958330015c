// Whether a command's arguments fit a form. Only listed options pass, so abbreviations such as
// `--out=file` and clusters such as `-ro file` need no special care.
import { knownText, outlineOf } from '../argument.js';
import type { Argument, Objection } from '../argument.js';
import type { Call, Form, JudgeCommand } from './form.js';

type Option = Call['options'][number];
/** Options that were read from one word. `awaitsValue` when the last takes the next word. */
type OptionWord = { options: Option[]; awaitsValue: boolean };

/** These take a search pattern, which may well start with a dash. */
const TAKE_ANY_VALUE = ['-e', '--regexp'];

export function mayBeOptionObjection({ source }: Argument): string {
  return `\`${source}\` could expand to an option. Quote it and put \`--\` before it, start it with \`./\`, or write the value out`;
}

function restOf(argument: Argument, from: number): Argument {
  return { ...argument, text: argument.text.slice(from) };
}

function readLongOption(argument: Argument, listed: string[]): OptionWord | undefined {
  const [name = ''] = argument.text.split('=', 1);
  const takesValue = listed.includes(`${name}=`);
  if (!takesValue && !listed.includes(name)) {
    return undefined;
  }
  if (name !== argument.text) {
    return { options: [{ name, value: restOf(argument, name.length + 1) }], awaitsValue: false };
  }
  return argument.isKnown ? { options: [{ name }], awaitsValue: takesValue } : undefined;
}

function readShortOptions(argument: Argument, listed: string[]): OptionWord | undefined {
  const { text, isKnown } = argument;
  if (isKnown && /^-\d+$/.test(text) && listed.includes('-NUM')) {
    return { options: [{ name: '-NUM' }], awaitsValue: false };
  }
  const options: Option[] = [];
  for (let at = 1; at < text.length; at++) {
    const name = `-${text[at]}`;
    const value = restOf(argument, at + 1);
    if (listed.includes(`${name}=`) && value.text === '') {
      // If the unknown rest of `-k"$key"` were empty, the next word would be the value.
      return isKnown ? { options: [...options, { name }], awaitsValue: true } : undefined;
    }
    if (listed.includes(`${name}=`) || listed.includes(`${name}?`)) {
      return { options: [...options, { name, value }], awaitsValue: false };
    }
    if (!listed.includes(name)) {
      return undefined;
    }
    options.push({ name });
  }
  return isKnown ? { options, awaitsValue: false } : undefined;
}

/** git picks some options out in a first pass, so a value that looks like one may be taken for one. */
function objectionToValue(option: string, value: Argument): Objection {
  if (!value.isSingle) {
    return `\`${value.source}\` could be several words or none. Quote it`;
  }
  const isPlain = !value.mayBeOption || /^-(\d.*)?$/.test(knownText(value) ?? '');
  return isPlain || TAKE_ANY_VALUE.includes(option)
    ? undefined
    : `the value of \`${option}\` could be taken for an option. Attach it, as in \`--name=value\``;
}

function readCall(name: string, form: Form, args: Argument[]): Call | string {
  const listed = form.options?.split(/\s+/) ?? [];
  const call: Call = { options: [], operands: [] };
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] as Argument;
    if (knownText(argument) === '--') {
      const rest = args.slice(at + 1);
      const limit = form.safeAfterDashes ?? Infinity;
      const risky = mostWordsIn(rest) > limit && rest.find(({ mayBeOption }) => mayBeOption);
      return risky
        ? `\`${name}\` may read \`${risky.source}\` as an option even after \`--\``
        : { ...call, operands: [...call.operands, ...rest] };
    }
    if (!argument.mayBeOption || knownText(argument) === '-') {
      if (form.optionsComeFirst) {
        return { ...call, operands: args.slice(at) };
      }
      call.leadingOptions ??= call.options.length;
      call.operands.push(argument);
      continue;
    }
    const read = argument.text.startsWith('--') ? readLongOption : readShortOptions;
    const word = argument.text.startsWith('-') ? read(argument, listed) : undefined;
    // What is left of a glob or of a split word would be operands that nothing has counted.
    if (
      !word ||
      (!argument.isKnown && form.except) ||
      (!argument.isSingle && countsOperands(form))
    ) {
      return argument.isKnown
        ? `\`${argument.source}\` is not among the options of \`${name}\` that are known only to read`
        : mayBeOptionObjection(argument);
    }
    const last = word.awaitsValue ? word.options.pop() : undefined;
    const value = last && args[++at];
    const objection = last && value && objectionToValue(last.name, value);
    if (objection) {
      return objection;
    }
    call.options.push(...word.options, ...(last ? [{ name: last.name, value }] : []));
  }
  return call;
}

function countsOperands({ maxOperands, operandsMatch, check }: Form): boolean {
  return (maxOperands ?? operandsMatch ?? check) !== undefined;
}

function mostWordsIn(args: Argument[]): number {
  return args.every(({ isSingle }) => isSingle) ? args.length : Infinity;
}

export function objectionToForm(
  name: string,
  form: Form,
  args: Argument[],
  judgeCommand: JudgeCommand,
): Objection {
  const excepted = args.find(({ text }) => form.except?.test(text));
  if (excepted) {
    return `\`${name}\` may write or run something when it is given \`${excepted.source}\``;
  }
  const call =
    form.options === undefined ? { options: [], operands: args } : readCall(name, form, args);
  if (typeof call === 'string') {
    return call;
  }
  const needed = form.needs?.split(' ');
  const fits =
    (!needed || call.options.some((option) => needed.includes(option.name))) &&
    mostWordsIn(call.operands) <= (form.maxOperands ?? Infinity) &&
    call.operands.every((operand) => form.operandsMatch?.test(outlineOf(operand)) ?? true);
  return fits
    ? form.check?.(call, judgeCommand)
    : `\`${name}\` may do more than read with these arguments. A form that reads is \`${form.allows[0]}\``;
}
