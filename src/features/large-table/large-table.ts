import { addStyles } from "../../kit/styles";
import styles from "./large-table.scss?inline";

export function start(): void {
  addStyles(styles);
}
