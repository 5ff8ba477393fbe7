game-enemy-waters = Aguas enemigas
game-dead-end = Los barcos ya colocados no dejan lugar para el resto
game-group-separator = ;{ " " }
game-versus = { $first } vs { $second }
game-hunted-fleet = La flota
game-fleet-of =
    { $you ->
        [yes] Tu flota
       *[no] Flota de { $name }
    }
game-last-enemy-ship = Último barco rival
game-last-ship-of =
    { $you ->
        [yes] Tu último barco
       *[no] { $name }: último barco
    }
game-miss = agua
game-hit = tocado
game-hit-ship =
    { $ship } { $gender ->
        [feminine] tocada
       *[other] tocado
    }
game-sunk-ship =
    { $ship } { $gender ->
        [feminine] hundida
       *[other] hundido
    }
game-hit-your-ship =
    tu { $ship } { $gender ->
        [feminine] tocada
       *[other] tocado
    }
game-sunk-your-ship =
    tu { $ship } { $gender ->
        [feminine] hundida
       *[other] hundido
    }
game-not-told = no se sabe
game-hits-on-ship = { $ship } { $hits }
game-sonar-contact = contacto
game-sonar-clear = libre
game-no-hit = sin impacto
game-cell-and-outcome = { $at } { $outcome }
game-missed-cells = agua en { $cells }
game-untold-shots =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
game-hits-of-shots =
    { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    } de { $shots }
game-banner-sunk =
    { $count ->
        [one]
            { $ships } { $gender ->
                [feminine] hundida
               *[other] hundido
            }
       *[other] Se hunden { $ships }
    }
game-firing =
    { $you ->
        [yes] Disparas
       *[no] { $name } dispara
    }
game-fired-at =
    { $you ->
        [yes] Disparaste
       *[no] { $name } disparó
    } a { $cells }: { $outcome }.
game-fired-untold =
    { $you ->
        [yes] Disparaste
       *[no] { $name } disparó
    } a { $cells }.
game-fired-salvo =
    { $you ->
        [yes] Disparaste
       *[no] { $name } disparó
    }: { $outcomes }.
game-ended-salvo =
    { $you ->
        [yes] Cerraste
       *[no] { $name } cerró
    } la salva en { $at }: { $outcome }.
game-used-weapon =
    { $you ->
        [yes] Usaste
       *[no] { $name } usó
    } { $weapon } en { $aim }: { $outcome }.
game-brief-volley = { $player }: { $outcomes }.
game-waiting-moves = Próximos disparos: { $moves }.
game-many-waiting-moves = Próximos disparos: { $moves } y { $more } más.
game-not-finished = La partida no ha terminado.
game-called-off = La partida se canceló y no puntúa.
game-abandoned = La partida quedó abandonada.
game-win-unchecked = No se pudo comprobar la flota de { $name }, así que la victoria no cuenta.
game-you-lost = Perdiste.
game-won =
    { $you ->
        [yes] Ganaste.
       *[no] Ganó { $name }.
    }
game-resigned =
    { $you ->
        [yes] Te rendiste.
       *[no] { $name } se rindió.
    }
game-out-of-time =
    { $you ->
        [yes] Se te acabó el tiempo.
       *[no] A { $name } se le acabó el tiempo.
    }
game-stayed-away =
    { $you ->
        [yes] Tardaste
       *[no] { $name } tardó
    } demasiado en volver.
game-bot-forfeits = { $name } pierde por descalificación ({ $fault }).
game-shooting-record =
    { $player }: { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }
