// The chat fills the screen below the masthead and the status line, however they wrap.
const fitting = new ResizeObserver(() => {
  const top = document.querySelector("#desk")?.getBoundingClientRect().top ?? 0;
  document.body.style.setProperty("--above", `${top + scrollY}px`);
});
fitting.observe(document.body);
fitting.observe(element);
