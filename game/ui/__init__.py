"""The full screen, plain text and JSON, over one command parser and one set of views."""
