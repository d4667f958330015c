import type { Snapshot } from '../../model/snapshot.js';
import { groupBy } from '../../util/collections.js';
import { joinPath, parentOf } from '../../tree/tree.js';
import type { LoadCache } from '../load-cache.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import { mayHaveCommands, withCommands } from './agent-commands.js';
import type { ClaudeAgent } from './agent.js';
import { findFolders } from './find-folders.js';
import { lintForks } from './lints/forks.js';
import { lintMisplaced } from './lints/misplaced-files.js';
import { lintSettings } from './lints/settings.js';
import { loadAgents, readAgentFiles } from './load-agents.js';
import { findPlugins } from './plugins/find-plugins.js';
import type { FoundPlugin } from './plugins/find-plugins.js';
import type { PluginParts } from './plugins/read-plugin.js';
import { buildPlugin, buildProject, readFolderParts } from './project.js';
import type { FolderParts, LoadedProject } from './project.js';
import { Reader } from './reader.js';
import type { ScriptScope } from './reader.js';
import { Settings } from './settings/settings.js';
import { SkillIndex } from './skill-index.js';
import { readSkillFiles } from './skills.js';

/** A project, and the files that its agents load from. */
interface Home {
  project: LoadedProject;
  agentFiles: FileText[];
  plugin?: PluginParts;
}

async function loadPlugin(
  found: FoundPlugin,
  root: Promise<Settings>,
  reader: Reader,
): Promise<Home> {
  const { readPluginParts } = await import('./plugins/read-plugin.js');
  const plugin = await readPluginParts(found, reader.files);
  const [agentFiles, skillFiles, settings] = await Promise.all([
    readAgentFiles(plugin.agentPaths, reader.files),
    readSkillFiles(plugin, reader.files),
    root,
  ]);
  return { project: await buildPlugin(plugin, skillFiles, settings, reader), agentFiles, plugin };
}

/** A project loads the plugins under its `skills` folder, and those that its settings enable. */
function pluginFinder(plugins: readonly Home[]): (parts: FolderParts) => LoadedProject[] {
  const keyed = plugins.flatMap(({ project, plugin }) =>
    [parentOf(project.folder), ...(plugin?.enabledAs ?? [])].map((key) => ({ key, project })),
  );
  const byKey = groupBy(keyed, ({ key }) => key);
  return ({ id, settings }) => {
    const enabled = settings
      .entries('enabledPlugins')
      .flatMap(([key, { value }]) => (value ? key : []));
    return [`${id}/skills`, ...enabled]
      .flatMap((key) => byKey.get(key) ?? [])
      .map(({ project }) => project);
  };
}

/** All that can be asked for at once is, so that a remote tree takes few requests. */
async function loadHomes(
  folders: string[],
  pluginFolders: string[],
  reader: Reader,
): Promise<Home[]> {
  const { files } = reader;
  const orRefuse = <Loaded>(path: string, loading: Promise<Loaded>): Promise<Loaded | undefined> =>
    loading.catch((error) => files.refuse(path, error));
  const present = async (homes: Promise<Home | undefined>[]): Promise<Home[]> =>
    (await Promise.all(homes)).filter((home) => home !== undefined);

  const partsByFolder = new Map(
    folders.map((folder) => [
      folder,
      orRefuse(joinPath(folder, '.claude'), readFolderParts(folder, files)),
    ]),
  );
  const root = Promise.resolve(partsByFolder.get('')).then(
    (parts) => parts?.settings ?? new Settings([]),
  );
  const plugins = findPlugins(pluginFolders, files).then((found) =>
    present(found.map((plugin) => orRefuse(plugin.id, loadPlugin(plugin, root, reader)))),
  );
  const finder = plugins.then(pluginFinder);
  const projects = folders.map(async (folder): Promise<Home | undefined> => {
    const home = joinPath(folder, '.claude');
    const [parts, agentFiles, skillFiles] = await Promise.all([
      partsByFolder.get(folder),
      readAgentFiles([`${home}/agents`], files),
      readSkillFiles(
        {
          skillPaths: [`${home}/skills`],
          commandPaths: [`${home}/commands`],
          workflowPaths: [`${home}/workflows`],
        },
        files,
      ),
    ]);
    const project =
      parts &&
      (await orRefuse(
        home,
        buildProject(
          parts,
          skillFiles,
          finder.then((find) => find(parts)),
          reader,
        ),
      ));
    return project && { project, agentFiles };
  });
  // `root` and `finder` are awaited here too, so that a failure to read is never left unhandled.
  const [ofFolders, ofPlugins] = await Promise.all([present(projects), plugins, root, finder]);
  return [...ofFolders, ...ofPlugins];
}

export async function completeAgents(
  defined: ClaudeAgent[],
  homes: Pick<Home, 'project'>[],
  reader: Reader,
): Promise<ClaudeAgent[]> {
  const skills = new SkillIndex(
    homes.flatMap(({ project }) => project.skills.map((skill) => ({ skill, project }))),
    reader,
  );
  const completing = defined
    .filter((agent) => mayHaveCommands(agent, skills))
    .map(async (agent) => {
      const complete = withCommands(agent, skills, reader).catch((error) =>
        reader.files.refuse(agent.path, error),
      );
      return [agent, await complete] as const;
    });
  const completed = new Map(await Promise.all(completing));
  return defined.map((agent) => completed.get(agent) ?? agent);
}

/** Everything that Claude Code would load from one revision, and what it would not. */
export async function loadClaude(
  files: RevisionFiles,
  cache: LoadCache,
  scope: ScriptScope,
): Promise<Pick<Snapshot, 'projects' | 'agents' | 'skipped' | 'lints'>> {
  const reader = new Reader(files, cache, scope);
  const { projects: folders, plugins, nearMisses } = findFolders(files.tree);
  const [homes, misplaced] = await Promise.all([
    loadHomes(folders, plugins, reader),
    lintMisplaced(nearMisses, files.tree),
  ]);
  const loaded = homes.map(({ agentFiles, project, plugin }) =>
    loadAgents(agentFiles, project, plugin, reader),
  );
  const agents = await completeAgents(
    loaded.flatMap((one) => one.agents),
    homes,
    reader,
  );

  const projects = homes.map(({ project }) => project);
  const readPaths = new Set(
    misplaced.length > 0
      ? homes.flatMap(({ agentFiles }) => agentFiles.map(({ entry }) => entry.path))
      : [],
  );
  const lints = [
    ...misplaced.filter(({ cause }) => !readPaths.has(cause.place.path)),
    ...projects.flatMap(lintSettings),
    ...lintForks(projects, agents),
  ];
  return {
    projects,
    agents,
    skipped: loaded.flatMap((one) => one.skipped),
    lints: lints.map((lint) => ({ ...lint, host: 'claude' })),
  };
}
