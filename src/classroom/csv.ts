import Papa from "papaparse";
import { localDate } from "../lib/dates";
import { download } from "../lib/sharing";

/** Without it, Excel takes the file for another encoding, and garbles every accent. */
const BYTE_ORDER_MARK = "\ufeff";

export type Rows = (string | number)[][];

/** The file's name gets today's date. */
export function downloadCsv(name: string, rows: Rows): void {
  download(
    `${name}-${localDate(new Date())}.csv`,
    BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: true }),
    "text/csv",
  );
}
