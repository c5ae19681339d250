"""The records that a pack may hold.

The string under each field is its description, in the JSON Schema and the reference alike.
"""
