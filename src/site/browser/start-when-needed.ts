import { bundleIn } from "../bundle-names.ts";
import { loadBundle } from "./bundles.ts";

/** Set by scripts/bundle-browser.mjs. */
declare const LANGUAGE: string;

interface Startable {
  start(element: HTMLElement): unknown;
}

/**
 * Hands each element to the `start` of the bundles that it names: in `data-on-view`, when it comes near the screen or
 * takes the focus; in `data-on-use`, when it is first pointed at or takes the focus.
 */
export function startWhenNeeded(): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) start(target as HTMLElement, "onView");
    },
    { rootMargin: "300px" },
  );
  const isBeingRead = new Promise((resolve) => {
    for (const type of ["scroll", "pointerover", "keydown"]) addEventListener(type, resolve, { once: true });
  });
  for (const element of document.querySelectorAll<HTMLElement>("[data-on-view]")) {
    // A chart is complete without its script, so that waits for a sign of a reader.
    if (element.dataset.onView === "chart") void isBeingRead.then(() => observer.observe(element));
    else observer.observe(element);
    element.addEventListener("focusin", () => start(element, "onView"));
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-on-use]")) {
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, () => start(element, "onUse"));
  }
}

function start(element: HTMLElement, occasion: "onView" | "onUse"): void {
  const names = element.dataset[occasion]?.split(" ") ?? [];
  delete element.dataset[occasion];
  const started = names.map(async (name) => (await loadBundle<Startable>(bundleIn(LANGUAGE, name))).start(element));
  Promise.all(started).catch((error) => {
    turnOff(element.closest("form.live"));
    reportError(error);
  });
}

/** A control without its script would move over numbers that stay as they were. */
function turnOff(panel: HTMLFormElement | null): void {
  if (!panel) return;
  panel.reset();
  panel.toggleAttribute("data-failed", true);
  for (const control of panel.querySelectorAll("input")) control.disabled = true;
  // The reader may still be dragging it.
  addEventListener("pointerup", () => panel.reset(), { once: true });
}
