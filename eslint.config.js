import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** The entries of src. Each may import only from those before it. */
const LAYERS = [
  "game",
  "house-rules",
  "lib",
  "i18n",
  "match",
  "strategy",
  "storage",
  "views",
  "ui",
  "features",
  "classroom",
  "main",
];

const BROWSER_AND_CLOCK = [
  ...["window", "self", "globalThis", "document", "navigator", "location", "fetch", "crypto"],
  ...["localStorage", "sessionStorage", "matchMedia", "Worker"],
  ...["performance", "setTimeout", "setInterval", "requestAnimationFrame"],
];
const READS_THE_DATE =
  "NewExpression[callee.name=Date][arguments.length=0], MemberExpression[object.name=Date][property.name=now]";
const PURE_LOGIC = [
  "src/{game,house-rules,ui}.ts",
  "src/{match,strategy}/**",
  "src/classroom/{class-*,wise-pig,roster,saved-classes,results-table}.ts",
  "src/classroom/lab/{findings,notebook,when-to-stop,is-a-one-due,ranking}.ts",
];

const RESTRICTED_PROPERTIES = [
  { object: "Math", property: "random", message: "Chance comes from lib/random.ts." },
  { property: "innerHTML", message: "Build elements, so that names stay text." },
];
const MODE_FIELDS = ["daily", "friendSeat"].map((property) => ({
  property,
  message: "Ask the match's mode what you need to know.",
}));
const MAY_KNOW_MODES = ["src/match/modes.ts", "src/storage/**", "src/features/{daily,by-link}/**"];

/** Refuses a static import or an import() whose path matches a pattern. */
function refuseImports(pattern, message) {
  const source = `[source.value=/${pattern.replaceAll("/", "\\u002F")}/]`;
  return {
    selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)${source}`,
    message,
  };
}

function importRulesOf(layer) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const refused = layer === "classroom" ? [...later, "features"] : later;
  // A folder's own views/ is no layer, so only a path that starts at src counts.
  const fromSrc = ["game", "house-rules", "ui"].includes(layer) ? "\\./" : "(\\.\\./)+";
  return [
    refuseImports(
      `^${fromSrc}(${refused.join("|")})(/|$)`,
      `${layer} may not import that: see docs/architecture.md.`,
    ),
    ...(layer === "features"
      ? [
          refuseImports(
            `^\\.\\./(?!(${LAYERS.join("|")})/)[^./]+/`,
            "Import another feature by its index.ts.",
          ),
        ]
      : []),
  ];
}

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ["src/**"], rules: { curly: ["error", "multi-line"] } },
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
  LAYERS.slice(0, -1).flatMap((layer) => {
    const files = [`src/${layer}.ts`, `src/${layer}/**`];
    const rules = importRulesOf(layer);
    const clock = { selector: READS_THE_DATE, message: "The time is handed in." };
    return [
      { files, rules: { "no-restricted-syntax": ["error", ...rules] } },
      {
        files: PURE_LOGIC.flatMap((pure) => files.map((own) => [own, pure])),
        ignores: ["**/*.worker.ts"],
        rules: {
          "no-restricted-syntax": ["error", ...rules, clock],
          "no-restricted-globals": ["error", ...BROWSER_AND_CLOCK],
        },
      },
    ];
  }),
);
