// The project's sandbox, which is the only one that its agents have.
import type { Opening, Restriction, Sandbox } from '../../model/project.js';
import { sortedJson, stringsIn } from '../../util/collections.js';
import { plainProgram } from '../claude/programs.js';
import type { FileText } from '../revision-files.js';
import { placeAt } from '../shared/config-file.js';
import type { Spot } from '../shared/config-file.js';
import { openingAt } from '../shared/openings.js';
import { textAt, valueOf } from '../shared/shapes.js';
import { PERMISSION_PROFILES } from './catalog.js';
import { readCommandRules } from './command-rules.js';
import type { Settings } from './settings.js';

export interface SandboxSettings {
  /** As a value of `sandbox_mode`, or the name of a profile that is not built in. */
  mode: string;
  spot?: Spot;
  sandbox?: Sandbox;
  openings: Opening[];
  restrictions: Restriction[];
}

const NETWORK_KEYS = ['sandbox_workspace_write', 'network_access'];

/** `default_permissions` beats `sandbox_mode`. */
export function modeIn(settings: Settings): Pick<SandboxSettings, 'mode' | 'spot'> {
  const spot = settings.spot('default_permissions') ?? settings.spot('sandbox_mode');
  const written = (spot && textAt(spot)) ?? 'workspace-write';
  return { mode: PERMISSION_PROFILES.get(written) ?? written, spot };
}

/** The opening that a setting makes, unless it is absent or has the value that opens nothing. */
function openingUnless(closed: unknown, spot: Spot | undefined): Opening[] {
  return spot && valueOf(spot) !== closed ? [openingAt('sandbox', spot)] : [];
}

function writableRoots(settings: Settings): Opening[] {
  const roots = settings.spot('sandbox_workspace_write', 'writable_roots');
  return roots
    ? stringsIn(valueOf(roots)).map((name) => ({
        ...plainProgram(name, placeAt(roots, name)),
        kind: 'folder',
        name,
      }))
    : [];
}

function openingsOfMode(
  settings: Settings,
  { mode, spot }: Pick<SandboxSettings, 'mode' | 'spot'>,
): Opening[] {
  if (mode === 'read-only') {
    return [];
  }
  if (mode === 'workspace-write' || !spot) {
    return [...openingUnless(false, settings.spot(...NETWORK_KEYS)), ...writableRoots(settings)];
  }
  const opening = openingAt('sandbox', spot, `${spot.keys.join()} = "${mode}"`);
  const profiles = sortedJson(settings.files.map(({ value }) => value.permissions));
  return [
    {
      ...opening,
      codeId: `${opening.codeId} ${profiles}`,
      takesIn: (name) => mode === 'danger-full-access' && name === NETWORK_KEYS.join('.'),
    },
  ];
}

export function readSandbox(settings: Settings, ruleFiles: readonly FileText[]): SandboxSettings {
  const { mode, spot } = modeIn(settings);
  const rules = ruleFiles.map(readCommandRules);
  const openings = [
    ...openingsOfMode(settings, { mode, spot }),
    // Another model, and not the user, then answers a request to leave the sandbox.
    ...openingUnless('user', settings.spot('approvals_reviewer')),
    ...rules.flatMap((one) => one.openings),
  ];
  const asking = settings.spot('approval_policy');
  const limits = [
    mode === 'read-only' && spot && { name: 'read-only', spot },
    asking && textAt(asking) === 'untrusted' && { name: 'untrusted', spot: asking },
  ];
  const restrictions = limits.flatMap((limit): Restriction[] =>
    limit ? [{ kind: 'sandbox', name: limit.name, place: placeAt(limit.spot) }] : [],
  );
  const isConfined = mode === 'read-only' || mode === 'workspace-write';
  const sandbox = mode === 'read-only' && openings.length === 0 ? 'read-only' : 'workspace';
  return {
    mode,
    spot,
    sandbox: isConfined ? sandbox : undefined,
    openings,
    restrictions: [...restrictions, ...rules.flatMap((one) => one.restrictions)],
  };
}
