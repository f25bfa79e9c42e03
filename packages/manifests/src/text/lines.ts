/** Gives the line, from 1, of an offset. It moves on from the last answer, so asking in order takes one pass. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let start = 0;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; offset < start; line--) {
      end = start - 1;
      start = end === 0 ? 0 : text.lastIndexOf('\n', end - 1) + 1;
    }
    for (; end !== -1 && end < offset; line++) {
      start = end + 1;
      end = text.indexOf('\n', start);
    }
    return line;
  };
}
