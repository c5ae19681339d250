"""Derelict Delvers: one sheet and Heroism, under four ways of reading the dice."""
