"""The API of leagues. Like the pages, each route checks who is asking and calls a write."""
