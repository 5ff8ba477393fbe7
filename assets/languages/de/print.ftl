print-piece-water = Wasser
print-piece-single = ein Einer-Schiff
print-piece-end = ein Schiffsende
print-piece-middle = eine Mitte
print-piece-any = irgendein Teil

print-places-of-ships = Die Schiffe liegen auf { $places }.

print-help = Die Seite enthält neue Rätsel, mit den Regeln auf jedem Blatt, und danach die Lösungen auf eigenen Blättern. Drucke sie im Browser, auf A4 oder Letter.
print-making = Rätsel werden erstellt.
print-count = Rätsel
print-count-explained = Die Lösungen folgen auf eigenen Blättern.
print-save = Seite speichern
print-save-explained = Eine neue Datei im aktuellen Ordner.
print-copy-link = Link kopieren
print-copy-link-explained = Öffne ihn im Browser und drucke dort.
