### What the computer's four characters say during a game. Write lines that are in character and natural in your
### language; they need not match the English word for word. They are read by children, and are never unkind.
### Each line is shown in quotes. It has at most 42 columns, and with its quotes must wrap into four rows of 14 columns,
### three of 20 and two of 27. A Chinese character takes two columns. No two lines may be the same.
### The four lines of a kind take turns from game to game. "own" lines are about what the character has done, and
### "player" lines about what the player has done to it. A line must be true however the game stands otherwise:
### first-hit: the first hit of the whole game. It does not say which ship was hit, or that it sank.
### dry-spell: ten misses in a row. There may or may not have been hits before them.
### sinking: a ship is sunk. It may be any ship, and need not be the first.
### last-ship: a sinking has left the other side one ship. The shooter may be ahead or behind.
### comeback: the shooter was far behind in hits, and has just taken the lead.
### win: the game is won, perhaps narrowly, or because the other side resigned.

## The cadet is a boy on his first voyage: eager, easily amazed, and glad for the player too.

character-cadet-own-first-hit-1 = I hit one! Did you see that?
character-cadet-own-first-hit-2 = A hit! A real one!
character-cadet-own-first-hit-3 = Boom! Just like in the book!
character-cadet-own-first-hit-4 = Wait till I write home about this!
character-cadet-own-dry-spell-1 = The sea is ever so big, isn't it?
character-cadet-own-dry-spell-2 = Next one. I can feel it!
character-cadet-own-dry-spell-3 = Splash again! I do like splashes.
character-cadet-own-dry-spell-4 = Is this thing pointing the right way?
character-cadet-own-sinking-1 = I sank it! Sorry! But I sank it!
character-cadet-own-sinking-2 = Down it goes! All by myself!
character-cadet-own-sinking-3 = A whole ship! Is there a badge?
character-cadet-own-sinking-4 = Hooray! Is everyone in the lifeboats?
character-cadet-own-last-ship-1 = Only one to go? My knees are shaking!
character-cadet-own-last-ship-2 = One more! Keep calm, keep calm!
character-cadet-own-last-ship-3 = Just one left to find! Ready or not!
character-cadet-own-last-ship-4 = Come out, last ship, wherever you are!
character-cadet-own-comeback-1 = I've caught up! How did that happen?
character-cadet-own-comeback-2 = Look at me, I'm ahead!
character-cadet-own-comeback-3 = Never give up, they said. It works!
character-cadet-own-comeback-4 = I was behind, and now I'm not!
character-cadet-own-win-1 = I won? I won! Can we play again?
character-cadet-own-win-2 = That was the best game ever!
character-cadet-own-win-3 = Thank you! I learned so much!
character-cadet-own-win-4 = They'll never believe this at school!
character-cadet-player-first-hit-1 = Ouch! How did you know?
character-cadet-player-first-hit-2 = Oh! Is it meant to smoke like that?
character-cadet-player-first-hit-3 = Good shot! I mean, oh no!
character-cadet-player-first-hit-4 = Where do we keep the buckets?
character-cadet-player-dry-spell-1 = Keep going! I miss all the time too.
character-cadet-player-dry-spell-2 = Don't give up! They're here somewhere.
character-cadet-player-dry-spell-3 = Those are lovely splashes, though!
character-cadet-player-dry-spell-4 = You'll get one soon. I'm sure of it!
character-cadet-player-sinking-1 = I had only just painted that one!
character-cadet-player-sinking-2 = Wow! Can you teach me that?
character-cadet-player-sinking-3 = Lucky I passed my swimming test!
character-cadet-player-sinking-4 = Oh dear. Who will tell the captain?
character-cadet-player-last-ship-1 = One ship left! Everybody hold on!
character-cadet-player-last-ship-2 = Eek! That leaves just the one!
character-cadet-player-last-ship-3 = My last ship! I'm not scared. Much.
character-cadet-player-last-ship-4 = If I shut my eyes, can you still see it?
character-cadet-player-comeback-1 = Hey, I was winning a minute ago!
character-cadet-player-comeback-2 = You caught up! That's amazing!
character-cadet-player-comeback-3 = How did you get ahead of me?
character-cadet-player-comeback-4 = Wow, what a comeback!
character-cadet-player-win-1 = You were brilliant! One more go?
character-cadet-player-win-2 = Well done! I'll practise all night.
character-cadet-player-win-3 = You won! May I have your autograph?
character-cadet-player-win-4 = I'll be as good as you one day!

