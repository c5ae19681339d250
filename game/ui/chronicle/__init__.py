"""A campaign retold: its journal folded into a story, as Markdown or as one HTML page."""
