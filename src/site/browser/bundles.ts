declare global {
  /** The exports of each bundle that has run, by the name of its file in entries/. */
  var evalbookBundles: Record<string, unknown>;
}

/** Every bundle lies in assets/. A script can learn its own address only while it first runs. */
const OWN_ADDRESS = (document.currentScript as HTMLScriptElement).src;

/** The address of a file, from assets/. */
export function assetAddress(path: string): string {
  return new URL(path, OWN_ADDRESS).href;
}

/** Fetches a bundle, once for the whole page, and gives its exports. */
export function loadBundle<Exports>(name: string): Promise<Exports> {
  if (globalThis.evalbookBundles[name]) return Promise.resolve(globalThis.evalbookBundles[name] as Exports);
  const src = assetAddress(`${name}.js`);
  const script =
    [...document.scripts].find((other) => other.src === src) ??
    document.head.appendChild(Object.assign(document.createElement("script"), { src }));
  return new Promise((resolve, reject) => {
    script.addEventListener("load", () => resolve(globalThis.evalbookBundles[name] as Exports));
    script.addEventListener("error", () => {
      // So that the next call tries again.
      script.remove();
      reject(new Error(`${src} could not be loaded.`));
    });
  });
}