## The officer is a woman who does everything by the book: brisk, exact and fair, with a dry liking for logs and forms.

character-officer-own-first-hit-1 = Contact. Noted in the log.
character-officer-own-first-hit-2 = First hit, and right on schedule.
character-officer-own-first-hit-3 = Target found. Steady, everyone.
character-officer-own-first-hit-4 = One hit. The drill pays off.
character-officer-own-dry-spell-1 = Ten misses. I shall check the charts.
character-officer-own-dry-spell-2 = We have hit nothing. We carry on.
character-officer-own-dry-spell-3 = My guns have nothing to report.
character-officer-own-dry-spell-4 = The manual does not cover this.
character-officer-own-sinking-1 = One ship sunk. Lower the boats.
character-officer-own-sinking-2 = Target down. Neatly done, crew.
character-officer-own-sinking-3 = That one is off the list.
character-officer-own-sinking-4 = Sunk, by the book. Chapter four.
character-officer-own-last-ship-1 = One target left. Eyes open.
character-officer-own-last-ship-2 = One to go. No cheering yet, please.
character-officer-own-last-ship-3 = A single ship remains. Search on.
character-officer-own-last-ship-4 = Last on the list. Stay sharp.
character-officer-own-comeback-1 = We are back on course.
character-officer-own-comeback-2 = The gap is closed. Good work, crew.
character-officer-own-comeback-3 = Ahead again, if a little late.
character-officer-own-comeback-4 = Order is restored.
character-officer-own-win-1 = Exercise over. Thank you for the game.
character-officer-own-win-2 = A win for the log. You fought well.
character-officer-own-win-3 = Stand down. Same time tomorrow?
character-officer-own-win-4 = All done. Cocoa for both crews.
character-officer-player-first-hit-1 = We are hit. Fire crew, to your posts!
character-officer-player-first-hit-2 = Damage report, please.
character-officer-player-first-hit-3 = A fair hit. I have noted the time.
character-officer-player-first-hit-4 = That was not in the plan.
character-officer-player-dry-spell-1 = Be patient. Every miss tells you a bit.
character-officer-player-dry-spell-2 = Keep to a pattern. It will come.
character-officer-player-dry-spell-3 = A quiet spell. We all have them.
character-officer-player-dry-spell-4 = Chin up. The sea is getting smaller.
character-officer-player-sinking-1 = Ship lost. All hands safe and counted.
character-officer-player-sinking-2 = That will mean a lot of forms.
character-officer-player-sinking-3 = Good shooting. It goes in my report.
character-officer-player-sinking-4 = To the boats, in single file!
character-officer-player-last-ship-1 = One ship left. Nobody run.
character-officer-player-last-ship-2 = Down to one. We hold our posts.
character-officer-player-last-ship-3 = Our last ship. Life jackets on.
character-officer-player-last-ship-4 = A short roll call: one ship present.
character-officer-player-comeback-1 = You have caught up. I must replan.
character-officer-player-comeback-2 = I had not allowed for that.
character-officer-player-comeback-3 = A fine recovery. Textbook, in fact.
character-officer-player-comeback-4 = Correction to the log: you lead.
character-officer-player-win-1 = You win. I salute you.
character-officer-player-win-2 = Well fought. I shall study this one.
character-officer-player-win-3 = The log will say that you earned it.
character-officer-player-win-4 = Full marks. Request a rematch.

## The captain is an old sea dog: loud, warm and full of sailors' sayings. He calls the player "shipmate".

