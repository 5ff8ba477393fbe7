post-leave-by-post = Nobody else is looking for this game. You can place your fleet now, and leave the game by post for whoever comes next. It is rated.
