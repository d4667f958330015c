// How far each agent of an inventory is from only reading.
import type { InventoryAgent } from '../../check/inventory.js';
import { WRITING_CLASSES } from '../../model/can-write.js';
import type { ToolClass } from '../../model/tools.js';

export const EXPOSURES = ['can-write', 'may-write', 'cannot-write'] as const;
export type Exposure = (typeof EXPOSURES)[number];

const SHELL_WEIGHTS = { none: 64, unverified: 32, effective: 1 };
const WEIGHTS: Partial<Record<ToolClass, number>> = { write: 16, delegate: 8, mcp: 4, network: 2 };

export const hasShell = ({ capabilities }: InventoryAgent): boolean =>
  capabilities.includes('execute');

/** A guard that nobody has vouched for never earns `cannot-write`. */
export function exposureOf(agent: InventoryAgent): Exposure {
  const { capabilities, bashGuard, canWrite } = agent;
  if (
    capabilities.some((one) => WRITING_CLASSES.includes(one)) ||
    (hasShell(agent) && bashGuard === 'none')
  ) {
    return 'can-write';
  }
  return canWrite || bashGuard === 'unverified' ? 'may-write' : 'cannot-write';
}

export function isExposedReviewer(agent: InventoryAgent): boolean {
  return agent.roles.includes('reviewer') && exposureOf(agent) !== 'cannot-write';
}

function ranksOf(agent: InventoryAgent): number[] {
  return [
    Number(isExposedReviewer(agent)),
    -EXPOSURES.indexOf(exposureOf(agent)),
    Number(agent.permissionMode === 'bypassPermissions'),
    agent.capabilities.reduce(
      (sum, one) =>
        sum + (one === 'execute' ? SHELL_WEIGHTS[agent.bashGuard] : (WEIGHTS[one] ?? 0)),
      0,
    ),
    agent.commands.length,
  ];
}

/** Reviewers that may write come first, then the others by what they can do. Equals keep their order. */
export function worstFirst(agents: readonly InventoryAgent[]): InventoryAgent[] {
  return agents
    .map((agent) => ({ agent, ranks: ranksOf(agent) }))
    .sort((a, b) => b.ranks.map((rank, index) => rank - (a.ranks[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ agent }) => agent);
}
