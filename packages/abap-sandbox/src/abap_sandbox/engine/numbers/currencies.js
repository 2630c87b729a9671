/** The currencies that do not have two decimals, as SAP delivers them in TCURX. */
export const CURRENCIES_BY_DECIMALS = new Map([
  [0, "BIF CLP COP DJF GNF HUF IDR ISK JPY KMF KRW PYG RWF TWD UGX VND VUV XAF XOF XPF".split(" ")],
  [3, "BHD IQD JOD KWD LYD OMR TND".split(" ")],
]);

/** @param {string} currency */
export function decimalsOfCurrency(currency) {
  return [...CURRENCIES_BY_DECIMALS].find(([, codes]) => codes.includes(currency))?.[0] ?? 2;
}
