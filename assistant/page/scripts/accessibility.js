// Mends Gradio's own markup where axe-core finds serious faults.
const MENDS = [
  ['#log [role="list"]', "role", "group"],
  ["#log .thought-group .title :is(button, a)", "inert", ""],
  [".overflow-menu > button", "aria-label", "More tabs"],
];

new MutationObserver(() => {
  for (const [selector, attribute, value] of MENDS) {
    document.querySelectorAll(selector).forEach((found) => found.setAttribute(attribute, value));
  }
}).observe(document.body, { childList: true, subtree: true });
