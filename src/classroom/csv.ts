import Papa from "papaparse";
import { localDate } from "../lib/dates";
import { download } from "../lib/sharing";

/** Without it, Excel takes the file for another encoding, and garbles every accent. */
const BYTE_ORDER_MARK = "\ufeff";

export type Rows = (string | number)[][];

/** In a region with a decimal comma, a spreadsheet expects semicolons between the cells. */
export function downloadCsv(name: string, rows: Rows, date = localDate(new Date())): void {
  const hasDecimalComma = (0.5).toLocaleString(navigator.language).includes(",");
  const localise = (cell: string | number): string | number =>
    hasDecimalComma && typeof cell === "number" ? String(cell).replace(".", ",") : cell;
  const text = Papa.unparse(
    rows.map((row) => row.map(localise)),
    { delimiter: hasDecimalComma ? ";" : ",", escapeFormulae: true },
  );
  download(`${name}-${date}.csv`, BYTE_ORDER_MARK + text, "text/csv");
}
