// The SHA-256 of the guard, by the release that last changed it, oldest first. The bundled guard
// is headed with the last version here. Once a release is out, its line stays as it is for good:
// a change to the guard then takes a new line. `npm run bundle -- guard` prints the hash.
export const GUARD_HASHES: Record<string, string> = {
  '0.2.0': 'f6b202e30792aae933000887f9baeb840d840071f0877815b88112d3cb608306',
};
