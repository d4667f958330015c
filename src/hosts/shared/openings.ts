import type { Opening } from '../../model/project.js';
import { wholeServer } from '../../model/tools.js';
import { isRecord, sortedJson, stringsIn } from '../../util/collections.js';
import { plainProgram } from '../claude/programs.js';
import type { CommandHome } from '../claude/programs.js';
import type { Reader } from '../claude/reader.js';
import { readServer } from '../claude/server.js';
import { placeAt } from './config-file.js';
import type { Spot } from './config-file.js';
import { valueOf } from './shapes.js';

export function homeIn(folder: string): CommandHome {
  return { projectFolder: folder, env: new Map() };
}

/** A setting that is compared by its value alone. */
export function openingAt(kind: Opening['kind'], spot: Spot, name = spot.keys.join('.')): Opening {
  const value = valueOf(spot);
  const json = sortedJson(value);
  return { ...plainProgram(stringsIn(value).join(' ') || json, placeAt(spot), json), kind, name };
}

/** An MCP server, with the scripts that it starts. Its `command` may be a list of words. */
export async function serverAt(spot: Spot, folder: string, reader: Reader): Promise<Opening> {
  const name = String(spot.keys.at(-1));
  const value = valueOf(spot);
  const words: unknown = isRecord(value) && value.command;
  const definition = Array.isArray(words)
    ? { ...(value as object), command: words[0] as unknown, args: words.slice(1) }
    : value;
  const program = await readServer(definition, homeIn(folder), placeAt(spot), reader);
  return { ...program, text: program.text || name, kind: 'server', name, tools: wholeServer(name) };
}
