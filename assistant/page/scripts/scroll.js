() => setTimeout(() => {
  const asked = [...document.querySelectorAll("#log .user-row")].at(-1);
  const view = asked?.closest(".bubble-wrap");
  if (!view) return;
  if (view.dataset.fromEnd) {
    // Earlier turns came in above, and the reader keeps their place.
    view.scrollTop = view.scrollHeight - view.dataset.fromEnd;
    delete view.dataset.fromEnd;
  } else {
    // A reply's short answer is at its top, so the chat scrolls there and not to its end.
    view.scrollBy(0, asked.getBoundingClientRect().bottom - view.getBoundingClientRect().top - 70);
  }
}, 80)
