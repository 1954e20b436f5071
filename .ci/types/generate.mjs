// Writes the pages' types from the server's schemas. With --check, fails if they are out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const TYPES = "src/ohhell/web/pages/shared/server/schemas.d.ts";
const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const HEADING = `// Generated from /openapi.json by \`npm run types\`. Do not edit it.

export as namespace Api;

`;

const { openapi, info, paths, components } = JSON.parse(
  execFileSync(PYTHON, [".ci/types/schema.py"]),
);

/** One schema that gives a part of each route under a key such as `GET /tables`. */
function byRoute(partOf) {
  const properties = {};
  for (const [path, methods] of Object.entries(paths))
    for (const [method, operation] of Object.entries(methods)) {
      const schema = partOf(operation)?.content?.["application/json"]?.schema;
      if (schema) properties[`${method.toUpperCase()} ${path.replace(/^\/api/, "")}`] = schema;
    }
  return { type: "object", properties, required: Object.keys(properties) };
}

// These two say all that the pages need of the routes, in far fewer lines than `paths` would.
const schemas = {
  ...components.schemas,
  Answers: byRoute(({ responses }) => responses[200] ?? responses[201]),
  Bodies: byRoute(({ requestBody }) => requestBody),
};
const nodes = await openapiTS(
  { openapi, info, components: { schemas } },
  { rootTypes: true, rootTypesNoSchemaPrefix: true, alphabetize: true, defaultNonNullable: false },
);
const types = HEADING + astToString(nodes, { formatOptions: { removeComments: true } });

if (!process.argv.includes("--check")) writeFileSync(TYPES, types);
else if (readFileSync(TYPES, "utf8") !== types) {
  console.error(`${TYPES} is out of date. Run: npm run types`);
  process.exitCode = 1;
}
