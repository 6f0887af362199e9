"""The judge's desk: right answers, and the search for a board that breaks a program."""
