news-it-is-in-the-menu = It is in the menu.
