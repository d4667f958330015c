// Edits to an agent's Markdown file. JSON is left to its owner.
import type { Edit } from '../../model/violation.js';
import { unique } from '../../util/collections.js';
import { inlineCode, listOf } from '../../util/text.js';
import { insertBelow, linesIn, restoreKey } from '../shared/edits.js';
import { mapAt } from '../shared/shapes.js';
import { below } from '../shared/config-file.js';
import { isOffered } from './access.js';
import type { OpenCodeAgent } from './agent.js';
import { ACTIONS } from './catalog.js';

/** By the names of release 1, which release 2 takes too under `permission`. */
function actionsOf({ access }: OpenCodeAgent, tool: string): string[] {
  const builtIn = ACTIONS.find((names) => names.tool === tool);
  return builtIn
    ? [builtIn[1]]
    : access.filter((one) => one.tool === tool && isOffered(one)).map(({ action }) => action);
}

/** Puts a denial for each tool at the end of `permission`, where it wins. */
export function denyTools(agent: OpenCodeAgent, tools: readonly string[]): Edit[] {
  const { definition } = agent;
  const { file, keys } = definition;
  const actions = unique(tools.flatMap((tool) => actionsOf(agent, tool)));
  const title = `Deny ${listOf(actions.map(inlineCode))}`;
  const denials = (indent: string): string[] =>
    actions.map(
      (action) => `${indent}${/^\w+$/.test(action) ? action : JSON.stringify(action)}: deny`,
    );
  if (keys.length > 0) {
    return [];
  }
  const block = file.spanOf(['permission']);
  if (!block) {
    const ends = Object.keys(file.value).map((key) => file.spanOf([key])?.endLine ?? 0);
    return ends.length > 0
      ? [insertBelow(agent, Math.max(...ends), ['permission:', ...denials('  ')], title)]
      : [];
  }
  const spanOf = (action: string): ReturnType<typeof file.spanOf> =>
    file.spanOf(['permission', action]);
  const first = spanOf(Object.keys(mapAt(below(definition, 'permission')))[0] ?? '');
  if (!first || first.line === block.line) {
    return [];
  }
  const replaced = actions.flatMap((action) => spanOf(action) ?? []);
  const kept = linesIn(definition, block).filter(
    (_, index) =>
      !replaced.some(
        ({ line, endLine }) => block.line + index >= line && block.line + index <= endLine,
      ),
  );
  const indent = /^\s*/.exec(file.source.line(first.line).lineText ?? '')?.[0] ?? '';
  return [{ title, ...block, lines: [...kept, ...denials(indent)] }];
}

export function restoreLimits(agent: OpenCodeAgent, before: OpenCodeAgent | undefined): Edit[] {
  return ['permission', 'permissions', 'tools', 'mode'].flatMap((key) =>
    restoreKey(agent, before, key),
  );
}

export function quoteStar({ source }: OpenCodeAgent, line: number): Edit[] {
  const text = source.line(line).lineText ?? '';
  const quoted = text.replace(/^(\s*)(\*[^:"]*):/, '$1"$2":');
  return quoted === text
    ? []
    : [{ title: 'Put the `*` in quotes', line, endLine: line, lines: [quoted] }];
}
