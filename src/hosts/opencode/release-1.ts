// Release 1 merges all that defines an agent into one map, key by key.
import { groupBy, unique } from '../../util/collections.js';
import { withinListLimit } from '../../util/input-caps.js';
import { asText } from '../../util/yaml.js';
import { below, spotAt } from '../shared/config-file.js';
import type { Fault, Spot } from '../shared/config-file.js';
import { entriesAt, firstMisfit, MAP, mapAt, misfit, TEXT, valueOf } from '../shared/shapes.js';
import { NEW_LAYOUT, OLD_LAYOUT } from './catalog.js';
import type { MarkdownFile, OpenCodeFile } from './files.js';
import type { Definition, ProjectFiles, Reading } from './reading.js';
import {
  ALLOW_ALL,
  flattened,
  inheritedBy,
  ownRuleMap,
  permissionMap,
  switchesAt,
  switchMap,
} from './rules.js';
import type { Rule, RuleMap } from './rules.js';

interface Layer {
  name: string;
  spot: Spot;
  rules: RuleMap;
  mode: unknown;
  disable: unknown;
}

const CONFIG_SHAPES = {
  agent: MAP,
  mode: MAP,
  permission: OLD_LAYOUT[1].permission ?? MAP,
  tools: OLD_LAYOUT[1].tools ?? MAP,
};

function merged(maps: readonly RuleMap[]): RuleMap {
  const result = new Map(maps[0]);
  for (const [action, later] of maps.slice(1).flatMap((map) => [...map])) {
    const earlier = result.get(action);
    const rules =
      earlier?.hasPatterns && later.hasPatterns ? [...earlier.rules, ...later.rules] : later.rules;
    result.set(action, {
      ...later,
      rules: [...new Map(rules.map((rule) => [rule.resource, rule])).values()],
    });
  }
  return result;
}

function layerAt(name: string, spot: Spot, isMode = false): Layer {
  const { mode, disable } = mapAt(spot);
  return { name, spot, rules: ownRuleMap(spot), mode: isMode ? 'primary' : mode, disable };
}

function entriesOf(file: OpenCodeFile, section: string): [string, Spot][] {
  return entriesAt(spotAt(file, section));
}

/** It takes release 2's `agents` too, but none of their rules. */
function configLayers(file: OpenCodeFile): Layer[] {
  const old = mapAt(spotAt(file, 'agent'));
  const lowered = entriesOf(file, 'agents')
    .filter(
      ([name, spot]) =>
        !Object.hasOwn(old, name) && !misfit(spot, MAP) && !firstMisfit(spot, NEW_LAYOUT),
    )
    .map(([name, spot]): Layer => ({
      name,
      spot,
      rules: new Map(),
      mode: mapAt(spot).mode,
      disable: mapAt(spot).disabled,
    }));
  return [...entriesOf(file, 'agent').map(([name, spot]) => layerAt(name, spot)), ...lowered];
}

function markdownLayer(file: MarkdownFile): Layer {
  const name = Object.hasOwn(file.value, 'name') ? asText(file.value.name) : file.stem;
  return layerAt(name, spotAt(file), file.isMode);
}

/** Of the files in one stage that give one name, only one counts, and the disk decides which. */
function alternatives(stacks: Layer[][], rivals: Layer[] | undefined): Layer[][] {
  return rivals
    ? withinListLimit(
        stacks.flatMap((stack) => withinListLimit(rivals).map((layer) => [...stack, layer])),
      )
    : stacks;
}

function isForRelease2(file: OpenCodeFile): boolean {
  const agents = ['agent', 'agents', 'mode'].flatMap((section) => entriesOf(file, section));
  return [spotAt(file), ...agents.map(([, spot]) => spot)].some(
    (spot) => valueOf(below(spot, 'permissions')) !== undefined,
  );
}

function faultsIn({ configs, markdown }: ProjectFiles): { spot: Spot; fault: Fault }[] {
  const known = configs.filter(({ unread }) => !unread);
  const inJson = known
    .flatMap((file) => ['agent', 'mode'].flatMap((section) => entriesOf(file, section)))
    .map(([, spot]) => spot);
  return [
    ...known.map((file) => ({
      spot: spotAt(file),
      fault: firstMisfit(spotAt(file), CONFIG_SHAPES),
    })),
    ...inJson.map((spot) => ({
      spot,
      fault: misfit(spot, MAP) ?? firstMisfit(spot, { ...OLD_LAYOUT[1], prompt: TEXT }),
    })),
    ...markdown
      .filter(({ isMode }) => !isMode)
      .map((file) => ({ spot: spotAt(file), fault: firstMisfit(spotAt(file), OLD_LAYOUT[1]) })),
  ].flatMap(({ spot, fault }) => (fault ? { spot, fault } : []));
}

function globalRulesOf(configs: readonly OpenCodeFile[]): Rule[] {
  const switches = new Map(
    configs.flatMap((file) => switchesAt(spotAt(file, 'tools'))).map((rule) => [rule.action, rule]),
  );
  const permissions = merged(configs.map((file) => permissionMap(spotAt(file, 'permission'))));
  return flattened(merged([switchMap([...switches.values()]), permissions]));
}

function define(name: string, layers: Layer[], globalRules: Rule[]): Definition | undefined {
  const last = (key: 'mode' | 'disable'): unknown =>
    layers.findLast((layer) => layer[key] !== undefined)?.[key];
  if (last('disable') === true) {
    return undefined;
  }
  return {
    name,
    release: 1,
    spots: layers.map(({ spot }) => spot),
    inheritedRules: inheritedBy(name, globalRules),
    ownRules: flattened(merged(layers.map(({ rules }) => rules))),
    canBePrimary: last('mode') !== 'subagent',
  };
}

/** With any fault, or with release 2's rules in JSON, nothing starts. */
export function readRelease1(files: ProjectFiles): Reading {
  const { configs, markdown, brokenConfig } = files;
  const isMeant = !configs.some(isForRelease2);
  const faults = isMeant ? faultsIn(files) : [];
  if (!isMeant || brokenConfig || faults.length > 0) {
    return { release: 1, agents: [], globalRules: [], faults };
  }

  const byName = (layers: Layer[]): Map<string, Layer[]> => groupBy(layers, ({ name }) => name);
  const valid = markdown.filter((file) => !firstMisfit(spotAt(file), OLD_LAYOUT[1]));
  const inJson = byName(configs.flatMap(configLayers));
  const agentFiles = byName(valid.filter(({ isMode }) => !isMode).map(markdownLayer));
  const modeFiles = byName(valid.filter(({ isMode }) => isMode).map(markdownLayer));
  const jsonModes = byName(
    configs.flatMap((file) =>
      entriesOf(file, 'mode').map(([name, spot]) => layerAt(name, spot, true)),
    ),
  );
  const globalRules = [ALLOW_ALL, ...globalRulesOf(configs)];
  const names = unique(
    [inJson, agentFiles, modeFiles, jsonModes].flatMap((stage) => [...stage.keys()]),
  );
  const agents = names.flatMap((name) =>
    [agentFiles.get(name), modeFiles.get(name)]
      .reduce(alternatives, [inJson.get(name) ?? []])
      .flatMap(
        (stack) => define(name, [...stack, ...(jsonModes.get(name) ?? [])], globalRules) ?? [],
      ),
  );
  return { release: 1, agents, globalRules, faults };
}
