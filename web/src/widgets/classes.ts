/** The names whose values are true, as a `class` attribute. */
export function classes(names: Record<string, unknown>, ...always: string[]): string {
  return [...always, ...Object.keys(names).filter((name) => names[name])].join(" ");
}

export function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}
