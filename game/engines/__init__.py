"""The resolution engines, and the protocol that lets any of them run a whole campaign."""
