"""What a server runs on: watchers, queues and worker processes."""
