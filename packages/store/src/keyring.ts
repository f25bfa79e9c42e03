import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from 'node:crypto';
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { parseJson } from '@slipway/contract';

export class InvalidKey extends Error {
  override readonly name = 'InvalidKey';
}

export const FORMAT_VERSION = 1;

/** A sealed record: the marker, the format version, a compression flag, the key id, the nonce, the text, the tag. */
const MARKER = 0xff;
const KEY_ID = 3;
const NONCE = 7;
const TEXT = 19;
const TAG_BYTES = 16;

const COMPRESS_FROM_BYTES = 16_384;
const CHUNKS = { chunkSize: 256 * 1024 };
const FASTEST = { ...CHUNKS, params: { [constants.ZSTD_c_compressionLevel]: 1 } };
const MIN_SECRET_LENGTH = 32;

/** Encrypts records with the first of its keys, and opens them with whichever one they name. */
export class Keyring {
  readonly #keys = new Map<number, Buffer>();
  readonly #currentId: number;

  constructor(secrets: string[]) {
    if (secrets.length === 0 || secrets.some(({ length }) => length < MIN_SECRET_LENGTH)) {
      throw new InvalidKey(
        `each key needs at least ${MIN_SECRET_LENGTH} characters; "openssl rand -base64 32" makes one`,
      );
    }
    for (const secret of secrets) {
      const key = Buffer.from(hkdfSync('sha256', secret, '', 'slipway records', 32));
      this.#keys.set(hash('sha256', key, 'buffer').readUInt32BE(), key);
    }
    [this.#currentId = 0] = this.#keys.keys();
  }

  seal(value: unknown): Buffer {
    const text = Buffer.from(JSON.stringify(value));
    const compressed = text.length >= COMPRESS_FROM_BYTES;
    return this.#encrypt(compressed ? zstdCompressSync(text, FASTEST) : text, Number(compressed));
  }

  open<T>(record: Buffer): T;
  open<T>(record: Buffer | null | undefined): T | undefined;
  open<T>(record: Buffer | null | undefined): T | undefined {
    if (!record) return undefined;
    const text = this.#decrypt(record);
    return parseJson((record[2] ? zstdDecompressSync(text, CHUNKS) : text).toString()) as T;
  }

  /** The record under the current key, or undefined if it is under that already or is no sealed record. */
  reseal(record: Buffer): Buffer | undefined {
    if (!isSealed(record) || record.readUInt32BE(KEY_ID) === this.#currentId) return undefined;
    return this.#encrypt(this.#decrypt(record), record[2] ?? 0);
  }

  #encrypt(text: Buffer, flag: number): Buffer {
    const header = randomBytes(TEXT);
    header.set([MARKER, FORMAT_VERSION, flag]);
    header.writeUInt32BE(this.#currentId, KEY_ID);
    const cipher = createCipheriv('aes-256-gcm', this.#key(header), header.subarray(NONCE)).setAAD(header);
    return Buffer.concat([header, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
  }

  #decrypt(record: Buffer): Buffer {
    if (record[1] !== FORMAT_VERSION) throw new Error(`A stored record has format ${record[1]}, from a newer Slipway`);
    const header = record.subarray(0, TEXT);
    const decipher = createDecipheriv('aes-256-gcm', this.#key(header), header.subarray(NONCE));
    decipher.setAAD(header).setAuthTag(record.subarray(-TAG_BYTES));
    const text = decipher.update(record.subarray(TEXT, -TAG_BYTES));
    decipher.final();
    return text;
  }

  #key(header: Buffer): Buffer {
    const key = this.#keys.get(header.readUInt32BE(KEY_ID));
    if (!key) throw new InvalidKey('the data in Redis was encrypted with a key that is not among those given');
    return key;
  }
}

/** No text starts with the marker, which is not valid UTF-8. */
export function isSealed(record: Buffer): boolean {
  return record[0] === MARKER;
}
