// A notice about what has just come onto the board, or left it. Only the latest stays.

import { showNotice, withdrawNotice } from "../views/notice";

let latest = "";

export function showNews(message: string, ...extras: Node[]): void {
  withdrawNews();
  latest = message;
  showNotice(message).append(...extras);
}

export function withdrawNews(): void {
  withdrawNotice(latest);
}
