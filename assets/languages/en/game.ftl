game-enemy-waters = Enemy waters
game-dead-end = The ships that are down leave no room for the rest
