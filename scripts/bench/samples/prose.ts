import { capitalised } from '../../../src/util/text.js';
import type { Dice } from './dice.js';

export const TOPICS = (
  'api auth billing cache checkout cloud config data database deploy design docs email frontend graphql ' +
  'infra ios java kafka locale logging metrics mobile network payments python queue react release rust ' +
  'schema search security session sql storage terraform test types ui'
).split(' ');
const VERBS = (
  'analyse build check compare describe design document explain find improve inspect list measure ' +
  'migrate plan profile report review summarise test trace update validate verify'
).split(' ');
const WORDS = [
  ...TOPICS,
  ...(
    'a an and the the the of of to to in for with when after before every each that its any new existing ' +
    'code change module service client error file function interface pattern request response result risk ' +
    'boundary coverage dependency failure latency owner priority regression convention clear small missing'
  ).split(' '),
];

export function sentence(dice: Dice): string {
  const words = dice.several(5, 16, () => dice.pick(WORDS));
  return `${capitalised(dice.pick(VERBS))} ${words.join(' ')}.`;
}

export function sentences(dice: Dice, least: number, most: number): string {
  return dice.several(least, most, () => sentence(dice)).join(' ');
}

function section(dice: Dice): string {
  const bullets = dice.several(
    3,
    8,
    () => `- **${capitalised(dice.pick(TOPICS))}**: ${sentence(dice)}`,
  );
  const code = ['```bash', `npm run ${dice.pick(VERBS)} -- ${dice.pick(TOPICS)}`, '```', ''];
  return [
    `## ${capitalised(dice.pick(VERBS))} the ${dice.pick(TOPICS)}${dice.oneIn(12) ? ' \u2014 first' : ''}`,
    '',
    sentences(dice, 1, 3),
    '',
    ...bullets,
    '',
    ...(dice.oneIn(3) ? code : []),
  ].join('\n');
}

/** Most are 2 to 8 kB, and one in ten is up to 25 kB. */
export function prompt(dice: Dice): string {
  return dice.several(3, dice.oneIn(10) ? 35 : 11, () => section(dice)).join('\n');
}

export const markdownFile = (fields: string[], body: string): string =>
  ['---', ...fields, '---', '', body].join('\n');
