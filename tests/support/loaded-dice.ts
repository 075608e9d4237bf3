/**
 * Runs in the page, from outside: the faces in `window.loadedDice` come up first, then real ones.
 * It is source text, so that every browser driver can inject it as it is.
 */
export const LOADED_DICE = `
  window.loadedDice = [];
  {
    const realRandom = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) =>
      bytes.length === 1 && loadedDice.length ? bytes.fill(loadedDice.shift() - 1) : realRandom(bytes);
  }
`;
