import { byId } from "../../views/dom";

/** Delete only asks. The focus goes to the safe answer. */
export function confirmDeletion(onConfirmed: () => void): void {
  function ask(isAsking: boolean, focus: string): void {
    byId("confirm-delete").hidden = !isAsking;
    byId(focus).focus();
  }

  byId("delete").addEventListener("click", () => ask(true, "delete-no"));
  byId("delete-no").addEventListener("click", () => ask(false, "delete"));
  byId("delete-yes").addEventListener("click", () => {
    ask(false, "import");
    onConfirmed();
  });
}
