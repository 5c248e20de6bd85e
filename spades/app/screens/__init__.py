"""Home, the table and the summary: the screens that gather several features, and the ways between them."""
