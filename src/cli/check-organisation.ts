import { findWorkspace } from '../local/workspace.js';
import { renderOrganisationJson } from '../report/organisation/json.js';
import {
  renderOrganisationMarkdown,
  renderOrganisationText,
} from '../report/organisation/tables.js';
import { verdictOf } from '../report/organisation/totals.js';
import type { CheckedRepository } from '../report/organisation/totals.js';
import { CheckError } from '../util/errors.js';
import { choose } from './arguments.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { COULD_NOT_CHECK, print, usesColour } from './output.js';
import { withProgress } from './progress.js';
import { checkRemoteOrganisation } from './remote.js';

const FORMATS: Record<string, (checked: CheckedRepository[], args: Arguments) => string> = {
  text: (checked, { verbose }) => renderOrganisationText(checked, usesColour(), verbose),
  json: renderOrganisationJson,
  markdown: renderOrganisationMarkdown,
};
const FOR_ONE_REPOSITORY = ['sarif', 'github'];

export async function checkEveryRepository(org: string, args: Arguments): Promise<number> {
  const { format = 'text' } = args;
  if (FOR_ONE_REPOSITORY.includes(format)) {
    throw new CheckError(
      `--format ${format} points into the files of one repository. With --org, use text, json or markdown.`,
    );
  }
  const render = choose('format', format, FORMATS);
  const checked = await withProgress(async (progress) =>
    checkRemoteOrganisation(
      org,
      await contextFor(findWorkspace(process.cwd()), args, progress),
      progress,
    ),
  );
  print(render(checked, args));
  return checked.some(({ status }) => status === 'failed')
    ? COULD_NOT_CHECK
    : Number(verdictOf(checked) === 'fail');
}
