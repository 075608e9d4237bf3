import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { minifySync, type Plugin } from "vite";

/** What the browser calls things. */
const PLATFORM_TYPES = /^lib\.(dom|webworker|es[\w.]+)\.d\.ts$/;
/** Fields that are stored, put in a link or sent by the solver's worker. A test checks the list. */
export const FIELDS_THAT_TRAVEL = `
  id target players seatChanges personId starter moves helped daily attempt zone remote
  finishedAt sortsAt savedAt holder record games unfinished version
  people nextPersonId ownName names opponent moreSeats bench coach coachWaits sound motion shortcuts theme
  sitting lastId wins lastWinAt counts newestId typedName isBegun challenge answers
  days date isEarned game isScored calls areCallsOnTime rulesLearnt missed shared seat
  solution progress lose firstHold`.split(/\s+/);
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Gives short names to the members of Pig's own classes and interfaces, as a minifier does to variables. */
export function shortNames(): Plugin {
  let cache: Record<string, string> = {};
  return {
    name: "short-names",
    apply: "build",
    buildStart() {
      const sources = sourcesFrom("src/main.ts");
      const text = sources.join();
      const uses = (name: string): number => text.split(name).length;
      const mostUsedFirst = namesToShorten(sources).sort((a, b) => uses(b) - uses(a));
      cache = Object.fromEntries(mostUsedFirst.map(withShortName));
    },
    renderChunk(code, { fileName }) {
      const include = new RegExp(`^(${Object.keys(cache).join("|")})$`);
      const options = { compress: false, mangle: false, mangleProps: { include, cache } };
      return minifySync(fileName, code, { module: true, ...options }).code;
    },
  };
}

/** Members that nothing reaches by name: not the browser, not stored data, and no string in the code. */
export function namesToShorten(sources: readonly string[]): string[] {
  const members = new Set<string>();
  const reserved = new Set([...FIELDS_THAT_TRAVEL, ...platformWords()]);
  for (const source of sources) {
    walk(ts.createSourceFile("", source, ts.ScriptTarget.Latest, true), (node) => {
      if (ts.isStringLiteralLike(node) && !isPicked(node)) reserved.add(node.text);
      if (ts.isIdentifier(node) && isMemberName(node)) members.add(node.text);
    });
  }
  return [...members].filter((name) => /^[a-z]\w{3}/.test(name) && !reserved.has(name));
}

function isMemberName(name: ts.Identifier): boolean {
  const member = name.parent;
  if (ts.isParameterPropertyDeclaration(member, member.parent)) return true;
  return (ts.isClassElement(member) || ts.isTypeElement(member)) && member.name === name;
}

/** `Pick<App, "table">` is a type, and leaves no string in the code. */
function isPicked(node: ts.Node): boolean {
  return ts.findAncestor(node, ts.isTypeReferenceNode)?.typeName.getText() === "Pick";
}

function withShortName(name: string, index: number): [string, string] {
  const round = Math.floor(index / LETTERS.length);
  return [name, LETTERS[index % LETTERS.length] + (round ? LETTERS[round - 1].toLowerCase() : "")];
}

function platformWords(): string[] {
  const folder = join(ts.getDefaultLibFilePath({}), "..");
  return readdirSync(folder)
    .filter((name) => PLATFORM_TYPES.test(name))
    .flatMap((name) => readFileSync(join(folder, name), "utf8").match(/\w+(?=\??[:(<])/g) ?? []);
}

/** A file and all that it imports. The classroom page is built apart, and keeps its names. */
export function sourcesFrom(entry: string): string[] {
  const program = ts.createProgram([entry], {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const own = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("node_modules"));
  return own.map(({ text }) => text);
}

function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}
