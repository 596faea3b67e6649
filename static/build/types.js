// Reads the JSON Schemas of the Python types on standard input, and writes src/generated/.
import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

mkdirSync("src/generated", { recursive: true });
for (const [name, schema] of Object.entries(await json(process.stdin))) {
  const source = await compile(schema, "Exports", { additionalProperties: false, format: false });
  // A name that only stands for another shape is not declared by the compiler.
  const aliases = Object.keys(schema.properties)
    .filter((shape) => !new RegExp(`export \\w+ ${shape} `).test(source))
    .map((shape) => `export type ${shape} = NonNullable<Exports["${shape}"]>;\n`);
  writeFileSync(`src/generated/${name}.ts`, source + aliases.join(""));
}
