hunt-send-back = Envía tu resultado y esconde tu propia flota.
hunt-calendar-key = * al par, x rendición
hunt-send-link = Envía este enlace a alguien. Verás cómo le va en Jugar en línea.
hunt-send-line = Envía esta línea a alguien, para que la ejecute o la pegue en su menú:
hunt-gave-up =
    { $shots ->
        [one] Te rendiste tras { $shots } disparo.
       *[other] Te rendiste tras { $shots } disparos.
    }
hunt-sank =
    { $shots ->
        [one] Hundiste la flota con { $shots } disparo.
       *[other] Hundiste la flota con { $shots } disparos.
    }
hunt-sank-in-turns =
    Hundiste la flota con { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
hunt-shots =
    { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
hunt-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
hunt-score-with-par = { $score } (par { $par })
hunt-beat-par = ¡{ $gap } bajo par!
hunt-matched-par = ¡Igualaste el par!
hunt-over-par = { $gap } sobre par.
hunt-next-fleet-in-minutes = Próxima flota en { $minutes } min.
hunt-next-fleet-in-hours = Próxima flota en { $hours } h { $minutes } min.
hunt-streak =
    { $days ->
        [one] Racha: { $days } día, récord { $best }.
       *[other] Racha: { $days } días, récord { $best }.
    }
hunt-today-new = nueva
hunt-today-begun = en curso
hunt-today-given-up = te rendiste
hunt-today-done = hecha en { $shots }
hunt-weekday =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }
hunt-week =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
hunt-date =
    { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    } { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
hunt-play-today = { $date }: la flota de hoy
hunt-play-earlier-day = { $date }: juégala de práctica
hunt-calendar-key-in-words = Tiros por día; * al par, x rendición.