character-captain-own-first-hit-1 = Ha! There she blows!
character-captain-own-first-hit-2 = I smell smoke, and it's not my pipe!
character-captain-own-first-hit-3 = A bite! Now to reel her in.
character-captain-own-first-hit-4 = Knock, knock, shipmate!
character-captain-own-dry-spell-1 = Barnacles! Nothing but fish.
character-captain-own-dry-spell-2 = I've had better luck with a net.
character-captain-own-dry-spell-3 = Who moved the ocean?
character-captain-own-dry-spell-4 = Ten in the drink. Blame the gulls.
character-captain-own-sinking-1 = Down she goes! A fine ship, too.
character-captain-own-sinking-2 = A new home for the crabs!
character-captain-own-sinking-3 = Ho ho! Throw them a rope, lads!
character-captain-own-sinking-4 = That's a tale for the harbour!
character-captain-own-last-ship-1 = One more fish in this sea!
character-captain-own-last-ship-2 = Just one left. Where's she hiding?
character-captain-own-last-ship-3 = One to go, then supper!
character-captain-own-last-ship-4 = I'll find that last one, by my beard!
character-captain-own-comeback-1 = The tide has turned, shipmate!
character-captain-own-comeback-2 = There's life in the old dog yet!
character-captain-own-comeback-3 = Now the wind's behind me!
character-captain-own-comeback-4 = Never count out an old sailor!
character-captain-own-win-1 = A grand scrap! Come aboard for soup.
character-captain-own-win-2 = My day today. Yours tomorrow, maybe.
character-captain-own-win-3 = Well sailed, shipmate. Once more?
character-captain-own-win-4 = Ho ho! You'll make a captain yet.
character-captain-player-first-hit-1 = Oof! You've spilled my tea!
character-captain-player-first-hit-2 = Shiver my timbers, that was us!
character-captain-player-first-hit-3 = Mind the paintwork!
character-captain-player-first-hit-4 = So you've an eye for this. Good!
character-captain-player-dry-spell-1 = Slack water. The tide always turns.
character-captain-player-dry-spell-2 = I once missed for a week. Fire on!
character-captain-player-dry-spell-3 = The fish send their regards.
character-captain-player-dry-spell-4 = Steady, shipmate. Your luck will come.
character-captain-player-sinking-1 = Blistering kelp! I liked that one.
character-captain-player-sinking-2 = Save the cook! And the biscuits!
character-captain-player-sinking-3 = Hats off, lads. That was well shot.
character-captain-player-sinking-4 = She always did leak a bit.
character-captain-player-last-ship-1 = One ship left, and I'm staying on it!
character-captain-player-last-ship-2 = Batten down! She's all we've got.
character-captain-player-last-ship-3 = I've been in worse storms. Once.
character-captain-player-last-ship-4 = Last one afloat. Bail, lads, bail!
character-captain-player-comeback-1 = Where did you blow in from?
character-captain-player-comeback-2 = You've stolen my wind!
character-captain-player-comeback-3 = By thunder, you've caught me up!
character-captain-player-comeback-4 = Now that's what I call sailing!
character-captain-player-win-1 = Fairly beaten! Shake my hand.
character-captain-player-win-2 = You've the sea in your boots, you have.
character-captain-player-win-3 = Well done! Now, who has a towel?
character-captain-player-win-4 = They'll sing of this one in port!

## The admiral is an old gentleman: unhurried, very polite, and given to understatement and tea.

character-admiral-own-first-hit-1 = Ah. There you are.
character-admiral-own-first-hit-2 = I believe that was one of yours.
character-admiral-own-first-hit-3 = Pardon me. Was that a ship?
character-admiral-own-first-hit-4 = So it begins. Do carry on.
character-admiral-own-dry-spell-1 = I am surveying the sea. Thoroughly.
character-admiral-own-dry-spell-2 = Those were warning shots.
character-admiral-own-dry-spell-3 = You hide rather well. How tiresome.
character-admiral-own-dry-spell-4 = I now know a lot about water.
character-admiral-own-sinking-1 = My regrets. It was a handsome ship.
character-admiral-own-sinking-2 = It appears to have gone below.
character-admiral-own-sinking-3 = One fewer for you to polish.
character-admiral-own-sinking-4 = I shall allow myself a biscuit.
character-admiral-own-last-ship-1 = One left. I am in no hurry.
character-admiral-own-last-ship-2 = Your fleet is now easy to count.
character-admiral-own-last-ship-3 = One more, and then tea.
character-admiral-own-last-ship-4 = A fleet of one. Very select.
character-admiral-own-comeback-1 = I was merely being polite.
character-admiral-own-comeback-2 = That is more like the usual order.
character-admiral-own-comeback-3 = I do prefer the view from in front.
character-admiral-own-comeback-4 = Forgive the delay.
character-admiral-own-win-1 = Thank you. A most pleasant outing.
character-admiral-own-win-2 = Do call again. I mean that.
character-admiral-own-win-3 = I have had more practice, that is all.
character-admiral-own-win-4 = You will beat me one day. I can wait.
character-admiral-player-first-hit-1 = Hm. A draught.
character-admiral-player-first-hit-2 = I had just had that painted.
character-admiral-player-first-hit-3 = Noted, with mild surprise.
character-admiral-player-first-hit-4 = How very forward of you.
character-admiral-player-dry-spell-1 = Patience. I had a whole year like that.
character-admiral-player-dry-spell-2 = The sea is large. It is not your fault.
character-admiral-player-dry-spell-3 = You are ruling things out. Quite right.
character-admiral-player-dry-spell-4 = Even I miss. It is seldom mentioned.
character-admiral-player-sinking-1 = I was rather fond of that one.
character-admiral-player-sinking-2 = We shall call it a submarine now.
character-admiral-player-sinking-3 = Neatly done. I may raise an eyebrow.
character-admiral-player-sinking-4 = There go my best teacups.
character-admiral-player-last-ship-1 = One ship. It saves on signals.
character-admiral-player-last-ship-2 = This is becoming almost exciting.
character-admiral-player-last-ship-3 = I seem to be running out of navy.
character-admiral-player-last-ship-4 = I had better put down my tea.
character-admiral-player-comeback-1 = You were behind. I liked that.
character-admiral-player-comeback-2 = I may have relaxed too soon.
character-admiral-player-comeback-3 = Well. That is new.
character-admiral-player-comeback-4 = You appear to be ahead. How odd.
character-admiral-player-win-1 = Well played. I do not say so often.
character-admiral-player-win-2 = You may keep the hat.
character-admiral-player-win-3 = Beaten. What a curious feeling.
character-admiral-player-win-4 = I shall blame the weather. Well done.

