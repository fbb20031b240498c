// Runs once, in the panel beside the chat: `element`, `props`, `trigger` and `watch` are Gradio's.
let opener = null;

document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest('a[href^="#do/"]');
    if (!link) return;
    event.preventDefault();
    opener = link;
    const href = link.getAttribute("href");
    const view = link.closest(".bubble-wrap");
    if (href === "#do/earlier") view.dataset.fromEnd = view.scrollHeight - view.scrollTop;
    if (href.startsWith("#do/say/")) trigger("submit", { text: decodeURIComponent(href.slice(8)) });
    else trigger("select", { href });
  },
  true,
);

function close() {
  props.value = "";
  opener?.focus();
}

element.addEventListener("click", (event) => event.target.closest(".close") && close());
element.addEventListener("keydown", (event) => event.key === "Escape" && close());
element.addEventListener("submit", (event) => {
  event.preventDefault();
  trigger("apply", { fields: Object.fromEntries(new FormData(event.target)) });
});

watch("value", () => {
  const target = element.querySelector(".target");
  (target ?? element.querySelector("aside"))?.focus({ preventScroll: true });
  if (target) target.scrollIntoView({ block: "center" });
  else element.querySelector("aside")?.scrollTo(0, 0);
});
