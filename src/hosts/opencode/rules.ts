// A rule allows, asks about or denies an action on a resource. The last one that matches wins.
import type { CallRule } from '../../model/call-rules.js';
import { isRecord } from '../../util/collections.js';
import { withinListLimit } from '../../util/input-caps.js';
import { below } from '../shared/config-file.js';
import type { Fault, Spot } from '../shared/config-file.js';
import { mapAt, valueOf } from '../shared/shapes.js';
import { EFFECT, LISTED_RULE } from './catalog.js';

export interface Rule {
  action: string;
  resource: string;
  effect: CallRule['effect'];
  /** Undefined for one of OpenCode's own. */
  spot?: Spot;
  /** Set when it stands in for rules that could not be read. */
  unread?: Fault;
}

/** The rules under each key of a `permission` map. A key that is set again keeps its place in the order. */
export type RuleMap = ReadonlyMap<string, { rules: readonly Rule[]; hasPatterns: boolean }>;

export const ALLOW_ALL: Rule = { action: '*', resource: '*', effect: 'allow' };

function ruleAt(spot: Spot, action: string, resource = '*'): Rule[] {
  const effect = valueOf(spot);
  return EFFECT.fits(effect) ? [{ action, resource, effect: effect as Rule['effect'], spot }] : [];
}

function keysAt(spot: Spot): string[] {
  return withinListLimit(Object.keys(mapAt(spot)));
}

export function permissionMap(spot: Spot): RuleMap {
  if (typeof valueOf(spot) === 'string') {
    return new Map([['*', { rules: ruleAt(spot, '*'), hasPatterns: false }]]);
  }
  return new Map(
    keysAt(spot).map((action) => {
      const entry = below(spot, action);
      const rules = [
        ...ruleAt(entry, action),
        ...keysAt(entry).flatMap((resource) => ruleAt(below(entry, resource), action, resource)),
      ];
      return [action, { rules, hasPatterns: isRecord(valueOf(entry)) }];
    }),
  );
}

/** The older `tools` map, entry by entry. */
export function switchesAt(spot: Spot): Rule[] {
  return keysAt(spot).flatMap((action): Rule[] => {
    const isOn = mapAt(spot)[action];
    return typeof isOn === 'boolean'
      ? [{ action, resource: '*', effect: isOn ? 'allow' : 'deny', spot: below(spot, action) }]
      : [];
  });
}

/** In a `tools` map, `write`, `edit` and `patch` are one switch. */
export function switchMap(switches: readonly Rule[]): RuleMap {
  return new Map(
    switches.map((rule) => {
      const action = ['write', 'patch'].includes(rule.action) ? 'edit' : rule.action;
      return [action, { rules: [{ ...rule, action }], hasPatterns: false }];
    }),
  );
}

/** An agent's `tools` and `permission` as one map, in which `permission` wins. */
export function ownRuleMap(agent: Spot): RuleMap {
  return new Map([
    ...switchMap(switchesAt(below(agent, 'tools'))),
    ...permissionMap(below(agent, 'permission')),
  ]);
}

export function flattened(map: RuleMap): Rule[] {
  return [...map.values()].flatMap(({ rules }) => rules);
}

/** Release 2's `permissions` list. */
export function listedRules(spot: Spot): Rule[] {
  const items = valueOf(spot);
  return withinListLimit(Array.isArray(items) ? items : []).flatMap((item: Rule, index) =>
    LISTED_RULE.fits(item)
      ? {
          action: item.action,
          resource: item.resource,
          effect: item.effect,
          spot: below(spot, index),
        }
      : [],
  );
}

/** What OpenCode gives its built-in agents ahead of the project's rules. */
function builtInRules(name: string): Rule[] {
  const rule = (action: string, effect: Rule['effect'], resource = '*'): Rule => ({
    action,
    resource,
    effect,
  });
  switch (name) {
    case 'plan':
      return [rule('edit', 'deny'), rule('edit', 'allow', '.opencode/plans/*.md')];
    case 'explore':
      return [
        rule('*', 'deny'),
        ...'read grep glob bash shell webfetch websearch'
          .split(' ')
          .map((action) => rule(action, 'allow')),
      ];
    case 'title':
    case 'summary':
    case 'compaction':
      return [rule('*', 'deny')];
    default:
      return [];
  }
}

/** `globalRules` start with `ALLOW_ALL`. */
export function inheritedBy(name: string, globalRules: readonly Rule[]): readonly Rule[] {
  const builtIn = builtInRules(name);
  return builtIn.length > 0 ? globalRules.toSpliced(1, 0, ...builtIn) : globalRules;
}
