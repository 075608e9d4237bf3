import { byId, element, setAttributes, setContent } from "../views/dom";
import { addStyles } from "./styles";
import styles from "./tag.scss?inline";

addStyles(styles);

/** A label at the top of the board, which names a special game. Empty text hides it. */
export function createTag(): (text: string) => void {
  const tag = element("p", { class: "tag", hidden: "" });
  byId("target-note").before(tag);
  return (text) => {
    setContent(tag, text);
    setAttributes(tag, { hidden: !text });
  };
}