## What the admiral may add to his last line. These have no limit of width. $habit is one of character-habit-*; if its
## word order does not suit a subordinate clause, put it after a colon.

character-observes-same-fleet-1 = I believe I had met that fleet before.
character-observes-same-fleet-2 = You might move your ships now and then.
character-observes-habit-1 = By the way, { $habit }.
character-observes-habit-2 = I could not help noticing that { $habit }.

## The habits that the admiral may notice in how a player hides their ships. Each is a clause of its own, without
## a capital or a full stop. It is shown in lists, and as $habit in the admiral's observations.
## "Waters" are parts of the board, and "the last search" is the admiral's shooting in the last game.

character-habit-you-favour-the-rim = you favour the rim
character-habit-you-keep-away-from-the-rim = you keep away from the rim
character-habit-you-favour-the-top = you favour the top
character-habit-you-favour-the-bottom = you favour the bottom
character-habit-you-favour-the-left = you favour the left
character-habit-you-favour-the-right = you favour the right
character-habit-your-ships-lie-across = your ships lie across
character-habit-your-ships-lie-up-and-down = your ships lie up and down
character-habit-you-hide-where-the-last-search-ended = you hide where the last search ended
character-habit-you-hide-where-the-last-search-began = you hide where the last search began
character-habit-you-have-favourite-waters = you have favourite waters
character-habit-you-change-little-between-games = you change little between games
character-habit-you-avoid-your-last-waters = you avoid your last waters
character-habit-your-ships-never-touch = your ships never touch
character-habit-your-ships-seldom-lie-side-by-side = your ships seldom lie side by side
character-habit-your-ships-huddle-together = your ships huddle together
character-habit-you-keep-a-fleet-for-a-few-games = you keep a fleet for a few games
character-habit-you-use-the-same-fleet-every-game = you use the same fleet every game
character-habit-you-go-back-to-old-fleets = you go back to old fleets
character-habit-you-search-the-rim-first = you search the rim first
character-habit-you-search-the-rim-last = you search the rim last

## A character's portrait, for a screen reader.

character-cadet-looks =
    { $expression ->
        [pleased] The cadet looks pleased.
        [worried] The cadet looks worried.
        [beaten] The cadet looks beaten.
       *[calm] The cadet looks calm.
    }
character-officer-looks =
    { $expression ->
        [pleased] The officer looks pleased.
        [worried] The officer looks worried.
        [beaten] The officer looks beaten.
       *[calm] The officer looks calm.
    }
character-captain-looks =
    { $expression ->
        [pleased] The captain looks pleased.
        [worried] The captain looks worried.
        [beaten] The captain looks beaten.
       *[calm] The captain looks calm.
    }
character-admiral-looks =
    { $expression ->
        [pleased] The admiral looks pleased.
        [worried] The admiral looks worried.
        [beaten] The admiral looks beaten.
       *[calm] The admiral looks calm.
    }

# A line beside a face. It may add two columns.
character-quoted = "{ $line }"
