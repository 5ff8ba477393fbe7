room-send-link = Send this link to your friend:
room-link-is-local = It works only on the server's own machine, until that is started with --lan or --public-url.
room-invitation-stays = You can leave meanwhile. You will be told when they come.
room-invitation-cancelled = Your invitation is cancelled.
room-no-invitation = Your invitation is no longer open.
