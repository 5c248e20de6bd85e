// Reads JavaScript sources by name as JSON, and writes what each of them imports, as Node's own parser finds it.
// Usage: node --experimental-vm-modules imports.mjs < SOURCES
import { json } from "node:stream/consumers";
import { SourceTextModule } from "node:vm";

const imports = {};
for (const [name, source] of Object.entries(await json(process.stdin))) {
  try {
    imports[name] = new SourceTextModule(source).dependencySpecifiers;
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(JSON.stringify(imports));
