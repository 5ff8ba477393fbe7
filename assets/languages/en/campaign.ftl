# The campaign: its map, its goals, and the lessons of its first mission.

campaign-mission-title = Mission { $number }: { $name }
campaign-opponent =
    { $level ->
        [cadet] Against the cadet.
        [officer] Against the officer.
        [captain] Against the captain.
       *[admiral] Against the admiral.
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] The cadet fires first.
        [officer] The officer fires first.
        [captain] The captain fires first.
       *[admiral] The admiral fires first.
    }
# A goal says what to do for a star. It stands beside that star, or after a colon.
campaign-goal-win = win
campaign-goal-shot-choice = choose good shots: { $least } of 100
campaign-goal-shot-choice-scored = choose good shots: { $score }, need { $least }
campaign-goal-win-within = win within { $turns } turns
# In these two, $gender is the gender of $ship.
campaign-goal-keep-afloat = win with a { $ship } afloat
campaign-goal-sink-first = sink the { $ship } first
campaign-goal-met = Met: { $goal }
campaign-goal-missed = Missed: { $goal }
campaign-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
campaign-stars-of = { $stars } of { $total } stars
# A line for each goal follows.
campaign-stars-earned =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    } of 3:
campaign-mission-not-open = mission { $number } is not open yet; earn a star in mission { $furthest } first
campaign-lesson-place = First hide your ships, where the enemy will not think to look.
campaign-lesson-rotate = A ship can lie across or down. Turn this one.
campaign-lesson-fire = The enemy has hidden the same ships. Sink them before yours go down.
campaign-lesson-spread-out = A miss. Every ship is at least two cells long, so leave a gap between shots.
campaign-lesson-try-beside = You have a hit! The ship goes on above, below, left or right of it.
campaign-lesson-follow-the-line = Two hits show which way it lies. Fire at an end of the line.
campaign-lesson-find-the-next = Sunk! Look for the next ship where there is most open water.
campaign-help = Each mission has three stars to earn, and they add up over your tries. One star opens the next mission. The coach scores your choice of shots out of 100, whether or not they hit.
campaign-title = Campaign
campaign-loading = Unrolling the chart.
# Said of a mission.
campaign-not-open = not open yet
campaign-how-to-open = A star in the mission before it opens this one.
campaign-button-continue = continue
campaign-button-begin = set sail
# Moves from one mission to another.
campaign-button-mission = mission
