"""The app: its server, its HTTP API and its screens."""
