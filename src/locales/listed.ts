// Written by scripts/list-languages.mjs.
export const LISTED = ["en", "zh"];
