export function print(text: string): void {
  // A reader that stops early, such as `head`, is no failure.
  process.stdout.once('error', () => undefined).write(text);
}

export function printError(text: string): void {
  process.stderr.write(text);
}

export function usesColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}
