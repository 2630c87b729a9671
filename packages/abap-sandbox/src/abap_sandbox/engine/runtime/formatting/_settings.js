// How numbers and dates look for the user. Without SET COUNTRY these are SAP's defaults for a new user.
import { unsupported } from "../core/errors.js";
import { onRenewal } from "../core/renewal.js";

/** @typedef {{point: string, group: string, date: string}} Settings */

/** @type {Settings} */
export const USER = { point: ",", group: ".", date: "DD.MM.YYYY" };
/** @type {Settings} */
export const RAW = { point: ".", group: "", date: "YYYY-MM-DD" };
/** @type {Record<string, Settings>} */
const COUNTRIES = { "": USER, DE: USER, US: { point: ".", group: ",", date: "MM/DD/YYYY" } };

export const environment = { settings: USER };
onRenewal(() => (environment.settings = USER));

/** @param {string} country */
export function settingsOf(country) {
  return COUNTRIES[country] ?? unsupported(`The formats of the country ${country} are not in the sandbox`);
}

/**
 * @param {string} date as YYYYMMDD, valid or not
 * @param {string} mask
 */
export function formatDate(date, mask) {
  const parts = { YYYY: date.slice(0, 4), YY: date.slice(2, 4), MM: date.slice(4, 6), DD: date.slice(6, 8) };
  return mask.replace(/YYYY|YY|MM|DD/g, (name) => parts[/** @type {"YY"} */ (name)]);
}

/** @param {string} time as HHMMSS, valid or not */
export function formatTime(time) {
  return `${time.slice(0, 2)}:${time.slice(2, 4)}:${time.slice(4, 6)}`;
}
