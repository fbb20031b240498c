"""What students touch: the page, the commands, the agent and the router."""
