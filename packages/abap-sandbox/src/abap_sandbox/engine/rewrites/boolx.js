// abaplint takes no logical expression as an argument, apart from that of boolc and xsdbool.

const LITERAL_OR_CALL = /'[^'\n]*'|`[^`\n]*`|(\bboolx\(\s+bool\s+=\s)([^.]+?)(\sbit\s+=\s)/gi;

/** @param {string} text */
export function rewrite(text) {
  return text.replace(LITERAL_OR_CALL, (all, start, condition, end) =>
    start ? `${start}xsdbool( ${condition} )${end}` : all,
  );
}
