import type { Agent } from '../model/agent.js';
import { guardsOver } from '../model/guards.js';
import { familyOf, MODEL_FAMILIES } from '../model/model-families.js';
import { readOnlyConstraint } from '../policy/constraints.js';
import { PolicyIndex } from '../policy/policy-index.js';
import type { Policy } from '../policy/policy.js';
import { unique } from '../util/collections.js';

/** What a first policy has to know about the agents that are there. */
export interface Survey {
  /** Undefined when some agent takes the main conversation's, which may be any. */
  models?: string[];
  reviewers: string[];
  /** Agents with no role, whose name or description says that they review. */
  lookalikes: string[];
  /** The team's own scripts that might guard a shell, and that the policy does not list. */
  scripts: { ofReviewers: string[]; ofOthers: string[] };
}

const REVIEWING_NAME =
  /review|audit|verif(?:y|i)|validat|inspect|scann|checker|critique|revis(?:or|eur|ore)|pr(?:ue|ü)fer|\bjudge\b/i;
const REVIEWING_DESCRIPTION =
  /^(?:use (?:this agent |proactively )?to )?(?:review|audit|verif(?:y|ie)|inspect|critique)s?\b|\bcode reviewer\b/i;
const WRITING_NAME = /fix|writ|implement|resolv|appl(?:y|ier)|generat|updat|build|respon/i;

/** The families in use and all cheaper ones, and any model of no known family. */
function modelsOf(agents: readonly Agent[]): string[] | undefined {
  const used = unique(
    agents.flatMap(({ model }) => model.reaches.map((name) => familyOf(name) ?? name)),
  );
  const dearest = MODEL_FAMILIES.findLastIndex((family) => used.includes(family));
  return dearest < 0 || used.includes('inherit')
    ? undefined
    : unique([...MODEL_FAMILIES.slice(0, dearest + 1), ...used.sort(), 'inherit']);
}

function looksLikeReviewer({ name, description }: Agent): boolean {
  const own = name.replace(/.*:/s, '');
  return (
    !WRITING_NAME.test(own) && (REVIEWING_NAME.test(own) || REVIEWING_DESCRIPTION.test(description))
  );
}

export function surveyAgents(agents: readonly Agent[], policy: Policy): Survey {
  const index = new PolicyIndex(policy);
  const judged = agents.map((agent) => ({ agent, ...index.termsOf(agent) }));
  const reviewers = judged.filter(({ constraints }) => readOnlyConstraint(constraints));
  const others = judged.filter(({ constraints }) => !readOnlyConstraint(constraints));
  const namesOf = (some: typeof judged): string[] => unique(some.map(({ agent }) => agent.name));
  const scriptsOf = (some: typeof judged): string[] =>
    unique(
      some.flatMap(({ agent, trust }) =>
        agent.grant.shells
          .flatMap((tool) => guardsOver(agent, tool))
          .filter((hook) => hook.isJustScripts && hook.blocking.kind === 'maybe')
          .filter((hook) => !hook.ownGuard && !trust.isListed(hook)),
      ),
    ).flatMap(({ files }) => files.flatMap(({ path, role }) => (role === 'run' ? path : [])));
  return {
    models: modelsOf(agents),
    reviewers: namesOf(reviewers),
    lookalikes: namesOf(
      others.filter(({ agent, roles }) => roles.length === 0 && looksLikeReviewer(agent)),
    ),
    scripts: { ofReviewers: unique(scriptsOf(reviewers)), ofOthers: unique(scriptsOf(others)) },
  };
}
