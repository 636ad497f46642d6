/** A link to another language leads to the section that is being read, whose id is the same there, and keeps a search. */
export function keepPlaceOnSwitch(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]"))
    link.addEventListener("click", () => {
      link.search = location.search;
      link.hash = document.querySelector<HTMLAnchorElement>(".outline [aria-current]")?.hash ?? location.hash;
    });
}
