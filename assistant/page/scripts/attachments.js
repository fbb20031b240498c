(message) => {
  // Gradio shows an attached file as a bare icon. The style sheet prints this label beside it.
  document.querySelectorAll("#message .thumbnail-wrapper").forEach((icon, place) => {
    icon.ariaLabel = message?.files[place]?.orig_name ?? "";
  });
}
