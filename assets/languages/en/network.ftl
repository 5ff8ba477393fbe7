network-waiting-for-guest = Waiting for a friend to join.
network-fair-play = Fair play verified
network-verified = Fair play verified: { $name }'s answers all match their fleet.
