// The browser may refuse storage, or have no more room.

const PREFIX = "dustcheck:";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Whether it was kept. Null forgets. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that has it. */
export function keysAfter(start: string): string[] {
  try {
    const whole = PREFIX + start;
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(whole) ? key.slice(whole.length) : []));
  } catch {
    return [];
  }
}
