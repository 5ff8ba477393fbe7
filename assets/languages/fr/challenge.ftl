challenge-code-missing = il n'y a pas de code là-dedans ; colle toute la ligne que tu as reçue
challenge-code-too-long = c'est trop long pour un code ; la limite est de { $limit } caractères
challenge-code-mistyped = ce code est incorrect : un caractère est faux, manquant ou en trop. Recopie-le
challenge-code-newer = ce code vient d'une version plus récente de battleship ; fais la mise à jour
challenge-code-illegal = ce code ne contient pas de flotte valable
