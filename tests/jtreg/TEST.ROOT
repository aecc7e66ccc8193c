# Marks the root of a jtreg suite.
