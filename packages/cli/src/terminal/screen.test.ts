import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Screen } from './screen.ts';
import { bold, printableJson } from './text.ts';

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'\x1b\x07\r\n\x9b\x7f\u202e'.split('')),
  ),
});

function written(env, line) {
  let text = '';
  new Screen({ isTTY: true, write: (more) => (text += more) }, env).print([line]);
  return text;
}

test('no text reaches the terminal as a control character, and JSON still means the same', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(written({ NO_COLOR: '1' }, [text, bold(text)]).slice(0, -1)).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(printableJson(text)).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
    }),
    { seed: 1 },
  );
});

test('a terminal gets colour, unless it is dumb', () => {
  expect([written({}, bold('a')), written({ TERM: 'dumb' }, bold('a'))]).toEqual(['\x1b[1ma\x1b[22m\n', 'a\n']);
});
