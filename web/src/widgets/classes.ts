/** The names whose values are true, as a `class` attribute. */
export function classes(names: Record<string, unknown>, ...always: string[]): string {
  return [...always, ...Object.keys(names).filter((name) => names[name])].join(" ");
}
