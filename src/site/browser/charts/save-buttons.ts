const FORMATS = { svg: "SVG", spec: "Vega-Lite" };

/** They work only with a script, so a script adds them. entries/chart.ts makes them save. */
export function addSaveButtons(chart: Element): void {
  const buttons = Object.entries(FORMATS).map(([value, name]) =>
    Object.assign(document.createElement("button"), {
      type: "button",
      value,
      textContent: name,
      ariaLabel: `Save as ${name}: ${chart.ariaLabel}`,
    }),
  );
  const row = Object.assign(document.createElement("div"), { className: "chart-files" });
  row.append(...buttons);
  chart.after(row);
}
