import { styleText } from 'node:util';
import { printable, textOf, type Line } from './text.ts';

export type Environment = Record<string, string | undefined>;

export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
  rows?: number;
}

const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

/** The one way for text to reach a person. Only this class writes control sequences. */
export class Screen {
  /** Somebody is watching, on a terminal that can redraw. */
  readonly isLive: boolean;
  /** Nothing that is printed goes anywhere. */
  readonly isMute: boolean;
  readonly #stream: Stream;
  readonly #colour: boolean;
  #footerHeight = 0;

  constructor(target: Stream | undefined, env: Environment) {
    const stream: Stream = target ?? { write() {} };
    this.isMute = !target;
    const capable = stream.isTTY === true && env['TERM'] !== 'dumb';
    const forced = !['', '0', 'false'].includes(env['FORCE_COLOR'] ?? '');
    this.#stream = stream;
    this.#colour = !env['NO_COLOR'] && (capable || forced);
    this.isLive = capable && !isCi(env);
  }

  /** A log has no width, and its lines stay whole for grep. */
  get width(): number {
    return this.#stream.isTTY ? this.#stream.columns || 80 : Infinity;
  }

  print(lines: Line[]): void {
    this.#stream.write(this.#eraseFooter() + this.#render(lines));
  }

  /** Lines that stay only until the next output. */
  footer(lines: Line[]): void {
    const shown = lines.slice(0, (this.#stream.rows || 24) - 1);
    this.#stream.write(this.#eraseFooter() + NO_WRAP + this.#render(shown) + WRAP);
    this.#footerHeight = shown.length;
  }

  prompt(question: string): void {
    this.#stream.write(this.#eraseFooter() + printable(question));
  }

  #eraseFooter(): string {
    const height = this.#footerHeight;
    this.#footerHeight = 0;
    return height > 0 ? `\r\x1b[${height}A\x1b[J` : '';
  }

  #render(lines: Line[]): string {
    const pieces = (line: Line): string[] =>
      [line].flat().map((piece) => {
        const text = printable(textOf(piece));
        if (!this.#colour || !text || typeof piece === 'string') return text;
        return styleText(piece.style, text, { validateStream: false });
      });
    return lines.map((line) => `${pieces(line).join('').trimEnd()}\n`).join('');
  }
}

export function isCi(env: Environment): boolean {
  return !['', '0', 'false'].includes(env['CI'] ?? '');
}
