// Release 2 adds the rules of each file that defines an agent to the end of one list.
import { below, spotAt } from '../shared/config-file.js';
import type { Fault, Spot } from '../shared/config-file.js';
import { entriesAt, firstMisfit, MAP, mapAt, misfit } from '../shared/shapes.js';
import {
  NEW_LAYOUT,
  NEW_LAYOUT_KEYS,
  OLD_LAYOUT,
  ONLY_NEW_KEYS,
  RENAMED_ACTIONS,
} from './catalog.js';
import type { MarkdownFile, OpenCodeFile } from './files.js';
import type { Definition, ProjectFiles, Reading } from './reading.js';
import {
  ALLOW_ALL,
  flattened,
  inheritedBy,
  listedRules,
  ownRuleMap,
  permissionMap,
  switchesAt,
} from './rules.js';
import type { Rule } from './rules.js';

interface Layer {
  name: string;
  spot: Spot;
  isOldLayout: boolean;
  isMode: boolean;
}

function renamed(rules: readonly Rule[]): Rule[] {
  return rules.map((rule) => ({
    ...rule,
    action: RENAMED_ACTIONS.get(rule.action) ?? rule.action,
  }));
}

function faultOf({ spot, isOldLayout }: Layer): Fault | undefined {
  return misfit(spot, MAP) ?? firstMisfit(spot, isOldLayout ? OLD_LAYOUT[2] : NEW_LAYOUT);
}

function configLayers(file: OpenCodeFile): Layer[] {
  return ['agent', 'mode', 'agents'].flatMap((section) =>
    entriesAt(spotAt(file, section)).map(([name, spot]) => ({
      name,
      spot,
      isOldLayout: section !== 'agents',
      isMode: section === 'mode',
    })),
  );
}

function markdownLayer(file: MarkdownFile): Layer {
  const keys = Object.keys(file.value);
  const isOldLayout =
    keys.some((key) => !NEW_LAYOUT_KEYS.includes(key)) &&
    !keys.some((key) => ONLY_NEW_KEYS.includes(key));
  return { name: file.stem, spot: spotAt(file), isOldLayout, isMode: file.isMode };
}

function globalRulesOf(file: OpenCodeFile): Rule[] {
  const old = [
    ...switchesAt(spotAt(file, 'tools')),
    ...flattened(permissionMap(spotAt(file, 'permission'))),
  ];
  return [...renamed(old), ...listedRules(spotAt(file, 'permissions'))];
}

function extended(earlier: Definition, { spot, isOldLayout, isMode }: Layer): Definition {
  const rules = isOldLayout
    ? renamed(flattened(ownRuleMap(spot)))
    : listedRules(below(spot, 'permissions'));
  const { mode } = mapAt(spot);
  const canBePrimary = isMode || (mode === undefined ? earlier.canBePrimary : mode !== 'subagent');
  return {
    ...earlier,
    spots: [...earlier.spots, spot],
    ownRules: [...earlier.ownRules, ...rules],
    canBePrimary,
  };
}

export function readRelease2({ configs, markdown }: ProjectFiles): Reading {
  const byFile = [...configs.map(configLayers), ...markdown.map((file) => [markdownLayer(file)])];
  const globalRules = [ALLOW_ALL, ...configs.flatMap(globalRulesOf)];
  const agents = new Map<string, Definition>();
  const faults: Reading['faults'][number][] = [];
  for (const layers of byFile) {
    // Within a file, a later section replaces an earlier one's agent.
    const byName = new Map<string, Layer>();
    for (const layer of layers) {
      const fault = (layer.spot.file as OpenCodeFile).unread ? undefined : faultOf(layer);
      if (fault) {
        faults.push({ spot: layer.spot, fault });
      } else {
        byName.set(layer.name, layer);
      }
    }
    for (const [name, layer] of byName) {
      const fresh: Definition = {
        name,
        release: 2,
        spots: [],
        inheritedRules: inheritedBy(name, globalRules),
        ownRules: [],
        canBePrimary: true,
      };
      if (mapAt(layer.spot)[layer.isOldLayout ? 'disable' : 'disabled'] === true) {
        agents.delete(name);
      } else {
        agents.set(name, extended(agents.get(name) ?? fresh, layer));
      }
    }
  }
  return { release: 2, agents: [...agents.values()], globalRules, faults };
}
