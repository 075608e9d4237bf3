import Papa from "papaparse";
import { download } from "../platform/sharing";

/** Without it, Excel takes the file for another encoding, and garbles every accent. */
const BYTE_ORDER_MARK = "\ufeff";

export type Rows = (string | number)[][];

export function downloadCsv(name: string, rows: Rows): void {
  download(
    `${name}.csv`,
    BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: true }),
    "text/csv",
  );
}
