// Measures and draws the scripts that the game's own fonts lack, in the browser's. It uses no DOM, so
// that a worker can paint them too.
const CHUNK = 8192; // arguments to one call

function penFor(width, height, pixels, isBold) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  pen.font = `${isBold ? 700 : 500} ${pixels}px system-ui, sans-serif`;
  return pen;
}

function measureText(text, pixels, isBold) {
  return Math.ceil(penFor(1, 1, pixels, isBold).measureText(text).width);
}

/** The RGBA bytes, in base 64. */
function drawText(text, pixels, isBold, colour, width, height, baseline) {
  const pen = penFor(width, height, pixels, isBold);
  pen.fillStyle = colour;
  pen.fillText(text, 0, baseline);
  const { data } = pen.getImageData(0, 0, width, height);
  let bytes = "";
  for (let at = 0; at < data.length; at += CHUNK) bytes += String.fromCharCode(...data.subarray(at, at + CHUNK));
  return btoa(bytes);
}

export const lettering = { measureText, drawText };
