tournament-tournaments-need-an-account = a tournament needs an account; come back with an SSH key, or with a browser that keeps cookies
tournament-tie-breaks = A win is 2 points. Of players who are level, the one with more wins against the others is ahead, and then the one with fewer losses. Anyone who has not played is last.
tournament-waiting-for-the-start = You are in. Your first game comes when the organiser starts it.
tournament-no-entrants = Nobody has joined yet.
