transcript-used-weapon =
    { $you ->
        [yes] Usaste { $weapon } en { $aim }.
       *[no] { $name } usó { $weapon } en { $aim }.
    }
transcript-wreck = Estaba en { $place }.
transcript-ship-hit =
    { $you ->
        [yes] Tu { $ship } recibió un impacto.
       *[no] { $ship } de { $name }: recibió un impacto.
    }
transcript-ship-hit-at =
    { $you ->
        [yes] Tu { $ship } recibió un impacto en { $at }.
       *[no] { $ship } de { $name }: recibió un impacto en { $at }.
    }
transcript-no-shot = Aún no hay disparos.
transcript-hunted-ships-afloat = Barcos a flote: { $ships }.
transcript-ships-afloat =
    { $you ->
        [yes] Tus barcos a flote: { $ships }.
       *[no] Barcos a flote de { $name }: { $ships }.
    }
transcript-players = { $first } contra { $second }.
