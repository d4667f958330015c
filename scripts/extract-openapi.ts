// Writes the part of GitHub's OpenAPI description that the fake GitHub routes and validates by.
// The package is 400 MB, so it is installed in a temporary folder and only the extract is kept.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readArguments } from './script-arguments.js';

const USAGE = 'Usage: npx tsx scripts/extract-openapi.ts [VERSION of @octokit/openapi]';

const OPERATION_IDS = [
  'actions/get-workflow-run',
  'actions/list-workflow-runs',
  'actions/re-run-workflow',
  'checks/create',
  'checks/update',
  'git/get-blob',
  'git/get-ref',
  'git/get-tree',
  'issues/create-comment',
  'issues/delete-comment',
  'issues/list-comments',
  'issues/update-comment',
  'pulls/create-review',
  'pulls/delete-review-comment',
  'pulls/get',
  'pulls/list-files',
  'pulls/list-review-comments',
  'pulls/list-reviews',
  'pulls/update-review-comment',
  'repos/compare-commits-with-basehead',
  'repos/create-commit-status',
  'repos/get',
  'repos/get-collaborator-permission-level',
  'repos/get-content',
  'repos/list-for-org',
  'teams/get-by-name',
  'teams/get-membership-for-user-in-org',
];
const IGNORED_KEYWORDS = /^(description|title|examples?|deprecated|discriminator|readOnly|x-.*)$/;
const OUTPUT = new URL('../__tests__/fixtures/github-openapi.json', import.meta.url);

type Schema = Record<string, unknown>;
type Referable<T> = T | { $ref: string };
type Content = { content?: Record<string, { schema?: Schema }> };
type Parameter = {
  name: string;
  in: string;
  required?: boolean;
  schema: Schema;
  'x-multi-segment'?: boolean;
};

interface Operation {
  operationId: string;
  parameters?: Referable<Parameter>[];
  requestBody?: Content & { required?: boolean };
  responses: Record<string, Referable<Content>>;
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: Record<string, Record<string, unknown>>;
}

function download(version: string): Description {
  const folder = mkdtempSync(join(tmpdir(), 'openapi-'));
  try {
    const install = [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--no-audit',
      `@octokit/openapi@${version}`,
    ];
    execFileSync('npm', install, { stdio: 'inherit' });
    const file = join(folder, 'node_modules/@octokit/openapi/generated/api.github.com.json');
    return JSON.parse(readFileSync(file, 'utf8')) as Description;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

const [version = '24.0.0'] = readArguments(
  USAGE,
  (args) => parseArgs({ args, allowPositionals: true }).positionals,
);
const description = download(version);
const schemas: Record<string, Schema> = {};

function resolve<T extends object>(value: Referable<T>): T {
  if (!('$ref' in value)) {
    return value;
  }
  const [section = '', name = ''] = value.$ref.split('/').slice(-2);
  return description.components[section]?.[name] as T;
}

/** Turns OpenAPI 3.0's dialect into plain JSON Schema without prose, and collects the schemas it refers to. */
function toJsonSchema(source: Schema): Schema {
  if (typeof source.$ref === 'string') {
    const name = source.$ref.slice(source.$ref.lastIndexOf('/') + 1);
    if (!schemas[name]) {
      schemas[name] = {}; // Ends the recursion of a schema that refers to itself.
      schemas[name] = toJsonSchema(resolve<Schema>(source));
    }
    return { $ref: `github#/schemas/${name}` };
  }
  const schema: Schema = {};
  for (const [keyword, value] of Object.entries(source)) {
    if (IGNORED_KEYWORDS.test(keyword) || keyword === 'nullable') {
      continue;
    }
    if (keyword === 'properties') {
      schema[keyword] = mapValues(value as Record<string, Schema>, toJsonSchema);
    } else if (/^(all|any|one)Of$/.test(keyword)) {
      schema[keyword] = (value as Schema[]).map(toJsonSchema);
    } else if (typeof value === 'object' && /^(items|additionalProperties|not)$/.test(keyword)) {
      schema[keyword] = toJsonSchema(value as Schema);
    } else {
      schema[keyword] = value;
    }
  }
  return source.nullable ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

function jsonContent(holder: Content | undefined): Schema | null {
  const schema = holder?.content?.['application/json']?.schema;
  return schema ? toJsonSchema(schema) : null;
}

function extract(method: string, path: string, operation: Operation): Schema {
  const parameters = (operation.parameters ?? []).map((parameter) => resolve<Parameter>(parameter));
  return {
    method: method.toUpperCase(),
    path,
    multiSegment: parameters.find((parameter) => parameter['x-multi-segment'])?.name,
    parameters: {
      type: 'object',
      properties: Object.fromEntries(
        parameters.map(({ name, schema }) => [name, toJsonSchema(schema)]),
      ),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    },
    body: jsonContent(operation.requestBody),
    bodyRequired: operation.requestBody?.required,
    responses: mapValues(operation.responses, (response) =>
      jsonContent(resolve<Content>(response)),
    ),
  };
}

const described = Object.entries(description.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
);
const operations = OPERATION_IDS.map((id) => {
  const found = described.find(({ operation }) => operation.operationId === id);
  if (!found) {
    throw new Error(`@octokit/openapi ${version} has no operation ${id}.`);
  }
  return [id, extract(found.method, found.path, found.operation)] as const;
});

// GitHub answers `line: null` for an outdated comment, which its description leaves out.
Object.assign(schemas['pull-request-review-comment']?.properties ?? {}, {
  line: { type: ['integer', 'null'] },
});

const source = `@octokit/openapi@${version}`;
writeFileSync(
  OUTPUT,
  `${JSON.stringify({ source, operations: Object.fromEntries(operations), schemas })}\n`,
);
console.log(
  `Wrote ${operations.length} operations and ${Object.keys(schemas).length} schemas from ${source}.`,
);
