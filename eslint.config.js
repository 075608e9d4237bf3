import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const BROWSER_AND_CLOCK = [
  ...["window", "self", "globalThis", "document", "navigator", "location", "fetch", "crypto"],
  ...["localStorage", "sessionStorage", "matchMedia", "Worker"],
  ...["performance", "setTimeout", "setInterval", "requestAnimationFrame"],
];
const READS_THE_DATE =
  "NewExpression[callee.name=Date][arguments.length=0], MemberExpression[object.name=Date][property.name=now]";
const RESTRICTED_PROPERTIES = [
  { object: "Math", property: "random", message: "Chance comes from platform/random.ts." },
  { property: "innerHTML", message: "Build elements, so that names stay text." },
];
const MODE_FIELDS = ["daily", "remote"].map((property) => ({
  property,
  message: "Ask the match's mode what you need to know.",
}));
/** The modes, the record's reader, and each mode's own feature and formats. */
const MAY_KNOW_MODES = [
  ...["src/modes/**", "src/terms.ts", "src/features/daily/**", "src/features/by-link/**"],
  ...["src/games/daily*.ts", "src/games/turn-link.ts", "src/storage/days.ts"],
];
const CLASSROOM_LOGIC = [
  "src/classroom/{class-*,wise-pig,roster,saved-classes,results-table}.ts",
  "src/classroom/lab/{lab-setup,findings,notebook,when-to-stop,is-a-one-due,ranking}.ts",
];
const SERVICES = ["localStorage", "sessionStorage", "crypto", "fetch", "Worker"];

/** Holds one layer of docs/architecture.md to the imports and globals that it is allowed. */
function layer(files, { bannedImports, bannedGlobals = [] }) {
  const message = "That crosses the layers in docs/architecture.md.";
  return {
    files,
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `${bannedImports}|/classroom/`, message }] },
      ],
      "no-restricted-syntax": [
        "error",
        ...(bannedGlobals === BROWSER_AND_CLOCK ? [{ selector: READS_THE_DATE, message }] : []),
      ],
      "no-restricted-globals": ["error", ...bannedGlobals.map((name) => ({ name, message }))],
    },
  };
}

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  ts.configs.recommended,
  // The type checker already finds undefined names, and knows the globals.
  { files: ["bin/**", "scripts/**"], rules: { "no-undef": "off" } },
  {
    files: ["src/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-properties": ["error", ...RESTRICTED_PROPERTIES, ...MODE_FIELDS],
    },
  },
  {
    files: MAY_KNOW_MODES,
    rules: { "no-restricted-properties": ["error", ...RESTRICTED_PROPERTIES] },
  },
  layer(["src/*.ts", "src/storage/**", "src/games/**", "src/modes/**", "src/strategy/**"], {
    bannedImports:
      "^(?!\\.|(jsonc-parser|jsep)$)|/(views|platform|kit|computer|features)/|/(ui|open-table|start|main)$",
    bannedGlobals: BROWSER_AND_CLOCK,
  }),
  layer(["src/game.ts"], { bannedImports: ".", bannedGlobals: BROWSER_AND_CLOCK }),
  layer(["src/ui.ts"], {
    bannedImports: "^[^.]|/(platform|kit|features)/|/(open-table|start|main)$",
    bannedGlobals: BROWSER_AND_CLOCK,
  }),
  layer(["src/views/**"], {
    bannedImports: "/(platform|kit|features|storage)/|/(ui|open-table|start|main)$",
    bannedGlobals: SERVICES,
  }),
  layer(["src/platform/**", "src/workers/**"], {
    bannedImports: "/(views|kit|features)/|/(ui|open-table|start|main)$",
  }),
  layer(["src/kit/**", "src/computer/**"], {
    bannedImports: "/features/|/(ui|open-table|start|main)$",
    bannedGlobals: SERVICES,
  }),
  // The first pattern is a step sideways, into another feature.
  layer(["src/features/**"], {
    bannedImports: "^\\.\\./[^.]|/features/|/(ui|open-table|start|main)$",
    bannedGlobals: SERVICES,
  }),
  layer(["src/classroom/**"], {
    bannedImports: "/(features|computer)/|/(ui|open-table|start|table|main)$",
    bannedGlobals: SERVICES,
  }),
  layer(CLASSROOM_LOGIC, {
    bannedImports: "^[^.]|/(views|platform|kit|features)/",
    bannedGlobals: BROWSER_AND_CLOCK,
  }),
  layer(["src/open-table.ts", "src/start.ts"], { bannedImports: "^[^.]|/features/|/main$" }),
  layer(["src/main.ts"], { bannedImports: "^[^.]" }),
  { files: ["src/start.ts"], rules: { "@typescript-eslint/no-use-before-define": "error" } },
);
