import { addSheet } from "../../kit/sheet";
import markup from "./rules.html?raw";
import styles from "./rules.scss?inline";

export function start(): () => void {
  const dialog = addSheet({ name: "rules", title: "How to play", markup, styles });
  return () => dialog.showModal();
}
