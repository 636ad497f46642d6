import { followOutline } from "../follow-outline.ts";
import { openSectionsWhenNeeded } from "../open-sections.ts";
import { startWhenNeeded } from "../start-when-needed.ts";
import { keepPlaceOnSwitch } from "../switch-language.ts";

// In a host site's page every embedded component links this script.
if (!document.documentElement.hasAttribute("data-scripted")) {
  document.documentElement.toggleAttribute("data-scripted");
  startWhenNeeded();
  if (document.body.classList.contains("evalbook-page")) {
    followOutline();
    keepPlaceOnSwitch();
    addEventListener("keydown", searchOnSlash);
    openSectionsWhenNeeded();
  }
}

function searchOnSlash(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input:not([type=range]), textarea, select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(".search input")?.focus();
}
