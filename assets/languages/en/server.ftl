server-needs-a-key = rated games need an account; come back with an SSH key or a browser that keeps cookies, or meet in a room
server-no-leaders = Nobody is on this board yet.
server-recovery-code-use = Keep this code somewhere safe. It lets you back into your account from any browser, or with ssh HOST link CODE.
server-deleting-an-account = Your name, keys, ratings, games and settings leave this server for good.
server-no-results = No game has been won yet.
