// The switches and options that this browser remembers.

import { keep } from './credentials.js';

const KEY = 'last-stick';

export const preferences = {
  sound: true,
  haptics: true,
  facing: false,
  /** @type {Record<string, string>} */
  options: {},
};

export function loadPreferences() {
  // A phone is laid flat between two players, and a monitor is not.
  preferences.facing = matchMedia('(pointer: coarse)').matches;
  // A browser may refuse storage to a framed page. The preferences then last as long as its tab.
  Object.assign(preferences, history.state?.preferences);
  try {
    Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch (error) {
    console.info('The preferences could not be read.', error);
  }
}

/** @param {Partial<typeof preferences>} change */
export function prefer(change) {
  Object.assign(preferences, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch (error) {
    console.info('The preferences could not be saved.', error);
    keep({ preferences });
  }
}
