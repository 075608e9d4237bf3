// Keeps a class game's scores as a teacher would on paper, with none of the page's code.

/** `actions` are throws such as [3, 4], a pupil's number for a tap, and "next". */
export function refereeOf(
  { game, losingFace, rounds, hasSafeStart, hasWisePig },
  pupils,
  wiseSits,
) {
  const players = [...Array(pupils + Number(hasWisePig)).keys()];
  const sheet = {
    round: 0,
    total: 0,
    phase: "ready",
    rows: players.map(() => [0]),
    sitting: [],
    mayStand: [],
  };
  const isStanding = (player) => !sheet.sitting.includes(player);
  const scoreOf = (player) => sheet.rows[player].reduce((sum, points) => sum + points);
  const endRound = () => (sheet.phase = sheet.round === rounds - 1 ? "over" : "round-over");

  function sit(player) {
    sheet.sitting.push(player);
    sheet.rows[player][sheet.round] = sheet.total;
  }

  function askWisePig() {
    if (!hasWisePig || sheet.total === 0 || !isStanding(pupils)) return;
    if (wiseSits({ round: sheet.round, banked: scoreOf(pupils), total: sheet.total })) sit(pupils);
  }

  function endIfNobodyStands() {
    if (!players.slice(0, pupils).some(isStanding)) askWisePig();
    if (!players.some(isStanding)) endRound();
  }

  function throwDice(faces) {
    const bad = faces.filter((face) => face === (game === "skunk" ? 1 : losingFace)).length;
    if (bad && hasSafeStart && sheet.total === 0) return;
    askWisePig();
    sheet.mayStand = [];
    if (bad === 2) for (const player of players.filter(isStanding)) sheet.rows[player].fill(0);
    if (bad) return endRound();
    for (const face of faces) sheet.total += face;
    endIfNobodyStands();
  }

  function tap(pupil) {
    if (sheet.total > 0 && isStanding(pupil)) {
      sit(pupil);
      sheet.mayStand.push(pupil);
      endIfNobodyStands();
    } else if (sheet.mayStand.includes(pupil)) {
      for (const list of [sheet.sitting, sheet.mayStand]) list.splice(list.indexOf(pupil), 1);
      sheet.rows[pupil][sheet.round] = 0;
    }
  }

  function act(action) {
    if (action === "next" && sheet.phase === "round-over") {
      Object.assign(sheet, {
        round: sheet.round + 1,
        total: 0,
        phase: "ready",
        sitting: [],
        mayStand: [],
      });
      for (const row of sheet.rows) row.push(0);
    } else if (action !== "next" && sheet.phase === "ready")
      (Array.isArray(action) ? throwDice : tap)(action);
  }

  return { sheet, act, scores: () => players.map(scoreOf) };
}
