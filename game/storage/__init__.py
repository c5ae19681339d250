"""Campaigns on disk: one SQLite file each, with its lock, backups and exports."""
