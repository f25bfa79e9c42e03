export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Style is kept apart from text until the moment of writing, so that no text can carry a style of its own. */
export type Piece = string | { text: string; style: Style };
export type Line = Piece | Piece[];

export const styled = (style: Style, text: string): Piece => ({ text, style });
export const bold = (text: string): Piece => styled('bold', text);
export const dim = (text: string): Piece => styled('dim', text);

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out every character that a terminal would obey instead of show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? '    ' : escaped(character)));
}

/** `JSON.stringify` lets some control characters through. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE, (each) => (each === '\n' ? each : escaped(each)));
}

export const textOf = (piece: Piece): string => (typeof piece === 'string' ? piece : piece.text);

export function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

export function truncate(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, Math.max(width - 1, 0))}…` : text;
}

/** Breaks at spaces only, so that a path or a name can still be copied. */
export function wrap(text: string, width: number, indent = ''): string[] {
  return linesOf(text).flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const last = lines.at(-1);
      if (last === undefined || last.length + 1 + word.length > width) lines.push(indent + word);
      else lines[lines.length - 1] = `${last} ${word}`;
    }
    return lines;
  });
}

/** Columns as wide as their content. The last one is cut to fit `width`, as long as enough of it is left. */
export function table(header: string[], rows: Piece[][], width = Infinity, indent = ''): Line[] {
  const all = [header.map(dim), ...rows];
  const widths = header.map((_, at) => all.reduce((widest, row) => Math.max(widest, textOf(row[at] ?? '').length), 0));
  const room = widths.slice(0, -1).reduce((left, each) => left - each - 2, width - indent.length);
  return all.map((row) => [
    indent,
    ...row.flatMap((cell, at): Piece[] => {
      if (at < header.length - 1) return [cell, ' '.repeat((widths[at] ?? 0) + 2 - textOf(cell).length)];
      return [typeof cell === 'string' ? truncate(cell, Math.max(room, 12)) : cell];
    }),
  ]);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Blocks that have something to say, with an empty line before each. */
export function paragraphs(...blocks: Line[][]): Line[] {
  return blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : []));
}
