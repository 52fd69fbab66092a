// The page's two ways to tell the user something.
import { signal } from "@preact/signals";

/** In the status line, until the next action. */
export const notice = signal("");

export interface Alert {
  text: string;
  offer?: { label: string; accept: () => void };
}

/** Above the panels, until it is closed or another program is opened. */
export const alert = signal<Alert | undefined>(undefined);

/** What the user asked for cannot be done, and the message says why. */
export class Refusal extends Error {}
