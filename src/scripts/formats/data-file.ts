import { parseJson } from '../../util/json.js';

const MAX_LENGTH = 64 * 1024;

/** YAML's readers differ on `no` and `010`, so all of it is kept but comments and blank lines. */
async function yamlWithoutComments(text: string): Promise<string[]> {
  const { CST, Lexer } = await import('yaml');
  const lines = [''];
  let isScalar = false;
  for (const token of new Lexer().lex(text)) {
    const type: string | null = isScalar ? 'text' : CST.tokenType(token);
    isScalar = type === 'scalar';
    if (type === 'newline') {
      lines.push('');
    } else if (type !== 'comment' && type !== 'doc-mode') {
      lines.push(`${lines.pop()}${token}`);
    }
  }
  return lines.map((line) => line.replace(/(?<! ) +$/, '')).filter(Boolean);
}

/** What counts of a file that a script parses. Undefined when every byte does. */
export async function valueOfData(extension: string, text: string): Promise<unknown> {
  if (text.length > MAX_LENGTH) {
    return undefined;
  }
  if (/^ya?ml$/.test(extension)) {
    return yamlWithoutComments(text);
  }
  // Longer numbers would be rounded.
  return extension === 'json' && !/\d{16}/.test(text) ? parseJson(text) : undefined;
}
