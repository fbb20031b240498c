"""From a message, and the turns before it, to the tool calls that answer it."""
