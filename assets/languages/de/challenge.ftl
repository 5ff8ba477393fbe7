challenge-code-missing = darin steht kein Code; füge die ganze Zeile ein, die du bekommen hast
challenge-code-too-long = das ist zu lang für einen Code; erlaubt sind { $limit } Zeichen
challenge-code-mistyped = die Prüfsumme stimmt nicht: Ein Zeichen ist falsch, fehlt oder ist zu viel. Kopiere den Code noch einmal
challenge-code-newer = der Code stammt aus einem neueren battleship; aktualisiere es, um ihn zu nutzen
challenge-code-illegal = der Code enthält keine gültige Flotte
