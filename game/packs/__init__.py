"""Content: its schema, and the loader and checker of the packs that hold it."""
