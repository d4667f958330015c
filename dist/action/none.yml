# No limits. The rules that need no policy key still run.
version: 1
