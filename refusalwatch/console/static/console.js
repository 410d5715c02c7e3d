// Keyboard shortcuts, drafts and live refresh. Every page works without them.
"use strict";

const TYPING = "input:not([type=radio]), textarea, select";
const REFRESH_TIMEOUT_MS = 15000;

// An element with data-key answers to that key. Inside a flipped prompt, only its own do.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches(TYPING)) return;
  const key = event.key.toLowerCase();
  const flips = [...document.querySelectorAll(".flip")];
  const flip = event.target.closest(".flip");
  if (flips.length && (key === "j" || key === "k")) {
    flips[flips.indexOf(flip) + (key === "j" ? 1 : -1)]?.focus();
    return;
  }
  const keyed = (flips.length ? flip : document)?.querySelectorAll("[data-key]") ?? [];
  const target = [...keyed].find((element) => element.dataset.key === key);
  // A key held down must not review one refusal after another unseen.
  if (!target || event.repeat) return;
  event.preventDefault();
  if (target.matches(TYPING)) target.focus();
  else target.click();
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  else for (const field of event.target.querySelectorAll("[data-draft]")) drafts?.removeItem(draftKey(field));
  if (event.target.matches("[action='/logout']")) drafts?.clear();
});

// What is typed into a field with data-draft lasts, in this tab, until its own form is sent.
const drafts = (() => {
  try {
    return sessionStorage;
  } catch {
    return null; // the browser forbids storage
  }
})();
const draftKey = (field) => `${location.pathname} ${field.name}`;

function rejectBlank(field) {
  if (field.required) field.setCustomValidity(field.value.trim() ? "" : "This must not be blank.");
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-draft]")) return;
  rejectBlank(target);
  drafts?.setItem(draftKey(target), target.value);
});

for (const field of document.querySelectorAll("[data-draft]")) {
  field.value = drafts?.getItem(draftKey(field)) ?? field.value;
  rejectBlank(field);
  if (drafts?.getItem("focus") === draftKey(field)) field.focus();
}
drafts?.removeItem("focus");

function reload() {
  if (document.activeElement.matches("[data-draft]")) drafts?.setItem("focus", draftKey(document.activeElement));
  location.reload();
}

// The element with data-refresh is fetched again every so many seconds. When the page no longer
// has one of that id, as at the end of a run, the whole page is loaded again.
async function refresh(region) {
  let current = true;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(REFRESH_TIMEOUT_MS) });
    if (response.redirected) return reload();
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById(region.id);
    if (!fresh && !response.ok) throw new Error(response.statusText);
    if (!fresh) return reload();
    const focusable = "a, button";
    const focused = [...region.querySelectorAll(focusable)].indexOf(document.activeElement);
    region.replaceWith(fresh);
    fresh.querySelectorAll(focusable)[focused]?.focus({ preventScroll: true });
  } catch {
    current = false;
  }
  document.getElementById("offline").hidden = current;
  scheduleRefresh();
}

function scheduleRefresh() {
  const region = document.querySelector("[data-refresh]");
  if (region) setTimeout(refresh, region.dataset.refresh * 1000, region);
}

scheduleRefresh();
