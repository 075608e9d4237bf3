// Faults and cautions about entries. They are codes, since the worker that reads has no language.

import { t } from "../../i18n/lab";
import type { Values } from "../../i18n/translate";
import type { Content } from "../../lib/dom";

export interface Reason {
  readonly code: Parameters<typeof t>[0] & `reason-${string}`;
  readonly values?: Values;
}

export interface Remark extends Reason {
  /** None for the text as a whole. */
  readonly line?: { readonly number: number; readonly label: string };
  /** For a line that is left out: one like it that can be read. */
  readonly example?: string;
}

export function describeRemark(remark: Remark): string {
  return remarkParts(remark, String).join("");
}

export function remarkParts(
  { code, values, line, example }: Remark,
  showExample: (example: string) => Content,
): Content[] {
  const reason = t(code, values);
  if (!line) return [reason];
  return example
    ? t.parts("line-left-out", { ...line, reason, example: showExample(example) })
    : t.parts("line-caution", { ...line, reason });
}
