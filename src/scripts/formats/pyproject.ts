// Only the lines of the form `name = "package.module:function"` matter here, whichever table they are in.
const ENTRY_POINT = /^[ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*["']([\w.]+):[\w.]+["']/gm;

/** The modules that a `pyproject.toml` starts for these commands, as paths. */
export function modulesStartedBy(commands: readonly string[], text: string): string[] {
  return [...text.matchAll(ENTRY_POINT)].flatMap(([, name = '', module = '']) =>
    commands.includes(name) ? module.replaceAll('.', '/') : [],
  );
}
