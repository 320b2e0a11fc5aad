"""A game as a static site. `host` and `page/` run in the browser, and the rest builds the site."""
