/** Parses a URL, and refuses one that would lead off this machine. */
export function loopbackUrl(text: string, purpose: string): URL {
  const url = URL.parse(text);
  if (url && /^(localhost|127(\.\d+){3})$/.test(url.hostname)) return url;
  throw new Error(`${purpose} must be a URL on loopback, such as http://127.0.0.1:8080.`);
}
