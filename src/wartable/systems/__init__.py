"""The rule systems. Each imports only `core` and `dice`."""
