/**
 * Runs in the page: counts the pips in a screenshot, as the dark patches that are wholly surrounded
 * by the die's white. Those of a second face in view would count too.
 */
export async function countPips(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const box = document.querySelector("#die").getBoundingClientRect();
  const scale = picture.width / innerWidth;
  const side = Math.round(1.2 * box.width * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  context.drawImage(
    picture,
    -(box.x - 0.1 * box.width) * scale,
    -(box.y - 0.1 * box.width) * scale,
  );
  const { data } = context.getImageData(0, 0, side, side);
  const dark = new Set([...Array(side * side).keys()].filter((pixel) => data[4 * pixel + 1] < 130));

  function takePatch(start) {
    const patch = [start];
    dark.delete(start);
    for (const pixel of patch)
      for (const next of [pixel - 1, pixel + 1, pixel - side, pixel + side])
        if (dark.delete(next)) patch.push(next);
    return patch;
  }

  const isOnEdge = (pixel) =>
    [pixel % side, Math.floor(pixel / side)].some((at) => at % (side - 1) === 0);
  let pips = 0;
  for (const pixel of dark) {
    const patch = takePatch(pixel);
    if (patch.length > 10 && !patch.some(isOnEdge)) pips++;
  }
  return pips;
}
