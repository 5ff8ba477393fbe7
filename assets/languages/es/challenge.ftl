challenge-code-missing = ahí no hay ningún código; pega entera la línea que te enviaron
challenge-code-too-long = es demasiado largo para un código; el límite es de { $limit } caracteres
challenge-code-mistyped = ese código no pasa la comprobación: un carácter está mal, falta o sobra. Cópialo de nuevo
challenge-code-newer = ese código es de un battleship más nuevo; actualiza para usarlo
challenge-code-illegal = ese código no contiene una flota válida
