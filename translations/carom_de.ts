<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>carom</name>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation>Level %1 gibt es nicht: Das Paket hat %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that can be read; the built-in one is used</source>
        <translation>„%1“ ist keine lesbare Audiodatei; der eingebaute Klang wird verwendet</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>kann nicht gelöscht werden: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>it holds no bricks or drops</source>
        <translation>sie enthält weder Steine noch Kapseln</translation>
    </message>
    <message>
        <source>Has its own rule</source>
        <translation>Eigene Regel</translation>
    </message>
    <message>
        <source>The ball leaves these bricks by this rule, not by the level&apos;s.</source>
        <translation>Der Ball prallt von diesen Steinen nach dieser Regel ab, nicht nach der des Levels.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #e5484d</source>
        <translation>„%1“ ist keine Farbe wie #e5484d</translation>
    </message>
    <message>
        <source>save the pack first, since it names files by their path from its folder</source>
        <translation>zuerst das Paket speichern, da es Dateien relativ zu seinem Ordner angibt</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Floor&apos;s spin</source>
        <translation>Etagendrehung</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The size of this level&apos;s grid. Bricks that fall outside it are erased.</source>
        <translation>Die Rastergröße dieses Levels. Steine außerhalb werden gelöscht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture; the built-in one is used</source>
        <translation>„%1“ ist nicht als Bild lesbar; das eingebaute wird verwendet</translation>
    </message>
    <message>
        <source>a grid needs at least one row and one column</source>
        <translation>ein Raster braucht mindestens eine Zeile und eine Spalte</translation>
    </message>
    <message>
        <source>must be &quot;carom&quot;, not %1</source>
        <translation>muss &quot;carom&quot; sein, nicht %1</translation>
    </message>
    <message>
        <source>the file has version %1 and needs a newer Carom; this one reads up to version %2</source>
        <translation>die Datei hat Version %1 und braucht ein neueres Carom; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>the key must be a row from 0 to %1, not &quot;%2&quot;</source>
        <translation>der Schlüssel muss eine Zeile von 0 bis %1 sein, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a pack needs at least one level</source>
        <translation>ein Paket braucht mindestens ein Level</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the path runs backwards: x must rise, but %1 comes after %2</source>
        <translation>die Bahn läuft rückwärts: x muss steigen, aber %1 folgt auf %2</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;bricks&quot;</source>
        <translation>%1 in Spalte %2 von Zeile %3 ist kein Schlüssel von &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;powerUps&quot;</source>
        <translation>%1 in Spalte %2 von Zeile %3 ist kein Schlüssel von &quot;powerUps&quot;</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 lies outside the layout</source>
        <translation>%1 in Spalte %2 von Zeile %3 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>is not a key of &quot;powerUps&quot;</source>
        <translation>ist kein Schlüssel von &quot;powerUps&quot;</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#e5484d&quot;, not %1</source>
        <translation>muss eine Farbe wie &quot;#e5484d&quot; sein, nicht %1</translation>
    </message>
    <message>
        <source>%1 is not a key of &quot;bricks&quot;</source>
        <translation>%1 ist kein Schlüssel von &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>unknown key, kept as it is</source>
        <translation>unbekannter Schlüssel, bleibt unverändert</translation>
    </message>
    <message>
        <source>unknown key; it and any further ones are kept as they are</source>
        <translation>unbekannter Schlüssel; er und alle weiteren bleiben unverändert</translation>
    </message>
    <message>
        <source>unknown key; in a file, each part of a dotted key is an object of its own</source>
        <translation>unbekannter Schlüssel; in einer Datei ist jeder Teil eines Schlüssels mit Punkten ein eigenes Objekt</translation>
    </message>
    <message>
        <source>unknown key; did you mean &quot;%1&quot;?</source>
        <translation>unbekannter Schlüssel; ist &quot;%1&quot; gemeint?</translation>
    </message>
    <message>
        <source>must be an object in { }, not %1</source>
        <translation>muss ein Objekt in { } sein, nicht %1</translation>
    </message>
    <message>
        <source>must be a list in [ ], not %1</source>
        <translation>muss eine Liste in [ ] sein, nicht %1</translation>
    </message>
    <message>
        <source>must be a text in quotes, not %1</source>
        <translation>muss ein Text in Anführungszeichen sein, nicht %1</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>unbekannter Schlüssel &quot;%1&quot;; ist &quot;%2&quot; gemeint?</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>%1 must be written without quotes</source>
        <translation>%1 muss ohne Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation>fehlerhaftes JSON: %1</translation>
    </message>
    <message>
        <source>broken JSON: no comma may stand before %1</source>
        <translation>fehlerhaftes JSON: vor %1 darf kein Komma stehen</translation>
    </message>
    <message>
        <source>broken JSON: comments are not allowed</source>
        <translation>fehlerhaftes JSON: Kommentare sind nicht erlaubt</translation>
    </message>
    <message>
        <source>broken JSON: %1 is not a number, true, false or a text in double quotes</source>
        <translation>fehlerhaftes JSON: %1 ist weder eine Zahl noch true, false oder ein Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>der Schlüssel &quot;%1&quot; kommt doppelt vor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path from the pack&apos;s folder; the built-in one is used</source>
        <translation>„%1“ ist kein Pfad relativ zum Paketordner; die eingebaute Datei wird verwendet</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;; the built-in one is used</source>
        <translation>die Datei „%1“ gibt es nicht; die eingebaute wird verwendet</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16</source>
        <translation>dies ist kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>the gap must have fewer columns than the tower</source>
        <translation>die Lücke muss weniger Spalten haben als der Turm</translation>
    </message>
    <message>
        <source>the ball does not fit through the gap, which needs a width of at least %1</source>
        <translation>der Ball passt nicht durch die Lücke; sie braucht mindestens die Breite %1</translation>
    </message>
    <message>
        <source>no tower could be won under the level&apos;s settings; check its gravity, turn speed, floor gap and spin</source>
        <translation>mit den Einstellungen des Levels war kein Turm zu gewinnen; Schwerkraft, Drehtempo, Etagenhöhe und Drehung prüfen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same tower.</source>
        <translation>Derselbe Seed ergibt denselben Turm.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>How many floors it has. The last is the goal.</source>
        <translation>Die Zahl der Etagen. Die letzte ist das Ziel.</translation>
    </message>
    <message>
        <source>How many sectors each floor has.</source>
        <translation>Die Zahl der Sektoren je Etage.</translation>
    </message>
    <message>
        <source>Gap width</source>
        <translation>Lückenbreite</translation>
    </message>
    <message>
        <source>How many columns each floor&apos;s gap takes.</source>
        <translation>Wie viele Spalten die Lücke jeder Etage einnimmt.</translation>
    </message>
    <message>
        <source>Hazard share</source>
        <translation>Gefahranteil</translation>
    </message>
    <message>
        <source>The share of the platforms that are deadly, as far as a safe way down leaves room.</source>
        <translation>Der Anteil tödlicher Plattformen, soweit ein sicherer Weg nach unten Platz lässt.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>How many hits break it.</source>
        <translation>Nach wie vielen Treffern er zerbricht.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points for breaking it.</source>
        <translation>Punkte für das Zerstören.</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Unzerstörbar</translation>
    </message>
    <message>
        <source>It never breaks, and is not needed for a win.</source>
        <translation>Zerbricht nie und ist für den Sieg nicht nötig.</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Tödlich</translation>
    </message>
    <message>
        <source>A ball that touches it is lost. It never breaks.</source>
        <translation>Ein Ball, der ihn berührt, geht verloren. Zerbricht nie.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A ball that touches it wins the level. It never breaks.</source>
        <translation>Ein Ball, der ihn berührt, gewinnt das Level. Zerbricht nie.</translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation>Explodiert</translation>
    </message>
    <message>
        <source>Breaking it breaks the breakable ones among its eight neighbours.</source>
        <translation>Zerbricht er, zerbrechen auch die zerstörbaren seiner acht Nachbarn.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>It is not drawn in play until it is hit.</source>
        <translation>Erscheint im Spiel erst, wenn er getroffen wird.</translation>
    </message>
    <message>
        <source>Heals after</source>
        <translation>Heilt nach</translation>
    </message>
    <message>
        <source>The time in which it regains one hit when damaged; 0 is never.</source>
        <translation>Die Zeit, in der ein Treffer wieder verheilt; 0 heißt nie.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A built-in texture for its top.</source>
        <translation>Eine eingebaute Textur für die Oberseite.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Platine</translation>
    </message>
    <message>
        <source>a key is one character, other than a dot or a space</source>
        <translation>ein Schlüssel ist ein einzelnes Zeichen, aber kein Punkt und kein Leerzeichen</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Balltempo</translation>
    </message>
    <message>
        <source>Multiplies the ball&apos;s speed and its top speed. In Helix the whole game runs so much faster.</source>
        <translation>Multipliziert Tempo und Höchsttempo des Balls. In Helix läuft das ganze Spiel entsprechend schneller.</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>Schlägerbreite</translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width.</source>
        <translation>Multipliziert die Breite des Schlägers.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Is added to the lives. One is always left, and unlimited lives stay so.</source>
        <translation>Wird zu den Leben addiert. Eines bleibt immer, und unbegrenzte Leben bleiben unbegrenzt.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Half its width.</source>
        <translation>Die halbe Breite.</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>How many hits break it; 0 is unbreakable.</source>
        <translation>Nach wie vielen Treffern es zerbricht; 0 heißt unzerstörbar.</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>Zurück nach</translation>
    </message>
    <message>
        <source>How long it stays broken; 0 is for ever. It waits until no ball is in its way.</source>
        <translation>Wie lange es zerstört bleibt; 0 heißt für immer. Es wartet, bis kein Ball im Weg ist.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation>Wie schnell es sich auf seiner Bahn bewegt.</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>u/s</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From end to end.</source>
        <translation>Von Ende zu Ende.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Anticlockwise, from lying level.</source>
        <translation>Gegen den Uhrzeigersinn, von der Waagerechten aus.</translation>
    </message>
    <message>
        <source>One-sided</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>It stops balls only on the side that faces up at angle 0, and lets the others through.</source>
        <translation>Hält Bälle nur auf der Seite auf, die bei Winkel 0 nach oben zeigt, und lässt die anderen durch.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>What kind of object it is.</source>
        <translation>Die Art des Objekts.</translation>
    </message>
    <message>
        <source>Floater</source>
        <translation>Schweber</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Gravity zone</source>
        <translation>Schwerkraftzone</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB</source>
        <translation>die Datei überschreitet die Grenze von 64 MiB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 64</source>
        <translation>tiefer verschachtelt als die erlaubten 64 Ebenen</translation>
    </message>
    <message>
        <source>more than the limit of 5 million values</source>
        <translation>mehr als die erlaubten 5 Millionen Werte</translation>
    </message>
    <message>
        <source>more than the limit of 2,000 levels</source>
        <translation>mehr als die erlaubten 2000 Level</translation>
    </message>
    <message>
        <source>more than the limit of 512 columns</source>
        <translation>mehr als die erlaubten 512 Spalten</translation>
    </message>
    <message>
        <source>more than the limit of 512 rows</source>
        <translation>mehr als die erlaubten 512 Zeilen</translation>
    </message>
    <message>
        <source>more than the limit of 32 million cells in a pack</source>
        <translation>mehr als die erlaubten 32 Millionen Zellen je Paket</translation>
    </message>
    <message>
        <source>more than the limit of 255 brick kinds</source>
        <translation>mehr als die erlaubten 255 Steinsorten</translation>
    </message>
    <message>
        <source>more than the limit of 255 power-ups</source>
        <translation>mehr als die erlaubten 255 Extras</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 objects in a level</source>
        <translation>mehr als die erlaubten 1000 Objekte je Level</translation>
    </message>
    <message>
        <source>more than the limit of 256 points in a path</source>
        <translation>mehr als die erlaubten 256 Punkte je Bahn</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is taken</source>
        <translation>der Schlüssel &quot;%1&quot; ist schon vergeben</translation>
    </message>
    <message>
        <source>no brick kind has the key &quot;%1&quot;</source>
        <translation>keine Steinsorte hat den Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The distance from the left wall.</source>
        <translation>Der Abstand von der linken Wand.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The height over the bottom edge.</source>
        <translation>Die Höhe über dem unteren Rand.</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Mulde</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>each point of the path must lie to the right of the one before</source>
        <translation>jeder Punkt der Bahn muss rechts vom vorigen liegen</translation>
    </message>
    <message>
        <source>How strong the effect is.</source>
        <translation>Wie stark die Wirkung ist.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Adds the amount to the score.</source>
        <translation>Addiert den Wert zu den Punkten.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Adds so many lives. A negative amount never takes the last one.</source>
        <translation>Gibt so viele Leben. Ein negativer Wert nimmt nie das letzte.</translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width by the amount.</source>
        <translation>Multipliziert die Breite des Schlägers mit dem Wert.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the speed of every ball by the amount.</source>
        <translation>Multipliziert das Tempo aller Bälle mit dem Wert.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Extraball</translation>
    </message>
    <message>
        <source>Launches so many more balls from the paddle.</source>
        <translation>Startet so viele weitere Bälle vom Schläger.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>Turns each ball in flight into so many.</source>
        <translation>Teilt jeden fliegenden Ball in so viele.</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Klebeschläger</translation>
    </message>
    <message>
        <source>The paddle holds a ball until it is launched.</source>
        <translation>Der Schläger hält einen Ball bis zum Abschuss fest.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>The paddle fires so many missiles a second.</source>
        <translation>Der Schläger feuert so viele Raketen pro Sekunde.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Piercing ball</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Balls smash through breakable bricks without bouncing.</source>
        <translation>Bälle durchschlagen zerstörbare Steine, ohne abzuprallen.</translation>
    </message>
    <message>
        <source>Safety floor</source>
        <translation>Schutzboden</translation>
    </message>
    <message>
        <source>A floor closes the void.</source>
        <translation>Ein Boden schließt den Abgrund.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>What catching it does.</source>
        <translation>Was beim Fangen geschieht.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the effect lasts; 0 is until the life ends.</source>
        <translation>Wie lange die Wirkung anhält; 0 heißt bis zum Ende des Lebens.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>How many hide in breakable bricks that have no drop yet.</source>
        <translation>Wie viele sich in zerstörbaren Steinen verstecken, die noch keine Kapsel haben.</translation>
    </message>
    <message>
        <source>Springy</source>
        <translation>Federnd</translation>
    </message>
    <message>
        <source>The ball leaves a floor as fast as it hit it.</source>
        <translation>Der Ball verlässt eine Etage so schnell, wie er aufkam.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>The ball always rises to the same height.</source>
        <translation>Der Ball steigt immer gleich hoch.</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>Lebhaft</translation>
    </message>
    <message>
        <source>Walls send the ball off at random angles. No gravity.</source>
        <translation>Wände lenken den Ball in zufälligen Winkeln ab. Keine Schwerkraft.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Walls and bricks are mirrors. No gravity.</source>
        <translation>Wände und Steine sind Spiegel. Keine Schwerkraft.</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Strong gravity, and a paddle that throws the ball hard.</source>
        <translation>Starke Schwerkraft und ein Schläger, der den Ball kräftig wirft.</translation>
    </message>
    <message>
        <source>Low gravity</source>
        <translation>Wenig Schwerkraft</translation>
    </message>
    <message>
        <source>Slow, wide arcs.</source>
        <translation>Langsame, weite Bögen.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>must be true or false, not %1</source>
        <translation>muss true oder false sein, nicht %1</translation>
    </message>
    <message>
        <source>must be one of %1, not %2</source>
        <translation>muss einer der Werte %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not %3</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2, not %3</source>
        <translation>muss eine Zahl von %1 bis %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation>&quot;%1&quot; hat nicht die Form SCHLÜSSEL=WERT</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>die Einstellung &quot;%1&quot; gibt es nicht; ist &quot;%2&quot; gemeint?</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;</source>
        <translation>die Einstellung &quot;%1&quot; gibt es nicht</translation>
    </message>
    <message>
        <source>min (%1) must not exceed max (%2)</source>
        <translation>min (%1) darf nicht größer als max (%2) sein</translation>
    </message>
    <message>
        <source>u/s²</source>
        <translation>u/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Mirror leaves at the angle of arrival, clamp pushes that angle into the range, and random draws one from the range.</source>
        <translation>„Spiegel“ behält den Einfallswinkel bei, „Begrenzt“ zwingt ihn in den Bereich, und „Zufall“ zieht einen aus dem Bereich.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Gezielt</translation>
    </message>
    <message>
        <source>Aim leaves at the least angle from the paddle&apos;s centre and at the greatest from its ends. Mirror, clamp and random act as on walls.</source>
        <translation>„Gezielt“ gibt in der Schlägermitte den kleinsten Winkel und an den Enden den größten. „Spiegel“, „Begrenzt“ und „Zufall“ wirken wie an Wänden.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Min angle</source>
        <translation>Min. Winkel</translation>
    </message>
    <message>
        <source>The least angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation>Der kleinste Winkel zur Flächennormalen, in dem der Ball abprallt.</translation>
    </message>
    <message>
        <source>Max angle</source>
        <translation>Max. Winkel</translation>
    </message>
    <message>
        <source>The greatest angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation>Der größte Winkel zur Flächennormalen, in dem der Ball abprallt.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>The game that the level is for.</source>
        <translation>Das Spiel, für das dieses Level gedacht ist.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The distance between the side walls.</source>
        <translation>Der Abstand zwischen den Seitenwänden.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The distance from the bottom edge to the ceiling.</source>
        <translation>Der Abstand vom unteren Rand zur Decke.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Abgrund</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>A void takes the ball; a wall closes the box.</source>
        <translation>Ein Abgrund schluckt den Ball; eine Wand schließt das Feld.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>The built-in texture behind the field, unless the pack has a picture of its own.</source>
        <translation>Die eingebaute Textur hinter dem Spielfeld, sofern das Paket kein eigenes Bild hat.</translation>
    </message>
    <message>
        <source>Brick width</source>
        <translation>Steinbreite</translation>
    </message>
    <message>
        <source>The width of every brick.</source>
        <translation>Die Breite aller Steine.</translation>
    </message>
    <message>
        <source>Brick height</source>
        <translation>Steinhöhe</translation>
    </message>
    <message>
        <source>The height of every brick.</source>
        <translation>Die Höhe aller Steine.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Fuge</translation>
    </message>
    <message>
        <source>The gap between neighbouring bricks.</source>
        <translation>Der Abstand zwischen benachbarten Steinen.</translation>
    </message>
    <message>
        <source>Left offset</source>
        <translation>Rand links</translation>
    </message>
    <message>
        <source>From the left wall to the first column.</source>
        <translation>Von der linken Wand bis zur ersten Spalte.</translation>
    </message>
    <message>
        <source>Top offset</source>
        <translation>Rand oben</translation>
    </message>
    <message>
        <source>From the ceiling to the first row.</source>
        <translation>Von der Decke bis zur ersten Zeile.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Half the ball&apos;s width.</source>
        <translation>Die halbe Breite des Balls.</translation>
    </message>
    <message>
        <source>The ball&apos;s speed at launch and off the paddle.</source>
        <translation>Das Tempo des Balls beim Abschuss und nach dem Schläger.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleun.</translation>
    </message>
    <message>
        <source>Speed gained in each second of play. A new life starts at the plain speed again.</source>
        <translation>Tempozuwachs je Spielsekunde. Ein neues Leben beginnt wieder mit dem Grundtempo.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Max. Tempo</translation>
    </message>
    <message>
        <source>The ball never goes faster, not even under gravity.</source>
        <translation>Der Ball wird nie schneller, auch nicht durch Schwerkraft.</translation>
    </message>
    <message>
        <source>Min launch</source>
        <translation>Min. Abschuss</translation>
    </message>
    <message>
        <source>The least angle from straight up at which the ball is launched, to a random side.</source>
        <translation>Der kleinste Abschusswinkel zur Senkrechten, zu einer zufälligen Seite.</translation>
    </message>
    <message>
        <source>Max launch</source>
        <translation>Max. Abschuss</translation>
    </message>
    <message>
        <source>The greatest angle from straight up at which the ball is launched.</source>
        <translation>Der größte Abschusswinkel zur Senkrechten.</translation>
    </message>
    <message>
        <source>Takes brick colour</source>
        <translation>Farbe vom Stein</translation>
    </message>
    <message>
        <source>The ball takes the colour of the brick that it last hit.</source>
        <translation>Der Ball nimmt die Farbe des zuletzt getroffenen Steins an.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Pulls the ball to the right, or to the left when negative.</source>
        <translation>Zieht den Ball nach rechts, bei negativem Wert nach links.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Pulls the ball up, or down when negative.</source>
        <translation>Zieht den Ball nach oben, bei negativem Wert nach unten.</translation>
    </message>
    <message>
        <source>Side wall bounce</source>
        <translation>Abprall an Seitenwänden</translation>
    </message>
    <message>
        <source>Ceiling bounce</source>
        <translation>Abprall an der Decke</translation>
    </message>
    <message>
        <source>Brick bounce</source>
        <translation>Abprall an Steinen</translation>
    </message>
    <message>
        <source>Object bounce</source>
        <translation>Abprall an Objekten</translation>
    </message>
    <message>
        <source>Paddle bounce</source>
        <translation>Abprall am Schläger</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Has a paddle</source>
        <translation>Mit Schläger</translation>
    </message>
    <message>
        <source>Without one the level is a physics sandbox; the ball launches from where the paddle would be.</source>
        <translation>Ohne ihn ist das Level ein Physik-Sandkasten; der Ball startet dort, wo der Schläger wäre.</translation>
    </message>
    <message>
        <source>The paddle&apos;s width.</source>
        <translation>Die Breite des Schlägers.</translation>
    </message>
    <message>
        <source>The paddle&apos;s thickness.</source>
        <translation>Die Dicke des Schlägers.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The height of the paddle&apos;s centre over the bottom edge.</source>
        <translation>Die Höhe der Schlägermitte über dem unteren Rand.</translation>
    </message>
    <message>
        <source>How fast the paddle can move; 0 is no limit.</source>
        <translation>Wie schnell sich der Schläger bewegen kann; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>How quickly the paddle gains and loses speed; 0 is no limit.</source>
        <translation>Wie rasch der Schläger beschleunigt und bremst; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Balls that the player may lose; 0 is unlimited.</source>
        <translation>Bälle, die verloren gehen dürfen; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Nudge after</source>
        <translation>Stups nach</translation>
    </message>
    <message>
        <source>A ball that touches neither the paddle nor a breakable brick for so long is nudged; 0 is never.</source>
        <translation>Ein Ball, der so lange weder den Schläger noch einen zerstörbaren Stein berührt, wird angestupst; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Pulls the ball down the tower.</source>
        <translation>Zieht den Ball den Turm hinab.</translation>
    </message>
    <message>
        <source>The ball never falls faster.</source>
        <translation>Der Ball fällt nie schneller.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>An elastic ball leaves at the speed of the hit; a fixed one always rises by the bounce height.</source>
        <translation>Elastisch prallt der Ball mit dem Tempo des Aufpralls ab; fest steigt er immer um die Sprunghöhe.</translation>
    </message>
    <message>
        <source>Bounce height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>How far the ball rises if its bounce is fixed.</source>
        <translation>Wie hoch der Ball bei festem Abprall steigt.</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>How fast the player can turn the tower.</source>
        <translation>Wie schnell sich der Turm drehen lässt.</translation>
    </message>
    <message>
        <source>Smash after</source>
        <translation>Durchbruch nach</translation>
    </message>
    <message>
        <source>Floors in one fall after which the next platform is smashed, even a deadly one; 0 is never.</source>
        <translation>Etagen in einem Fall, nach denen die nächste Plattform zerschlagen wird, selbst eine tödliche; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Floor gap</source>
        <translation>Etagenhöhe</translation>
    </message>
    <message>
        <source>From the top of one floor to the top of the next.</source>
        <translation>Von der Oberseite einer Etage bis zu der der nächsten.</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Kapselhöhe</translation>
    </message>
    <message>
        <source>How far over the first floor the ball starts.</source>
        <translation>Wie hoch über der ersten Etage der Ball startet.</translation>
    </message>
    <message>
        <source>From the middle of the pole to the ball.</source>
        <translation>Von der Mitte der Säule bis zum Ball.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>From a floor&apos;s top to its underside.</source>
        <translation>Von der Oberseite einer Etage bis zu ihrer Unterseite.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How fast the floor turns by itself: toward higher columns, or lower ones when negative.</source>
        <translation>Wie schnell sich die Etage von selbst dreht: zu höheren Spalten hin, bei negativem Wert zu niedrigeren.</translation>
    </message>
    <message>
        <source>floor %1 has no gap that the ball fits through</source>
        <translation>Etage %1 hat keine Lücke, durch die der Ball passt</translation>
    </message>
    <message>
        <source>Open a Gap</source>
        <translation>Lücke öffnen</translation>
    </message>
    <message>
        <source>bricks in the paddle&apos;s way: %1, from column %2, row %3</source>
        <translation>Steine im Weg des Schlägers: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>object %1 is in the paddle&apos;s way</source>
        <translation>Objekt %1 ist dem Schläger im Weg</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>Remove Bricks</source>
        <translation>Steine entfernen</translation>
    </message>
    <message>
        <source>Remove Drops</source>
        <translation>Kapseln entfernen</translation>
    </message>
    <message>
        <source>no breakable brick and no goal, so playing the pack skips this level</source>
        <translation>kein zerstörbarer Stein und kein Ziel, daher wird dieses Level beim Spielen des Pakets übersprungen</translation>
    </message>
    <message>
        <source>the tower has no goal, so playing the pack skips it</source>
        <translation>der Turm hat kein Ziel und wird daher beim Spielen des Pakets übersprungen</translation>
    </message>
    <message>
        <source>Make Last Floor a Goal</source>
        <translation>Letzte Etage zum Ziel machen</translation>
    </message>
    <message>
        <source>Speed Up Ball</source>
        <translation>Ball beschleunigen</translation>
    </message>
    <message>
        <source>bricks that the ball cannot climb to: %1, from column %2, row %3</source>
        <translation>Steine, zu denen der Ball nicht aufsteigen kann: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>bricks too high for the ball without help: %1, from column %2, row %3</source>
        <translation>Steine, die ohne Hilfe zu hoch für den Ball sind: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>Fit Grid to Field</source>
        <translation>Raster ins Spielfeld einpassen</translation>
    </message>
    <message>
        <source>bricks that lie partly or wholly outside the field: %1, from column %2, row %3</source>
        <translation>Steine ganz oder teilweise außerhalb des Spielfelds: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>object %1 lies outside the field</source>
        <translation>Objekt %1 liegt außerhalb des Spielfelds</translation>
    </message>
    <message>
        <source>drops that never fall, as no brick breaks there: %1, from column %2, row %3</source>
        <translation>Kapseln, die nie fallen, weil dort kein Stein zerbricht: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>more random drops (%1) than bricks to hide them in (%2)</source>
        <translation>mehr zufällige Kapseln (%1) als Steine, die sie verstecken können (%2)</translation>
    </message>
    <message>
        <source>bricks that no ball can touch: %1, from column %2, row %3</source>
        <translation>Steine, die kein Ball berühren kann: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>goals that no ball can touch: %1, from column %2, row %3</source>
        <translation>Ziele, die kein Ball berühren kann: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>the file has no cells</source>
        <translation>die Datei hat keine Zellen</translation>
    </message>
    <message>
        <source>a cell holds only a kind&apos;s key: not its colour or rules, nor a level&apos;s name or author</source>
        <translation>eine Zelle enthält nur den Schlüssel einer Sorte: weder deren Farbe oder Regeln noch Name oder Autor eines Levels</translation>
    </message>
    <message>
        <source>the format cannot hold drops</source>
        <translation>das Format kann keine Kapseln speichern</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV-Raster</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the game has no power-up like &quot;%1&quot;, so its drops are left out</source>
        <translation>das Spiel hat kein Extra wie „%1“, daher entfallen dessen Kapseln</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes the game&apos;s nearest, &quot;%2&quot;</source>
        <translation>„%1“ wird zum Ähnlichsten im Spiel, „%2“</translation>
    </message>
    <message>
        <source>it is for another game, and is left out</source>
        <translation>es ist für ein anderes Spiel und entfällt</translation>
    </message>
    <message>
        <source>the game&apos;s grid has %1 × %2 cells; left out are bricks: %3, drops: %4</source>
        <translation>das Raster des Spiels hat %1 × %2 Zellen; es entfallen Steine: %3, Kapseln: %4</translation>
    </message>
    <message>
        <source>the format cannot hold these settings: %1</source>
        <translation>das Format kann diese Einstellungen nicht speichern: %1</translation>
    </message>
    <message>
        <source>the format cannot hold floaters, barriers or zones</source>
        <translation>das Format kann keine Schweber, Barrieren oder Zonen speichern</translation>
    </message>
    <message>
        <source>Carom pack</source>
        <translation>Carom-Paket</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PNG contact sheet</source>
        <translation>PNG-Kontaktbogen</translation>
    </message>
    <message>
        <source>Pierceable</source>
        <translation>Durchlässig</translation>
    </message>
    <message>
        <source>A piercing ball breaks it although it is indestructible.</source>
        <translation>Ein Ball mit Durchschlag zerstört ihn, obwohl er unzerstörbar ist.</translation>
    </message>
    <message>
        <source>Blast delay</source>
        <translation>Zündzeit</translation>
    </message>
    <message>
        <source>The time from its breaking to its explosion.</source>
        <translation>Die Zeit vom Zerbrechen bis zur Explosion.</translation>
    </message>
    <message>
        <source>Starts damaged</source>
        <translation>Vorschaden</translation>
    </message>
    <message>
        <source>Hits that it has taken at the start, and regains if it heals. One is always left.</source>
        <translation>Treffer, die er zu Beginn schon hat und die verheilen können. Einer bleibt immer übrig.</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>Goldregen</translation>
    </message>
    <message>
        <source>Bricks without a drop let fall the points power-up nearest to the amount. If the pack has none, they pay the amount.</source>
        <translation>Steine ohne Kapsel lassen das Punkte-Extra fallen, das dem Wert am nächsten kommt. Hat das Paket keines, geben sie den Wert als Punkte.</translation>
    </message>
    <message>
        <source>Paddle growth</source>
        <translation>Schlägerwachstum</translation>
    </message>
    <message>
        <source>Adds the amount to the paddle&apos;s width with each catch, up to the limit, until the life ends.</source>
        <translation>Jeder Fang verbreitert den Schläger um den Wert, bis zur Grenze und bis zum Ende des Lebens.</translation>
    </message>
    <message>
        <source>Frozen paddle</source>
        <translation>Eisschläger</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Der Schläger kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Acts as one of the pack&apos;s other power-ups, drawn at random.</source>
        <translation>Wirkt wie ein zufällig gezogenes anderes Extra des Pakets.</translation>
    </message>
    <message>
        <source>Balls fly at the level&apos;s top speed.</source>
        <translation>Bälle fliegen mit dem Höchsttempo des Levels.</translation>
    </message>
    <message>
        <source>Base speed</source>
        <translation>Grundtempo</translation>
    </message>
    <message>
        <source>Balls fly at the level&apos;s plain speed, without what they have gained.</source>
        <translation>Bälle fliegen mit dem Grundtempo des Levels, ohne ihren Zuwachs.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Each good drop that is falling acts so many times, and the others vanish.</source>
        <translation>Jede fallende gute Kapsel wirkt so oft, die übrigen verschwinden.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>Bricks and objects cannot be seen.</source>
        <translation>Steine und Objekte sind nicht zu sehen.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls leave bricks at random angles.</source>
        <translation>Bälle prallen in zufälligen Winkeln von Steinen ab.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Geisterschläger</translation>
    </message>
    <message>
        <source>A paddle that rests for so long vanishes until it moves.</source>
        <translation>Ein Schläger, der so lange ruht, verschwindet, bis er sich bewegt.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>End all</source>
        <translation>Alles beenden</translation>
    </message>
    <message>
        <source>Ends every effect that has a time.</source>
        <translation>Beendet jede Wirkung, die eine Dauer hat.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Extrazeit</translation>
    </message>
    <message>
        <source>Adds so many seconds to every effect that has a time.</source>
        <translation>Verlängert jede Wirkung, die eine Dauer hat, um so viele Sekunden.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Sprengball</translation>
    </message>
    <message>
        <source>A breakable brick that a ball hits explodes.</source>
        <translation>Ein zerstörbarer Stein explodiert, wenn ein Ball ihn trifft.</translation>
    </message>
    <message>
        <source>Good magnet</source>
        <translation>Guter Magnet</translation>
    </message>
    <message>
        <source>Good drops drift toward the paddle.</source>
        <translation>Gute Kapseln treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Böser Magnet</translation>
    </message>
    <message>
        <source>Bad drops drift toward the paddle.</source>
        <translation>Schlechte Kapseln treiben zum Schläger.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Schwacher Ball</translation>
    </message>
    <message>
        <source>So many in a hundred hits do a brick no damage.</source>
        <translation>So viele von hundert Treffern schaden einem Stein nicht.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>Leben verlieren</translation>
    </message>
    <message>
        <source>Costs a life, even the last one.</source>
        <translation>Kostet ein Leben, auch das letzte.</translation>
    </message>
    <message>
        <source>Finish the level</source>
        <translation>Level abschließen</translation>
    </message>
    <message>
        <source>Wins the level at once.</source>
        <translation>Gewinnt das Level sofort.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Shows every invisible brick.</source>
        <translation>Zeigt alle unsichtbaren Steine.</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>Aufweichen</translation>
    </message>
    <message>
        <source>Leaves every breakable brick with one hit.</source>
        <translation>Jeder zerstörbare Stein braucht nur noch einen Treffer.</translation>
    </message>
    <message>
        <source>More bombs</source>
        <translation>Mehr Bomben</translation>
    </message>
    <message>
        <source>The breakable bricks on the four sides of an explosive one become like it.</source>
        <translation>Die zerstörbaren Steine an den vier Seiten eines explosiven werden wie er.</translation>
    </message>
    <message>
        <source>Time adds up</source>
        <translation>Zeit addieren</translation>
    </message>
    <message>
        <source>Catching it again adds to its time, rather than starting it afresh.</source>
        <translation>Erneutes Fangen verlängert die Dauer, statt sie neu zu starten.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Lasting power-ups with the same number end one another; 0 is no group.</source>
        <translation>Anhaltende Extras mit derselben Nummer beenden einander; 0 heißt keine Gruppe.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Fall speed</source>
        <translation>Falltempo</translation>
    </message>
    <message>
        <source>How fast its drop falls; 0 is a quarter of the field&apos;s height a second.</source>
        <translation>Wie schnell die Kapsel fällt; 0 heißt ein Viertel der Spielfeldhöhe pro Sekunde.</translation>
    </message>
    <message>
        <source>Drop width</source>
        <translation>Kapselbreite</translation>
    </message>
    <message>
        <source>How wide its drop is; 0 suits the field.</source>
        <translation>Die Breite der Kapsel; 0 passt sie dem Spielfeld an.</translation>
    </message>
    <message>
        <source>How high its drop is, at most its width; 0 suits the field.</source>
        <translation>Die Höhe der Kapsel, höchstens ihre Breite; 0 passt sie dem Spielfeld an.</translation>
    </message>
    <message>
        <source>Games each</source>
        <translation>Spiele je Spieler</translation>
    </message>
    <message>
        <source>More games give a narrower interval, and take longer.</source>
        <translation>Mehr Spiele ergeben ein engeres Intervall und dauern länger.</translation>
    </message>
    <message>
        <source>bricks that only a power-up might reach: %1, from column %2, row %3</source>
        <translation>Steine, die nur ein Extra erreichen könnte: %1, ab Spalte %2, Zeile %3</translation>
    </message>
    <message>
        <source>longer than the limit of 24 hours</source>
        <translation>länger als die Grenze von 24 Stunden</translation>
    </message>
    <message>
        <source>there must be one for each whole second</source>
        <translation>es muss für jede volle Sekunde einen geben</translation>
    </message>
    <message>
        <source>must be the digits of a whole number, not %1</source>
        <translation>muss aus den Ziffern einer ganzen Zahl bestehen, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2, row %3 has become a brick kind</source>
        <translation>&quot;%1&quot; in Spalte %2, Zeile %3 ist zu einer Steinsorte geworden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets the game&apos;s own look and rules</source>
        <translation>&quot;%1&quot; erhält Aussehen und Regeln des Spiels</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no row and no gift, and is left out</source>
        <translation>&quot;%1&quot; ist weder Zeile noch Geschenk und entfällt</translation>
    </message>
    <message>
        <source>bricks outside the game&apos;s %1 × %2 cells are left out</source>
        <translation>Steine außerhalb der %1 × %2 Zellen des Spiels entfallen</translation>
    </message>
    <message>
        <source>a cell is given two bricks; the later one is kept</source>
        <translation>eine Zelle erhält zwei Steine; der spätere bleibt</translation>
    </message>
    <message>
        <source>the game does not know &quot;%1&quot;, and makes it a plain brick</source>
        <translation>das Spiel kennt &quot;%1&quot; nicht und macht daraus einen einfachen Stein</translation>
    </message>
    <message>
        <source>a gift has no brick at its position, and is left out</source>
        <translation>an der Position eines Geschenks liegt kein Stein; es entfällt</translation>
    </message>
    <message>
        <source>these unknown gifts pay 30 points, and are kept for export: %1</source>
        <translation>diese unbekannten Geschenke bringen 30 Punkte und bleiben für den Export erhalten: %1</translation>
    </message>
    <message>
        <source>only in the game does the magic wand make unbreakable bricks breakable</source>
        <translation>nur im Spiel macht der Zauberstab unzerstörbare Steine zerstörbar</translation>
    </message>
    <message>
        <source>a blast takes eight neighbours here; in the game four, unbreakable or not</source>
        <translation>eine Explosion trifft hier acht Nachbarn; im Spiel vier, auch unzerstörbare</translation>
    </message>
    <message>
        <source>all hidden bricks must be cleared here; in the game, only those found</source>
        <translation>hier müssen alle versteckten Steine weg; im Spiel nur die entdeckten</translation>
    </message>
    <message>
        <source>the file has no level</source>
        <translation>die Datei enthält kein Level</translation>
    </message>
    <message>
        <source>each drop needs a brick of its own; left out are: %1</source>
        <translation>jede Kapsel braucht einen eigenen Stein; es entfallen: %1</translation>
    </message>
    <message>
        <source>the game cannot get past a level with nothing to break; it is left out</source>
        <translation>das Spiel kommt an einem Level ohne zerstörbare Steine nicht vorbei; es entfällt</translation>
    </message>
    <message>
        <source>the format cannot hold the author</source>
        <translation>das Format kann den Autor nicht speichern</translation>
    </message>
    <message>
        <source>control characters in the name become spaces</source>
        <translation>Steuerzeichen im Namen werden zu Leerzeichen</translation>
    </message>
    <message>
        <source>the game could play none of these levels</source>
        <translation>das Spiel könnte keines dieser Level spielen</translation>
    </message>
    <message>
        <source>LBreakout level set</source>
        <translation>LBreakout-Levelset</translation>
    </message>
    <message>
        <source>one line of author and one of name should stand here</source>
        <translation>hier sollten eine Zeile für den Autor und eine für den Namen stehen</translation>
    </message>
    <message>
        <source>a grid ends after %1 of its %2 rows; the rest is left empty</source>
        <translation>ein Raster endet nach %1 seiner %2 Zeilen; der Rest bleibt leer</translation>
    </message>
    <message>
        <source>a row has fewer than %1 cells; the rest is left empty</source>
        <translation>eine Zeile hat weniger als %1 Zellen; der Rest bleibt leer</translation>
    </message>
    <message>
        <source>the game does not know &quot;%1&quot;; the cell is left empty</source>
        <translation>das Spiel kennt &quot;%1&quot; nicht; die Zelle bleibt leer</translation>
    </message>
    <message>
        <source>cells beyond column %1 are left out, as in the game</source>
        <translation>Zellen hinter Spalte %1 entfallen, wie im Spiel</translation>
    </message>
    <message>
        <source>the keyword &quot;%1&quot; is missing</source>
        <translation>das Schlüsselwort &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>text from &quot;%1&quot; on has no place, and is left out</source>
        <translation>der Text ab &quot;%1&quot; gehört nirgends hin und entfällt</translation>
    </message>
    <message>
        <source>the game has no random drops; %1 of %2 get a fixed brick</source>
        <translation>das Spiel kennt keine zufälligen Kapseln; %1 von %2 erhalten einen festen Stein</translation>
    </message>
    <message>
        <source>both games play all %1 levels, but LBreakout2&apos;s editor holds only 40</source>
        <translation>beide Spiele spielen alle %1 Level, aber der Editor von LBreakout2 fasst nur 40</translation>
    </message>
    <message>
        <source>the revision &quot;%1&quot; is no number, and becomes 1.00</source>
        <translation>die Revision &quot;%1&quot; ist keine Zahl und wird zu 1.00</translation>
    </message>
    <message>
        <source>the game remembers only 19 bytes of a set&apos;s file name</source>
        <translation>das Spiel merkt sich nur 19 Bytes des Dateinamens</translation>
    </message>
    <message>
        <source>the game keeps file names that start with ~ or ! for its own use</source>
        <translation>das Spiel behält sich Dateinamen vor, die mit ~ oder ! beginnen</translation>
    </message>
    <message>
        <source>a name is one line of 30 bytes at most, so one becomes &quot;%1&quot;</source>
        <translation>ein Name ist eine Zeile von höchstens 30 Bytes, daher wird einer zu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the XML is broken (%1); the level is read up to here</source>
        <translation>das XML ist fehlerhaft (%1); das Level wird bis hierher gelesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level, and is left out</source>
        <translation>&quot;%1&quot; ist kein Level und entfällt</translation>
    </message>
    <message>
        <source>white space round a row is left out; the game makes it bricks</source>
        <translation>Leerraum um eine Zeile entfällt; das Spiel macht Steine daraus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count, so the gift is left out</source>
        <translation>&quot;%1&quot; ist keine Anzahl, daher entfällt das Geschenk</translation>
    </message>
    <message>
        <source>the file declares XML entities, which are never expanded</source>
        <translation>die Datei deklariert XML-Entitäten, die nie aufgelöst werden</translation>
    </message>
    <message>
        <source>rows outside any level are left out</source>
        <translation>Zeilen außerhalb eines Levels entfallen</translation>
    </message>
    <message>
        <source>KBreakout level set</source>
        <translation>KBreakout-Levelset</translation>
    </message>
    <message>
        <source>the layer has no data</source>
        <translation>die Ebene hat keine Daten</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot; is left out</source>
        <translation>die ausgeblendete Ebene &quot;%1&quot; entfällt</translation>
    </message>
    <message>
        <source>tile %1 belongs to no tileset</source>
        <translation>Kachel %1 gehört zu keinem Kachelsatz</translation>
    </message>
    <message>
        <source>a pack holds 255 brick kinds, so the rarest tiles share those most like them: %1</source>
        <translation>ein Paket fasst 255 Steinsorten, daher teilen sich die seltensten Kacheln die ähnlichsten: %1</translation>
    </message>
    <message>
        <source>this is neither XML nor JSON</source>
        <translation>dies ist weder XML noch JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is not a regular file</source>
        <translation>&quot;%1&quot; fehlt oder ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the files that the map refers to are together larger than the limit of 64 MiB</source>
        <translation>die Dateien, auf die die Karte verweist, sind zusammen größer als die Grenze von 64 MiB</translation>
    </message>
    <message>
        <source>expected Tiled&apos;s &quot;%1&quot;, not &quot;%2&quot;</source>
        <translation>erwartet wurde Tileds &quot;%1&quot;, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of points</source>
        <translation>&quot;%1&quot; ist keine Liste von Punkten</translation>
    </message>
    <message>
        <source>the map is %1; only an orthogonal one is a grid of bricks</source>
        <translation>die Karte ist %1; nur eine orthogonale ist ein Raster aus Steinen</translation>
    </message>
    <message>
        <source>a path must be a polyline</source>
        <translation>eine Bahn muss ein Linienzug sein</translation>
    </message>
    <message>
        <source>the layer holds more cells than its size of %1</source>
        <translation>die Ebene enthält mehr Zellen als ihre Größe von %1</translation>
    </message>
    <message>
        <source>the layer ends after %1 of its %2 cells</source>
        <translation>die Ebene endet nach %1 ihrer %2 Zellen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile&apos;s number</source>
        <translation>&quot;%1&quot; ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>the layer&apos;s %1 data is damaged</source>
        <translation>die %1-Daten der Ebene sind beschädigt</translation>
    </message>
    <message>
        <source>unknown compression &quot;%1&quot;</source>
        <translation>unbekannte Kompression &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;</source>
        <translation>unbekannte Kodierung &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled-Karte (TMX)</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Tiled-Karte (JSON)</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 tilesets</source>
        <translation>mehr als die Grenze von 1.000 Kachelsätzen</translation>
    </message>
    <message>
        <source>more than the limit of a million tiles in the tilesets</source>
        <translation>mehr als die Grenze von einer Million Kacheln in den Kachelsätzen</translation>
    </message>
    <message>
        <source>the tile &quot;%1&quot; has no picture</source>
        <translation>die Kachel &quot;%1&quot; hat kein Bild</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is damaged, too large or of an unknown type</source>
        <translation>das Bild &quot;%1&quot; ist beschädigt, zu groß oder von unbekanntem Typ</translation>
    </message>
    <message>
        <source>XML entities are not allowed</source>
        <translation>XML-Entitäten sind nicht erlaubt</translation>
    </message>
    <message>
        <source>broken XML: %1</source>
        <translation>fehlerhaftes XML: %1</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>How late the player sees what happens.</source>
        <translation>Wie spät der Spieler sieht, was geschieht.</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>Zeitfehler</translation>
    </message>
    <message>
        <source>By how much the player is typically early or late.</source>
        <translation>Um wie viel der Spieler typischerweise zu früh oder zu spät ist.</translation>
    </message>
    <message>
        <source>Misjudgement</source>
        <translation>Fehleinschätzung</translation>
    </message>
    <message>
        <source>Hand speed</source>
        <translation>Handtempo</translation>
    </message>
    <message>
        <source>The hand&apos;s top speed, in widths of the field or half turns of a tower a second.</source>
        <translation>Das Höchsttempo der Hand, in Spielfeldbreiten oder halben Turmdrehungen pro Sekunde.</translation>
    </message>
    <message>
        <source>Hand error</source>
        <translation>Handfehler</translation>
    </message>
    <message>
        <source>By how much a move typically misses, as a share of its length.</source>
        <translation>Um wie viel eine Bewegung typischerweise danebengeht, als Anteil ihrer Länge.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Geübter</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>The typical error in judging where the ball lands, as a share of the way that it has to go. In a tower, that in judging places and spin.</source>
        <translation>Der typische Fehler beim Schätzen, wo der Ball landet, als Anteil seines Weges. Im Turm der beim Schätzen von Orten und Drehung.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Make It a Property</source>
        <translation>Zur Eigenschaft machen</translation>
    </message>
    <message>
        <source>Remove the Value</source>
        <translation>Wert entfernen</translation>
    </message>
    <message>
        <source>What parts the cells of a row.</source>
        <translation>Was die Zellen einer Zeile trennt.</translation>
    </message>
    <message>
        <source>One character each</source>
        <translation>Je ein Zeichen</translation>
    </message>
    <message>
        <source>Between spaces</source>
        <translation>Zwischen Leerzeichen</translation>
    </message>
    <message>
        <source>Between commas</source>
        <translation>Zwischen Kommas</translation>
    </message>
    <message>
        <source>Between semicolons</source>
        <translation>Zwischen Semikolons</translation>
    </message>
    <message>
        <source>Between tabs</source>
        <translation>Zwischen Tabulatoren</translation>
    </message>
    <message>
        <source>What a blank line between two rows means.</source>
        <translation>Was eine Leerzeile zwischen zwei Zeilen bedeutet.</translation>
    </message>
    <message>
        <source>Are empty rows</source>
        <translation>Sind leere Zeilen</translation>
    </message>
    <message>
        <source>Part the levels</source>
        <translation>Trennen die Level</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 declared properties</source>
        <translation>mehr als die erlaubten 1.000 deklarierten Eigenschaften</translation>
    </message>
    <message>
        <source>the least value, %1, is above the greatest, %2</source>
        <translation>der kleinste Wert, %1, liegt über dem größten, %2</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>muss eine ganze Zahl sein, nicht %1</translation>
    </message>
    <message>
        <source>must be a number, not %1</source>
        <translation>muss eine Zahl sein, nicht %1</translation>
    </message>
    <message>
        <source>the format cannot hold these properties: %1</source>
        <translation>das Format kann diese Eigenschaften nicht aufnehmen: %1</translation>
    </message>
    <message>
        <source>entries left out, as they are far larger than a brick: %1</source>
        <translation>Einträge, die entfallen, da sie weit größer als ein Stein sind: %1</translation>
    </message>
    <message>
        <source>taken for the empty cell: %1</source>
        <translation>als leere Zelle gelesen: %1</translation>
    </message>
    <message>
        <source>blanks were taken for the empty cells</source>
        <translation>Leerstellen wurden als leere Zellen gelesen</translation>
    </message>
    <message>
        <source>no token was taken for the empty cell</source>
        <translation>kein Kürzel wurde als leere Zelle gelesen</translation>
    </message>
    <message>
        <source>Grid in text or JSON</source>
        <translation>Raster in Text oder JSON</translation>
    </message>
    <message>
        <source>&quot;#&quot; was taken for a brick that breaks, since there is little else</source>
        <translation>&quot;#&quot; wurde als zerbrechlicher Stein gelesen, da es kaum anderes gibt</translation>
    </message>
    <message>
        <source>these keys were not taken for levels: %1</source>
        <translation>diese Schlüssel wurden nicht als Level gelesen: %1</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is left out</source>
        <translation>die Eigenschaft &quot;%1&quot; entfällt</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is not clear how this file would hold another level</source>
        <translation>es ist unklar, wie diese Datei ein weiteres Level aufnehmen würde</translation>
    </message>
    <message>
        <source>the file has no empty cell to go by, so &quot;%1&quot; is written for one</source>
        <translation>die Datei hat keine leere Zelle als Vorbild, daher wird dafür &quot;%1&quot; geschrieben</translation>
    </message>
    <message>
        <source>grids that stay as they are, since no level stands for them: %1</source>
        <translation>Raster, die unverändert bleiben, da kein Level für sie steht: %1</translation>
    </message>
    <message>
        <source>Carom itself would read the new cells otherwise; keep the pack</source>
        <translation>Carom selbst würde die neuen Zellen anders lesen; das Paket aufbewahren</translation>
    </message>
    <message>
        <source>this is a Godot scene, which Carom does not read. It reads %1</source>
        <translation>dies ist eine Godot-Szene, die Carom nicht liest. Es liest %1</translation>
    </message>
    <message>
        <source>this is a Unity scene, which Carom does not read. It reads %1</source>
        <translation>dies ist eine Unity-Szene, die Carom nicht liest. Es liest %1</translation>
    </message>
    <message>
        <source>this is binary data. Carom reads %1</source>
        <translation>dies sind Binärdaten. Carom liest %1</translation>
    </message>
    <message>
        <source>this is XML or HTML, but no map or level set. Carom reads %1</source>
        <translation>dies ist XML oder HTML, aber keine Karte und kein Levelsatz. Carom liest %1</translation>
    </message>
    <message>
        <source>this looks like prose or notes, with no grid of cells. Carom reads %1</source>
        <translation>dies sieht nach Fließtext oder Notizen aus, ohne ein Raster aus Zellen. Carom liest %1</translation>
    </message>
    <message>
        <source>this looks like source code. Carom reads %1</source>
        <translation>dies sieht nach Quelltext aus. Carom liest %1</translation>
    </message>
    <message>
        <source>this looks like a table of data, with a record in each line. Carom reads %1</source>
        <translation>dies sieht nach einer Datentabelle aus, mit einem Datensatz je Zeile. Carom liest %1</translation>
    </message>
    <message>
        <source>this is JSON with no grid or list of bricks in it. Carom reads %1</source>
        <translation>dies ist JSON ohne Raster oder Liste von Steinen. Carom liest %1</translation>
    </message>
    <message>
        <source>this looks like a picture, and not a pixel for each cell. Carom reads %1</source>
        <translation>dies sieht nach einem Bild aus, nicht nach einem Pixel je Zelle. Carom liest %1</translation>
    </message>
    <message>
        <source>this has all its cells in one line, and does not say how wide a row is. Carom reads %1</source>
        <translation>hier stehen alle Zellen in einer Zeile, ohne Angabe der Breite. Carom liest %1</translation>
    </message>
    <message>
        <source>bricks that lie off the grid or differ in size, and were snapped to it: %1</source>
        <translation>Steine, die neben dem Raster liegen oder eine andere Größe haben und eingerastet wurden: %1</translation>
    </message>
    <message>
        <source>bricks left out, since another lies in the same cell: %1</source>
        <translation>Steine, die entfallen, da in derselben Zelle ein anderer liegt: %1</translation>
    </message>
    <message>
        <source>blank lines between rows were taken for empty rows</source>
        <translation>Leerzeilen im Raster wurden als leere Zeilen gelesen</translation>
    </message>
    <message>
        <source>blank lines between rows were taken to part levels</source>
        <translation>Leerzeilen im Raster wurden als Trennung der Level gelesen</translation>
    </message>
    <message>
        <source>these lines hold no cells, and were passed over: %1; the first is &quot;%2&quot;</source>
        <translation>diese Zeilen enthalten keine Zellen und wurden übergangen: %1; die erste ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>more than the limit of 2 million lines</source>
        <translation>mehr als die erlaubten 2 Millionen Zeilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path inside the folder</source>
        <translation>&quot;%1&quot; ist kein Pfad innerhalb des Ordners</translation>
    </message>
    <message>
        <source>none of the pack&apos;s levels has come from a grid that is here</source>
        <translation>kein Level des Pakets stammt aus einem Raster, das hier liegt</translation>
    </message>
    <message>
        <source>only grids in text, CSV and JSON are written back, and not &quot;%1&quot;</source>
        <translation>nur Raster in Text, CSV und JSON werden zurückgeschrieben, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>these kinds have no token that the file can hold, so nothing is written: %1</source>
        <translation>diese Sorten haben kein Kürzel, das die Datei aufnehmen kann, daher wird nichts geschrieben: %1</translation>
    </message>
    <message>
        <source>the file cannot hold the empty cell&apos;s token, so nothing is written</source>
        <translation>die Datei kann das Kürzel der leeren Zelle nicht aufnehmen, daher wird nichts geschrieben</translation>
    </message>
    <message>
        <source>there is no layer or key %1, only %2</source>
        <translation>es gibt keine Ebene und keinen Schlüssel %1, nur %2</translation>
    </message>
    <message>
        <source>the pack has another value for its property &quot;%1&quot;, so this one is left out</source>
        <translation>das Paket hat für seine Eigenschaft &quot;%1&quot; einen anderen Wert, daher entfällt dieser</translation>
    </message>
    <message>
        <source>must be a list of two numbers</source>
        <translation>muss eine Liste aus zwei Zahlen sein</translation>
    </message>
    <message>
        <source>the project is from before LDtk 0.8; save it again in a newer one</source>
        <translation>das Projekt ist älter als LDtk 0.8; in einer neueren Version erneut speichern</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>objects left out, as they are no brick, floater, barrier or zone: %1 (%2)</source>
        <translation>Objekte, die entfallen, da sie weder Stein, Schweber, Barriere noch Zone sind: %1 (%2)</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; was taken for scenery, and is left out</source>
        <translation>die Ebene &quot;%1&quot; wurde als Kulisse gelesen und entfällt</translation>
    </message>
    <message>
        <source>tiles that are larger than a cell have become bricks of one cell</source>
        <translation>Kacheln, die größer als eine Zelle sind, wurden zu Steinen von einer Zelle</translation>
    </message>
    <message>
        <source>only its levels are added, and not these keys of the whole pack: %1</source>
        <translation>nur die Level werden hinzugefügt, nicht diese Schlüssel des ganzen Pakets: %1</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 files in a folder</source>
        <translation>mehr als die erlaubten 20.000 Dateien in einem Ordner</translation>
    </message>
    <message>
        <source>the folder has no files</source>
        <translation>der Ordner enthält keine Dateien</translation>
    </message>
    <message>
        <source>none of the folder&apos;s files is a level that Carom reads</source>
        <translation>keine Datei des Ordners ist ein Level, das Carom liest</translation>
    </message>
    <message>
        <source>the file is left out</source>
        <translation>die Datei entfällt</translation>
    </message>
    <message>
        <source>files that are no levels, and were passed over: %1 (%2)</source>
        <translation>Dateien, die keine Level sind und übergangen wurden: %1 (%2)</translation>
    </message>
    <message>
        <source>this is no PNG, or a damaged one</source>
        <translation>dies ist kein PNG oder ein beschädigtes</translation>
    </message>
    <message>
        <source>pixels that are partly clear, and count as bricks if they are more than half solid: %1</source>
        <translation>teils durchsichtige Pixel, die als Steine zählen, wenn sie mehr als halb decken: %1</translation>
    </message>
    <message>
        <source>clear pixels were taken for the empty cells</source>
        <translation>durchsichtige Pixel wurden als leere Zellen gelesen</translation>
    </message>
    <message>
        <source>is the same file as %1</source>
        <translation>ist dieselbe Datei wie %1</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 different tiles and objects</source>
        <translation>mehr als die erlaubten 20.000 verschiedenen Kacheln und Objekte</translation>
    </message>
    <message>
        <source>the image layer &quot;%1&quot; is left out</source>
        <translation>die Bildebene &quot;%1&quot; entfällt</translation>
    </message>
    <message>
        <source>the properties of &quot;%1&quot; are left out</source>
        <translation>die Eigenschaften von &quot;%1&quot; entfallen</translation>
    </message>
    <message>
        <source>objects left out, as they or their layers are hidden: %1</source>
        <translation>Objekte, die entfallen, da sie oder ihre Ebenen ausgeblendet sind: %1</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 layers</source>
        <translation>mehr als die erlaubten 1.000 Ebenen</translation>
    </message>
    <message>
        <source>a barrier has no thickness, so this box has become a line</source>
        <translation>eine Barriere hat keine Dicke, daher wurde dieses Rechteck zu einer Linie</translation>
    </message>
    <message>
        <source>a floater or a zone is round, so this shape has become a circle</source>
        <translation>ein Schweber oder eine Zone ist rund, daher wurde diese Form zu einem Kreis</translation>
    </message>
    <message>
        <source>the floater&apos;s path is not in the map</source>
        <translation>die Bahn des Schwebers ist nicht in der Karte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture, so its tile shows only the kind&apos;s colour</source>
        <translation>&quot;%1&quot; lässt sich nicht als Bild lesen, daher zeigt die Kachel nur die Farbe der Sorte</translation>
    </message>
    <message>
        <source>JSON with positions</source>
        <translation>JSON mit Positionen</translation>
    </message>
    <message>
        <source>Score a hit</source>
        <translation>Punkte je Treffer</translation>
    </message>
    <message>
        <source>Points for each hit that does not break it.</source>
        <translation>Punkte für jeden Treffer, der ihn nicht zerbricht.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Brick kind</source>
        <translation>Steinsorte</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>What its value is.</source>
        <translation>Welcher Art ihr Wert ist.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stapelt sich</translation>
    </message>
    <message>
        <source>Each catch multiplies the paddle&apos;s width or the ball&apos;s speed again, until the life ends.</source>
        <translation>Jeder Fang multipliziert die Breite des Schlägers oder das Tempo des Balls erneut, bis das Leben endet.</translation>
    </message>
    <message>
        <source>The width at which paddle growth or a stacking width stops; 0 is no limit.</source>
        <translation>Die Breite, bei der Wachstum oder gestapelte Breite des Schlägers endet; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Ignores magnets</source>
        <translation>Ignoriert Magnete</translation>
    </message>
    <message>
        <source>No magnet pulls its drop.</source>
        <translation>Kein Magnet zieht seine Kapsel an.</translation>
    </message>
    <message>
        <source>Ignores a joker</source>
        <translation>Ignoriert Joker</translation>
    </message>
    <message>
        <source>A joker makes its drop vanish, even if it is a good one.</source>
        <translation>Ein Joker lässt seine Kapsel verschwinden, auch wenn sie gut ist.</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>unzerstörbar</translation>
    </message>
    <message>
        <source>pierceable</source>
        <translation>durchschlagbar</translation>
    </message>
    <message>
        <source>deadly</source>
        <translation>tödlich</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explodiert</translation>
    </message>
    <message>
        <source>invisible</source>
        <translation>unsichtbar</translation>
    </message>
    <message>
        <source>heals</source>
        <translation>heilt</translation>
    </message>
    <message>
        <source>grows</source>
        <translation>wuchert</translation>
    </message>
    <message>
        <source>its own bounce</source>
        <translation>eigener Abprall</translation>
    </message>
    <message>
        <source>the ball cannot move by itself: its speed is 0</source>
        <translation>der Ball kann sich nicht von selbst bewegen: Sein Tempo ist 0</translation>
    </message>
    <message>
        <source>the ball takes about %1 s to cross the field, but is nudged back after %2 s</source>
        <translation>der Ball braucht etwa %1 s durch das Feld, wird aber nach %2 s zurückgestupst</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>Später stupsen</translation>
    </message>
    <message>
        <source>the paddle is outside the field, or leaves the ball no room in it</source>
        <translation>der Schläger liegt außerhalb des Feldes oder lässt dem Ball darin keinen Platz</translation>
    </message>
    <message>
        <source>the paddle&apos;s path leaves the field, or leaves the ball no room in it</source>
        <translation>die Bahn des Schlägers verlässt das Feld oder lässt dem Ball darin keinen Platz</translation>
    </message>
    <message>
        <source>Bring Paddle Back</source>
        <translation>Schläger zurückholen</translation>
    </message>
    <message>
        <source>one-sided barrier %1 lets the ball into a pocket with no way out</source>
        <translation>die einseitige Barriere %1 lässt den Ball in eine Nische ohne Ausweg</translation>
    </message>
    <message>
        <source>%1% of games run out of time while they still make headway: the level is too long, not too hard</source>
        <translation>%1 % der Spiele geht die Zeit aus, während sie noch vorankommen: Das Level ist zu lang, nicht zu schwer</translation>
    </message>
    <message>
        <source>%1% of games run out of time: players do not get past floor %2</source>
        <translation>%1 % der Spiele geht die Zeit aus: Die Spieler kommen nicht an Etage %2 vorbei</translation>
    </message>
    <message>
        <source>%1% of games run out of time: “%2” heals faster than it is hit</source>
        <translation>%1 % der Spiele geht die Zeit aus: „%2“ heilt schneller, als er getroffen wird</translation>
    </message>
    <message>
        <source>%1% of games run out of time: bricks grow back about as fast as they break</source>
        <translation>%1 % der Spiele geht die Zeit aus: Steine wachsen etwa so schnell nach, wie sie brechen</translation>
    </message>
    <message>
        <source>%1% of games run out of time: the ball hardly ever gets to the bricks that are left</source>
        <translation>%1 % der Spiele geht die Zeit aus: Der Ball kommt kaum je an die übrigen Steine</translation>
    </message>
    <message>
        <source>%1% of lost lives go on floor %2</source>
        <translation>%1 % der verlorenen Leben kostet Etage %2</translation>
    </message>
    <message>
        <source>%1% of lost lives go to drops</source>
        <translation>%1 % der verlorenen Leben gehen auf Kapseln zurück</translation>
    </message>
    <message>
        <source>%1% of lost lives go to deadly bricks</source>
        <translation>%1 % der verlorenen Leben gehen auf tödliche Steine zurück</translation>
    </message>
    <message>
        <source>%1% of lost lives go to low bricks, which send the ball back too soon to react</source>
        <translation>%1 % der verlorenen Leben gehen auf tiefe Steine zurück, die den Ball zu früh zum Reagieren zurückwerfen</translation>
    </message>
    <message>
        <source>the ball gets nowhere, and has to be nudged about %1 times a game</source>
        <translation>der Ball kommt nicht weiter und muss etwa %1-mal pro Spiel angestupst werden</translation>
    </message>
    <message>
        <source>the last three bricks take %1 s, which is %2% of a won game</source>
        <translation>die letzten drei Steine dauern %1 s, das sind %2 % eines gewonnenen Spiels</translation>
    </message>
    <message>
        <source>Of the group&apos;s own grid.</source>
        <translation>Im eigenen Raster der Gruppe.</translation>
    </message>
    <message>
        <source>more than the limit of 256 groups in a level</source>
        <translation>mehr als die Obergrenze von 256 Gruppen in einem Level</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 triggers in a level</source>
        <translation>mehr als die Obergrenze von 1.000 Auslösern in einem Level</translation>
    </message>
    <message>
        <source>more than the limit of 256 actions in a trigger</source>
        <translation>mehr als die Obergrenze von 256 Aktionen in einem Auslöser</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; sweeps the paddle&apos;s way</source>
        <translation>die Gruppe „%1“ kreuzt die Bahn des Schlägers</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; is needed for a win, but nothing ever shows it</source>
        <translation>die Gruppe „%1“ ist für den Sieg nötig, wird aber nie eingeblendet</translation>
    </message>
    <message>
        <source>Show Group</source>
        <translation>Gruppe einblenden</translation>
    </message>
    <message>
        <source>floater %1 is needed for a win, but nothing ever shows it</source>
        <translation>Schweber %1 ist für den Sieg nötig, wird aber nie eingeblendet</translation>
    </message>
    <message>
        <source>floater %1 is needed for a win, but cannot be broken</source>
        <translation>Schweber %1 ist für den Sieg nötig, lässt sich aber nicht zerstören</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; leaves the field</source>
        <translation>die Gruppe „%1“ verlässt das Feld</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has drops that never fall, as no brick breaks there</source>
        <translation>die Gruppe „%1“ hat Kapseln, die nie fallen, weil dort kein Stein zerbricht</translation>
    </message>
    <message>
        <source>no ball can touch the group &quot;%1&quot;</source>
        <translation>kein Ball kann die Gruppe „%1“ berühren</translation>
    </message>
    <message>
        <source>trigger %1 names the group &quot;%2&quot;, which does not exist</source>
        <translation>Auslöser %1 nennt die Gruppe „%2“, die es nicht gibt</translation>
    </message>
    <message>
        <source>trigger %1 names the object &quot;%2&quot;, which does not exist</source>
        <translation>Auslöser %1 nennt das Objekt „%2“, das es nicht gibt</translation>
    </message>
    <message>
        <source>trigger %1 names the brick kind &quot;%2&quot;, which does not exist</source>
        <translation>Auslöser %1 nennt die Steinsorte „%2“, die es nicht gibt</translation>
    </message>
    <message>
        <source>trigger %1 names the power-up &quot;%2&quot;, which does not exist</source>
        <translation>Auslöser %1 nennt das Extra „%2“, das es nicht gibt</translation>
    </message>
    <message>
        <source>trigger %1 lacks a target</source>
        <translation>Auslöser %1 fehlt ein Ziel</translation>
    </message>
    <message>
        <source>trigger %1 is about something that this game does not have</source>
        <translation>Auslöser %1 betrifft etwas, das dieses Spiel nicht hat</translation>
    </message>
    <message>
        <source>trigger %1 waits for something that cannot happen to its target</source>
        <translation>Auslöser %1 wartet auf etwas, das seinem Ziel nicht geschehen kann</translation>
    </message>
    <message>
        <source>Remove Trigger</source>
        <translation>Auslöser entfernen</translation>
    </message>
    <message>
        <source>portal %1 leads to &quot;%2&quot;, which is no other portal</source>
        <translation>Portal %1 führt zu „%2“, und das ist kein anderes Portal</translation>
    </message>
    <message>
        <source>there is no brick in the selection</source>
        <translation>in der Auswahl liegt kein Stein</translation>
    </message>
    <message>
        <source>a group that is turned or bent does not fit the grid</source>
        <translation>eine gedrehte oder gebogene Gruppe passt nicht ins Raster</translation>
    </message>
    <message>
        <source>the group lies over other bricks, or off the grid</source>
        <translation>die Gruppe liegt über anderen Steinen oder außerhalb des Rasters</translation>
    </message>
    <message>
        <source>an id must not be empty</source>
        <translation>eine Kennung darf nicht leer sein</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is taken</source>
        <translation>die Kennung „%1“ ist vergeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change while a game runs</source>
        <translation>„%1“ kann sich während eines Spiels nicht ändern</translation>
    </message>
    <message>
        <source>the format cannot hold portals</source>
        <translation>das Format kann keine Portale aufnehmen</translation>
    </message>
    <message>
        <source>the format cannot hold round or triangular bricks, so they become boxes</source>
        <translation>das Format kennt keine runden oder dreieckigen Steine, daher werden sie rechteckig</translation>
    </message>
    <message>
        <source>the format cannot hold groups, so these are left out: %1</source>
        <translation>das Format kann keine Gruppen aufnehmen, daher entfallen diese: %1</translation>
    </message>
    <message>
        <source>the format cannot hold triggers</source>
        <translation>das Format kann keine Auslöser aufnehmen</translation>
    </message>
    <message>
        <source>unknown key, kept as it is; it counts only in a pack of version 2</source>
        <translation>unbekannter Schlüssel, bleibt erhalten; er gilt nur in einem Paket der Version 2</translation>
    </message>
    <message>
        <source>%1% of games are lost to trigger %2</source>
        <translation>%1 % der Spiele gehen durch Auslöser %2 verloren</translation>
    </message>
    <message>
        <source>Anticlockwise, about its centre.</source>
        <translation>Gegen den Uhrzeigersinn, um ihre Mitte.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Bends it into a ring, with its first row on this radius and further rows outside; 0 is flat.</source>
        <translation>Biegt sie zu einem Ring, mit der ersten Zeile auf diesem Radius und weiteren Zeilen außen; 0 ist flach.</translation>
    </message>
    <message>
        <source>How fast it turns, anticlockwise.</source>
        <translation>Wie schnell sie sich gegen den Uhrzeigersinn dreht.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>What it does at the end of its path.</source>
        <translation>Was sie am Ende ihrer Bahn tut.</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Im Kreis</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Smooth starts and ends each trip at rest, and takes just as long.</source>
        <translation>Weich beginnt und endet jede Fahrt in Ruhe und dauert genauso lang.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Geschwungen</translation>
    </message>
    <message>
        <source>Its path is a spline through the points.</source>
        <translation>Ihre Bahn ist eine Kurve durch die Punkte.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Else it is neither seen nor solid until a trigger shows it.</source>
        <translation>Sonst weder sichtbar noch fest, bis ein Auslöser es einblendet.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>In Bewegung</translation>
    </message>
    <message>
        <source>Else it stands still until a trigger starts it.</source>
        <translation>Sonst steht es still, bis ein Auslöser es startet.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>How it fills its cell. A triangle is named for its square corner. Platforms of a tower have no shape.</source>
        <translation>Wie er seine Zelle füllt. Ein Dreieck heißt nach seinem rechten Winkel. Plattformen eines Turms haben keine Form.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Für den Sieg nötig</translation>
    </message>
    <message>
        <source>The level is not won until it has been broken once.</source>
        <translation>Das Level ist erst gewonnen, wenn er einmal zerstört wurde.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>What sets the trigger off.</source>
        <translation>Was den Auslöser auslöst.</translation>
    </message>
    <message>
        <source>the clock reaches</source>
        <translation>die Uhr zeigt</translation>
    </message>
    <message>
        <source>something hits</source>
        <translation>getroffen wird</translation>
    </message>
    <message>
        <source>something breaks</source>
        <translation>zerbrochen wird</translation>
    </message>
    <message>
        <source>nothing is left of</source>
        <translation>nichts bleibt von</translation>
    </message>
    <message>
        <source>a trip ends for</source>
        <translation>die Fahrt endet für</translation>
    </message>
    <message>
        <source>the bricks are down to</source>
        <translation>die Steine sinken auf</translation>
    </message>
    <message>
        <source>a ball enters</source>
        <translation>ein Ball gerät in</translation>
    </message>
    <message>
        <source>the paddle catches</source>
        <translation>der Schläger fängt</translation>
    </message>
    <message>
        <source>a life is lost</source>
        <translation>ein Leben verloren geht</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>What the trigger does.</source>
        <translation>Was der Auslöser tut.</translation>
    </message>
    <message>
        <source>show</source>
        <translation>zeige</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>verberge</translation>
    </message>
    <message>
        <source>start</source>
        <translation>starte</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stoppe</translation>
    </message>
    <message>
        <source>destroy</source>
        <translation>zerstöre</translation>
    </message>
    <message>
        <source>grant</source>
        <translation>gib</translation>
    </message>
    <message>
        <source>set</source>
        <translation>setze</translation>
    </message>
    <message>
        <source>say</source>
        <translation>sage</translation>
    </message>
    <message>
        <source>win the level</source>
        <translation>gewinne das Level</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>verliere das Spiel</translation>
    </message>
    <message>
        <source>It fires each time, and not only the first.</source>
        <translation>Er löst jedes Mal aus, nicht nur beim ersten.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>The time from the event to the actions.</source>
        <translation>Die Zeit vom Ereignis bis zu den Aktionen.</translation>
    </message>
    <message>
        <source>Since the game began. With repeat, the time between two firings.</source>
        <translation>Seit Spielbeginn. Bei Wiederholung die Zeit zwischen zwei Auslösungen.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>It fires when no more than so many breakable bricks are left.</source>
        <translation>Er löst aus, wenn höchstens so viele zerstörbare Steine übrig sind.</translation>
    </message>
    <message>
        <source>How long the text stays.</source>
        <translation>Wie lange der Text stehen bleibt.</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>the format cannot hold the pack&apos;s music or pictures</source>
        <translation>das Format kann die Musik und die Bilder des Pakets nicht aufnehmen</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation>Das des Spiels</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>The sky, the frame, the light and the bricks&apos; finish.</source>
        <translation>Der Himmel, der Rahmen, das Licht und die Oberfläche der Steine.</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot-4-Szene</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot-3-Szene</translation>
    </message>
    <message>
        <source>more than the limit of 64 saved players</source>
        <translation>mehr als die Grenze von 64 gespeicherten Spielern</translation>
    </message>
    <message>
        <source>must be &quot;%1&quot;, not %2</source>
        <translation>muss &quot;%1&quot; sein, nicht %2</translation>
    </message>
    <message>
        <source>the file needs a newer Carom</source>
        <translation>die Datei braucht ein neueres Carom</translation>
    </message>
    <message>
        <source>a player has only the keys of its skills</source>
        <translation>ein Spieler hat nur die Schlüssel seiner Fähigkeiten</translation>
    </message>
    <message>
        <source>it names no player</source>
        <translation>es nennt keinen Spieler</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB</source>
        <translation>die Datei ist größer als die Grenze von 16 MiB</translation>
    </message>
    <message>
        <source>more than the limit of 2,000 games</source>
        <translation>mehr als die Grenze von 2.000 Spielen</translation>
    </message>
    <message>
        <source>more than the limit of 12 hours of play</source>
        <translation>mehr als die Grenze von 12 Stunden Spielzeit</translation>
    </message>
    <message>
        <source>a game needs its level, and the file has none</source>
        <translation>ein Spiel braucht sein Level, und die Datei hat keines</translation>
    </message>
    <message>
        <source>the inputs are damaged</source>
        <translation>die Eingaben sind beschädigt</translation>
    </message>
    <message>
        <source>a game was not played by hand</source>
        <translation>ein Spiel wurde nicht von Hand gespielt</translation>
    </message>
    <message>
        <source>the games have %1 returns of the ball, and a fit takes at least %2</source>
        <translation>die Spiele haben %1 Rückschläge, und eine Anpassung braucht mindestens %2</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>es wurde angehalten</translation>
    </message>
    <message>
        <source>a player needs a name that none of Carom&apos;s own has</source>
        <translation>ein Spieler braucht einen Namen, den keiner von Caroms eigenen hat</translation>
    </message>
    <message>
        <source>its level is not in this pack</source>
        <translation>sein Level ist nicht in diesem Paket</translation>
    </message>
    <message>
        <source>the level has been changed since</source>
        <translation>das Level wurde seitdem geändert</translation>
    </message>
    <message>
        <source>it was played at another difficulty</source>
        <translation>es wurde mit anderer Schwierigkeit gespielt</translation>
    </message>
    <message>
        <source>it was changed while it ran</source>
        <translation>es wurde geändert, während es lief</translation>
    </message>
    <message>
        <source>it does not replay to its recorded end</source>
        <translation>die Wiedergabe führt nicht zum aufgezeichneten Ende</translation>
    </message>
    <message>
        <source>it repeats another game</source>
        <translation>es wiederholt ein anderes Spiel</translation>
    </message>
    <message>
        <source>there is no level that can be won</source>
        <translation>kein Level lässt sich gewinnen</translation>
    </message>
    <message>
        <source>this Carom was built without its web player, which takes clang 16 for WebAssembly and Node.js; ./dev build installs them</source>
        <translation>dieses Carom wurde ohne seinen Web-Player gebaut, der clang 16 für WebAssembly und Node.js braucht; ./dev build installiert beides</translation>
    </message>
    <message>
        <source>the zip cannot be made</source>
        <translation>das Zip-Archiv lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>a group&apos;s bricks need no lock: suggestions never change them</source>
        <translation>die Steine einer Gruppe brauchen keine Sperre: Vorschläge ändern sie nie</translation>
    </message>
    <message>
        <source>a row has a dot or an x for each cell of the layout</source>
        <translation>eine Zeile hat einen Punkt oder ein x für jede Zelle des Rasters</translation>
    </message>
    <message>
        <source>It has nothing to win, and stays as it is</source>
        <translation>Es hat nichts zu gewinnen und bleibt, wie es ist</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>it has drifted from its target: %3 wins %1 of 100 games, and should win %2</source>
        <translation>es ist von seinem Ziel abgewichen: %3 gewinnt %1 von 100 Spielen und sollte %2 gewinnen</translation>
    </message>
    <message>
        <source>Drop the Target</source>
        <translation>Ziel aufgeben</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadukt</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Orgel</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>Dünung</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Räder</translation>
    </message>
    <message>
        <source>Bred from %1</source>
        <translation>Aus %1 abgeleitet</translation>
    </message>
    <message>
        <source>the palette has no brick that can be broken</source>
        <translation>die Palette hat keinen Stein, der sich zerstören lässt</translation>
    </message>
    <message>
        <source>this pack&apos;s field has no room for another level</source>
        <translation>das Spielfeld dieses Pakets bietet keinen Platz für ein weiteres Level</translation>
    </message>
    <message>
        <source>A tower of %1 floors</source>
        <translation>Ein Turm mit %1 Etagen</translation>
    </message>
    <message>
        <source>Bricks added: %1</source>
        <translation>Steine hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Bricks removed: %1</source>
        <translation>Steine entfernt: %1</translation>
    </message>
    <message>
        <source>Turned into %2: %1</source>
        <translation>In %2 verwandelt: %1</translation>
    </message>
    <message>
        <source>Drops of %2 added: %1</source>
        <translation>Kapseln mit %2 hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Drops of %2 removed: %1</source>
        <translation>Kapseln mit %2 entfernt: %1</translation>
    </message>
    <message>
        <source>Floaters added: %1</source>
        <translation>Schweber hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Obstacles removed: %1</source>
        <translation>Hindernisse entfernt: %1</translation>
    </message>
    <message>
        <source>Floors set spinning: %1</source>
        <translation>Etagen in Drehung versetzt: %1</translation>
    </message>
    <message>
        <source>Floors stopped: %1</source>
        <translation>Etagen angehalten: %1</translation>
    </message>
    <message>
        <source>Patrolling floaters added: %1</source>
        <translation>Patrouillierende Schweber hinzugefügt: %1</translation>
    </message>
</context>
<context>
    <name>carom::Arcade</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation>Level %1 gibt es nicht: Das Paket hat %2.</translation>
    </message>
    <message>
        <source>No level from %1 on can be won.</source>
        <translation>Ab Level %1 ist keines zu gewinnen.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>None of this pack&apos;s levels can be won: each needs a breakable brick or a goal.</source>
        <translation>Kein Level dieses Pakets ist zu gewinnen: Jedes braucht einen zerstörbaren Stein oder ein Ziel.</translation>
    </message>
    <message>
        <source>High score %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Steer with the mouse, a finger or the arrow keys.
Space or a click launches. Esc pauses.</source>
        <translation>Steuern mit Maus, Finger oder Pfeiltasten.
Leertaste oder Klick startet. Esc pausiert.</translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>New high score: %1</source>
        <translation>Neuer Rekord: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation>Level %1–%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2 · %3</source>
        <translation>LEVEL %1 VON %2 · %3</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Best %1 · %2 s</source>
        <translation>Rekord %1 · %2 s</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Vorige</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Nächste ›</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>this level, as a new game</source>
        <translation>als neues Spiel</translation>
    </message>
</context>
<context>
    <name>carom::ArrowEditor</name>
    <message>
        <source>Drag the arrow to set the direction and strength of the pull. The centre is no pull.</source>
        <translation>Den Pfeil ziehen, um Richtung und Stärke des Zugs festzulegen. Die Mitte heißt kein Zug.</translation>
    </message>
    <message>
        <source>Drag from the centre to pull the ball.</source>
        <translation>Von der Mitte aus ziehen, um den Ball anzuziehen.</translation>
    </message>
    <message>
        <source>Drag the arrow to turn or stretch it.</source>
        <translation>Den Pfeil ziehen, um ihn zu drehen oder zu strecken.</translation>
    </message>
    <message>
        <source>No pull</source>
        <translation>Kein Zug</translation>
    </message>
</context>
<context>
    <name>carom::AxisRow</name>
    <message>
        <source>Second setting</source>
        <translation>Zweite Einstellung</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>No second setting</source>
        <translation>Keine zweite Einstellung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carom::BalanceDialog</name>
    <message>
        <source>&amp;Balance</source>
        <translation>Aus&amp;balancieren</translation>
    </message>
    <message>
        <source>Of whole &amp;runs</source>
        <translation>Für ganze &amp;Durchläufe</translation>
    </message>
    <message>
        <source>May change the &amp;order</source>
        <translation>&amp;Reihenfolge darf sich ändern</translation>
    </message>
    <message>
        <source>&amp;Accept the Ticked</source>
        <translation>&amp;Angehakte übernehmen</translation>
    </message>
    <message>
        <source>Balance the Pack</source>
        <translation>Paket ausbalancieren</translation>
    </message>
    <message>
        <source>The targets are the shares of runs from the first level that pass each level</source>
        <translation>Die Ziele sind die Anteile der Durchläufe ab dem ersten Level, die jedes Level bestehen</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>What may &amp;change</source>
        <translation>&amp;Was sich ändern darf</translation>
    </message>
    <message>
        <source>Tick at least one thing that may change.</source>
        <translation>Mindestens eines anhaken, das sich ändern darf.</translation>
    </message>
    <message>
        <source>%1, out of reach</source>
        <translation>%1, nicht erreichbar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The pack has changed since. Balance it again.</source>
        <translation>Das Paket hat sich seitdem geändert. Bitte erneut ausbalancieren.</translation>
    </message>
    <message>
        <source>Accepting also puts the levels in the order %1.</source>
        <translation>Das Übernehmen bringt die Level auch in die Reihenfolge %1.</translation>
    </message>
    <message>
        <source>It would take smaller changes in the order %1.</source>
        <translation>In der Reihenfolge %1 wären kleinere Änderungen nötig.</translation>
    </message>
    <message>
        <source>Balan&amp;ce the Pack…</source>
        <translation>&amp;Paket ausbalancieren…</translation>
    </message>
    <message>
        <source>Bring all levels onto a difficulty curve</source>
        <translation>Alle Level auf eine Schwierigkeitskurve bringen</translation>
    </message>
    <message>
        <source>Bricks, drops and objects</source>
        <translation>Steine, Kapseln und Objekte</translation>
    </message>
    <message>
        <source>As Suggest Variants changes them, where the ticked settings do not reach</source>
        <translation>Wie bei „Varianten vorschlagen“, wo die angekreuzten Einstellungen nicht ausreichen</translation>
    </message>
</context>
<context>
    <name>carom::BreakoutUi</name>
    <message>
        <source>Space or a click launches the ball</source>
        <translation>Leertaste oder Klick startet den Ball</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>carom::BrickKindPanel</name>
    <message>
        <source>Add a brick kind to the palette to edit it here.</source>
        <translation>Der Palette eine Steinsorte hinzufügen, um sie hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Brick kind</source>
        <translation>Steinsorte</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>A picture for its top, in place of the pattern.</source>
        <translation>Ein Bild für die Oberseite, anstelle des Musters.</translation>
    </message>
    <message>
        <source>Change Brick Texture</source>
        <translation>Steintextur ändern</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kinds</source>
        <translation>
            <numerusform>%Ln Sorte</numerusform>
            <numerusform>%Ln Sorten</numerusform>
        </translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Wuchert</translation>
    </message>
    <message>
        <source>Breaking it fills each free neighbour with one of these kinds.</source>
        <translation>Zerbricht er, füllt sich jede freie Nachbarzelle mit einer dieser Sorten.</translation>
    </message>
    <message>
        <source>Change What Grows</source>
        <translation>Wucherung ändern</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Own bounce</source>
        <translation>Eigener Abprall</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>What stands for it in the files that the levels are written back to.</source>
        <translation>Was in den Dateien, in die die Level zurückgeschrieben werden, für sie steht.</translation>
    </message>
    <message>
        <source>Change Brick Token</source>
        <translation>Kürzel der Sorte ändern</translation>
    </message>
</context>
<context>
    <name>carom::BrickPalette</name>
    <message>
        <source>Add &amp;Brick Kind</source>
        <translation>&amp;Steinsorte hinzufügen</translation>
    </message>
    <message>
        <source>Add a kind of brick to the palette</source>
        <translation>Der Palette eine Steinsorte hinzufügen</translation>
    </message>
    <message>
        <source>Dupli&amp;cate Brick Kind</source>
        <translation>Steinsorte &amp;duplizieren</translation>
    </message>
    <message>
        <source>Add a copy of this kind of brick</source>
        <translation>Eine Kopie dieser Steinsorte hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit Brick Kind</source>
        <translation>Steinsorte &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit the look and behaviour of this kind of brick</source>
        <translation>Aussehen und Verhalten dieser Steinsorte bearbeiten</translation>
    </message>
    <message>
        <source>Delete Brick &amp;Kind</source>
        <translation>Steinsorte &amp;löschen</translation>
    </message>
    <message>
        <source>Delete this kind, and its bricks in every level</source>
        <translation>Diese Sorte und ihre Steine in allen Leveln löschen</translation>
    </message>
    <message>
        <source>Brick kinds</source>
        <translation>Steinsorten</translation>
    </message>
    <message>
        <source>Add Brick Kind</source>
        <translation>Steinsorte hinzufügen</translation>
    </message>
    <message>
        <source>Brick %1</source>
        <translation>Stein %1</translation>
    </message>
    <message>
        <source>Duplicate Brick Kind</source>
        <translation>Steinsorte duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrushTool</name>
    <message>
        <source>Erase Bricks</source>
        <translation>Steine radieren</translation>
    </message>
    <message>
        <source>Paint Bricks</source>
        <translation>Steine malen</translation>
    </message>
    <message>
        <source>Erase Drops</source>
        <translation>Kapseln radieren</translation>
    </message>
    <message>
        <source>Paint Drops</source>
        <translation>Kapseln malen</translation>
    </message>
    <message>
        <source>Drag to paint, right-drag to erase. Shift-click draws a line from the last cell.</source>
        <translation>Ziehen malt, mit rechts radiert es. Umschalt+Klick zieht eine Linie ab der letzten Zelle.</translation>
    </message>
    <message>
        <source>Drag to erase, right-drag to paint.</source>
        <translation>Ziehen radiert, mit rechts malt es.</translation>
    </message>
    <message>
        <source>Drag to paint a mix of what is selected, or else of the kinds that play like the current one.</source>
        <translation>Ziehen malt eine Mischung aus der Auswahl, sonst aus Sorten, die sich wie die aktuelle spielen.</translation>
    </message>
</context>
<context>
    <name>carom::ColorButton</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>carom::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>“%1” cannot be used now.</source>
        <translation>„%1“ ist gerade nicht verfügbar.</translation>
    </message>
</context>
<context>
    <name>carom::CurveChoice</name>
    <message>
        <source>The first level&apos;s win rate</source>
        <translation>Siegquote des ersten Levels</translation>
    </message>
    <message>
        <source>The last level&apos;s win rate</source>
        <translation>Siegquote des letzten Levels</translation>
    </message>
    <message>
        <source>Shape of the curve</source>
        <translation>Form der Kurve</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Saw-tooth</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>A boss every fifth</source>
        <translation>Jedes fünfte ein Boss</translation>
    </message>
</context>
<context>
    <name>carom::CurveEditor</name>
    <message>
        <source>Target curve</source>
        <translation>Zielkurve</translation>
    </message>
    <message>
        <source>Drag a point to move a level&apos;s target, or use the arrow keys</source>
        <translation>Einen Punkt ziehen oder die Pfeiltasten nutzen, um das Ziel eines Levels zu verschieben</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Runs that pass</source>
        <translation>Bestandene Durchläufe</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
</context>
<context>
    <name>carom::CustomRows</name>
    <message>
        <source>Declare…</source>
        <translation>Deklarieren…</translation>
    </message>
    <message>
        <source>Add, change or remove the properties that your game needs</source>
        <translation>Eigenschaften, die das eigene Spiel braucht, hinzufügen, ändern oder entfernen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>Dies %1.</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>carom::Docks</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Brick &amp;Kinds</source>
        <translation>&amp;Steinsorten</translation>
    </message>
    <message>
        <source>Pow&amp;er-ups</source>
        <translation>&amp;Extras</translation>
    </message>
    <message>
        <source>Custom Pr&amp;operties…</source>
        <translation>Eigene Eigenschaften…</translation>
    </message>
    <message>
        <source>Declare values that your own game needs, such as a sprite or a par time</source>
        <translation>Werte deklarieren, die das eigene Spiel braucht, etwa ein Sprite oder eine Richtzeit</translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Update File Paths</source>
        <translation>Dateipfade aktualisieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>carom::EditCommands</name>
    <message>
        <source>Take back the last change</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Make the undone change again</source>
        <translation>Die zurückgenommene Änderung wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Take the clipboard as a stamp, to place with a click</source>
        <translation>Die Zwischenablage als Stempel nehmen und per Klick setzen</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>An &amp;Originalposition einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Empty the selected cells</source>
        <translation>Die ausgewählten Zellen leeren</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1.</source>
        <translation>Die Zwischenablage lässt sich nicht einfügen: %1.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>Die Auswahl in die Zwischenablage verschieben</translation>
    </message>
    <message>
        <source>Copy the selection, or the whole grid</source>
        <translation>Die Auswahl oder das ganze Raster kopieren</translation>
    </message>
    <message>
        <source>Paste where it was copied from</source>
        <translation>Dort einfügen, wo kopiert wurde</translation>
    </message>
</context>
<context>
    <name>carom::EntryTexts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the palette calls it.</source>
        <translation>Der Name in der Palette.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The one character that stands for it in the file.</source>
        <translation>Das eine Zeichen, das in der Datei dafür steht.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Its colour, as #rrggbb.</source>
        <translation>Die Farbe, als #rrggbb.</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
</context>
<context>
    <name>carom::ExportCommands</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Export to the same place as the last time</source>
        <translation>An denselben Ort wie zuletzt exportieren</translation>
    </message>
    <message>
        <source>This pack has not been exported yet. Choose a format under File ▸ Export.</source>
        <translation>Dieses Paket wurde noch nicht exportiert. Die Formate stehen unter Datei ▸ Exportieren.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>Es wurde nichts exportiert: %1.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Write &amp;Back…</source>
        <translation>Zurücksc&amp;hreiben…</translation>
    </message>
    <message>
        <source>Put the levels back into the files that they were imported from</source>
        <translation>Die Level in die Dateien zurückschreiben, aus denen sie importiert wurden</translation>
    </message>
    <message>
        <source>The levels are back in their files</source>
        <translation>Die Level sind wieder in ihren Dateien</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>What is lost</source>
        <translation>Was verloren geht</translation>
    </message>
    <message>
        <source>Brick or power-up</source>
        <translation>Stein oder Extra</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Game&apos;s folder</source>
        <translation>Spielordner</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) of the same name?</source>
        <translation>
            <numerusform>%n gleichnamige Datei ersetzen?</numerusform>
            <numerusform>%n gleichnamige Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>Es wurde nichts exportiert: %1.</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>Dies lässt sich nicht exportieren: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written.</source>
        <translation>
            <numerusform>%n Datei wird geschrieben.</numerusform>
            <numerusform>%n Dateien werden geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format cannot hold everything; your pack stays as it is.</source>
        <translation>Das Format kann nicht alles speichern; das Paket bleibt unverändert.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>%1, the nearest</source>
        <translation>%1, am ähnlichsten</translation>
    </message>
</context>
<context>
    <name>carom::FanEditor</name>
    <message>
        <source>The angles at which the ball leaves, measured from the dotted normal. Drag an edge to change them; a mirror then becomes a clamp.</source>
        <translation>Die Abprallwinkel des Balls, gemessen von der gepunkteten Normalen. Ziehen an einer Kante ändert sie; aus „Spiegel“ wird dann „Begrenzt“.</translation>
    </message>
    <message>
        <source>The angles at which the ball leaves, measured from straight up. Drag an edge to change them.</source>
        <translation>Die Abflugwinkel des Balls, gemessen von der Senkrechten. Ziehen an einer Kante ändert sie.</translation>
    </message>
    <message>
        <source>%1°–%2°</source>
        <translation>%1°–%2°</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>mode, range</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>carom::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start a new pack</source>
        <translation>Ein neues Paket beginnen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Ein Paket öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Das Paket speichern</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the pack under a new name</source>
        <translation>Das Paket unter neuem Namen speichern</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>„%1“ hat ungespeicherte Änderungen. Jetzt speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>&amp;Beispiellevel</translation>
    </message>
    <message>
        <source>Open a copy of the sample levels</source>
        <translation>Eine Kopie der Beispiellevel öffnen</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>Open a copy of the arcade campaign</source>
        <translation>Eine Kopie der Arcade-Kampagne öffnen</translation>
    </message>
    <message>
        <source>&amp;Towers</source>
        <translation>&amp;Türme</translation>
    </message>
    <message>
        <source>Open a copy of the sample towers</source>
        <translation>Eine Kopie der Beispieltürme öffnen</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>The pack was not saved. Your changes are still here.</source>
        <translation>Das Paket wurde nicht gespeichert. Die Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Carom packs (*.carom)</source>
        <translation>Carom-Pakete (*.carom)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Work on another pack beside this one</source>
        <translation>Daneben an einem anderen Paket arbeiten</translation>
    </message>
    <message>
        <source>Close this window</source>
        <translation>Dieses Fenster schließen</translation>
    </message>
    <message>
        <source>Another window could not be started.</source>
        <translation>Ein weiteres Fenster konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The pack is saved, but its previous save could not be kept.</source>
        <translation>Das Paket ist gespeichert, aber sein voriger Stand ließ sich nicht aufbewahren.</translation>
    </message>
    <message>
        <source>New Pack &amp;For</source>
        <translation>Neues &amp;Paket für</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>I&amp;mportieren</translation>
    </message>
    <message>
        <source>Start a pack with the grid, bricks and limits of %1</source>
        <translation>Ein Paket mit Raster, Steinen und Grenzen von %1 beginnen</translation>
    </message>
    <message>
        <source>As a &amp;New Pack…</source>
        <translation>&amp;Als neues Paket…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Into &amp;This Pack…</source>
        <translation>&amp;In dieses Paket…</translation>
    </message>
    <message>
        <source>Add the levels of other files, in any format, after this level</source>
        <translation>Die Level anderer Dateien in beliebigem Format nach diesem Level einfügen</translation>
    </message>
    <message>
        <source>The levels of “%1” could not be added.</source>
        <translation>Die Level aus „%1“ konnten nicht eingefügt werden.</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>Level importieren</translation>
    </message>
    <message>
        <source>Open &amp;Level Folder…</source>
        <translation>&amp;Levelordner öffnen…</translation>
    </message>
    <message>
        <source>Open all levels in a game&apos;s folder as one pack</source>
        <translation>Alle Level im Ordner eines Spiels als ein Paket öffnen</translation>
    </message>
    <message>
        <source>Open Level Folder</source>
        <translation>Levelordner öffnen</translation>
    </message>
    <message>
        <source>Open the level files of another game or editor as one pack</source>
        <translation>Die Leveldateien eines anderen Spiels oder Editors als ein Paket öffnen</translation>
    </message>
    <message>
        <source>Clock&amp;work</source>
        <translation>&amp;Uhrwerk</translation>
    </message>
    <message>
        <source>Open a copy of the levels that move</source>
        <translation>Eine Kopie der Level öffnen, die sich bewegen</translation>
    </message>
    <message>
        <source>&amp;Publish…</source>
        <translation>&amp;Veröffentlichen…</translation>
    </message>
    <message>
        <source>Make the pack one file that plays in any browser</source>
        <translation>Aus dem Paket eine Datei machen, die in jedem Browser läuft</translation>
    </message>
</context>
<context>
    <name>carom::FileRow</name>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Save the pack first</source>
        <translation>Erst das Paket speichern</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>Nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>Sounds (*.ogg *.flac *.wav *.mp3)</source>
        <translation>Audiodateien (*.ogg *.flac *.wav *.mp3)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>carom::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Replace Kind</source>
        <translation>Sorte ersetzen</translation>
    </message>
    <message>
        <source>Click to fill an area, right-click to empty it.</source>
        <translation>Klick füllt eine Fläche, Rechtsklick leert sie.</translation>
    </message>
    <message>
        <source>Click a brick to replace all of its kind, right-click to erase them.</source>
        <translation>Klick auf einen Stein ersetzt alle seiner Sorte, Rechtsklick radiert sie.</translation>
    </message>
</context>
<context>
    <name>carom::FitDialog</name>
    <message>
        <source>Simulated players of many skills are playing the same levels…</source>
        <translation>Simulierte Spieler mit vielerlei Fähigkeiten spielen dieselben Level…</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Fit a Player</source>
        <translation>Spieler anpassen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save in the Pack</source>
        <translation>Im Paket speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Save Player</source>
        <translation>Spieler speichern</translation>
    </message>
    <message numerus="yes">
        <source>Fitted to %L1 returns of the ball in %Ln game(s):</source>
        <translation>
            <numerusform>Angepasst an %L1 Rückschläge in %Ln Spiel:</numerusform>
            <numerusform>Angepasst an %L1 Rückschläge in %Ln Spielen:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (the casual player has %3)</source>
        <translation>%1: %2 (der Gelegenheitsspieler hat %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fitted without %Ln of the games, it predicts that %1 of those are won, with %2 lives lost in each. In truth it was %3, and %4.</source>
        <translation>
            <numerusform>Ohne %Ln der Spiele angepasst, sagt er dafür %1 Siege und je %2 verlorene Leben voraus. Tatsächlich waren es %3 und %4.</numerusform>
            <numerusform>Ohne %Ln der Spiele angepasst, sagt er für diese %1 Siege und je %2 verlorene Leben voraus. Tatsächlich waren es %3 und %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>With fewer than five games, it cannot be checked against any.</source>
        <translation>Mit weniger als fünf Spielen lässt er sich an keinem prüfen.</translation>
    </message>
    <message>
        <source>The fit has been tried only on the games of simulated players.</source>
        <translation>Die Anpassung wurde nur an Spielen simulierter Spieler erprobt.</translation>
    </message>
</context>
<context>
    <name>carom::FloatingCells</name>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Flip Selection</source>
        <translation>Auswahl spiegeln</translation>
    </message>
    <message>
        <source>Rotate Selection</source>
        <translation>Auswahl drehen</translation>
    </message>
</context>
<context>
    <name>carom::FreshNames</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 Kopie %2</translation>
    </message>
</context>
<context>
    <name>carom::GenerateDialog</name>
    <message>
        <source>Generate Tower</source>
        <translation>Turm erzeugen</translation>
    </message>
    <message>
        <source>The perfect player has won this tower without losing a life.</source>
        <translation>Der perfekte Spieler hat diesen Turm gewonnen, ohne ein Leben zu verlieren.</translation>
    </message>
    <message>
        <source>There is no such tower: %1.</source>
        <translation>Einen solchen Turm gibt es nicht: %1.</translation>
    </message>
</context>
<context>
    <name>carom::GridView</name>
    <message>
        <source>Brick grid</source>
        <translation>Steinraster</translation>
    </message>
    <message>
        <source>The arrow keys move over the cells, and Space applies the tool.</source>
        <translation>Die Pfeiltasten wechseln die Zelle, die Leertaste wendet das Werkzeug an.</translation>
    </message>
</context>
<context>
    <name>carom::GroupEditor</name>
    <message>
        <source>Turn Group</source>
        <translation>Gruppe drehen</translation>
    </message>
    <message>
        <source>Resize Ring</source>
        <translation>Ringgröße ändern</translation>
    </message>
    <message>
        <source>Change Group&apos;s Path</source>
        <translation>Bahn der Gruppe ändern</translation>
    </message>
    <message>
        <source>Click the points that the group goes through. Esc or a right click ends the path.</source>
        <translation>Klicken Sie die Punkte an, durch die die Gruppe fährt. Esc oder ein Rechtsklick beendet die Bahn.</translation>
    </message>
</context>
<context>
    <name>carom::GroupPanel</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups are edited together.</source>
        <translation>
            <numerusform>%Ln Gruppe wird bearbeitet.</numerusform>
            <numerusform>%Ln Gruppen werden gemeinsam bearbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>Bahn zeichnen</translation>
    </message>
    <message>
        <source>Bend into Ring</source>
        <translation>Zum Ring biegen</translation>
    </message>
    <message>
        <source>Paint Inside</source>
        <translation>Darin malen</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What triggers call it. They follow when it changes.</source>
        <translation>So nennen Auslöser sie. Sie folgen jeder Änderung.</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Lay Flat</source>
        <translation>Flach legen</translation>
    </message>
    <message>
        <source>Group&apos;s path</source>
        <translation>Bahn der Gruppe</translation>
    </message>
</context>
<context>
    <name>carom::HelixUi</name>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Drag, or hold an arrow key, to turn the tower</source>
        <translation>Ziehen oder eine Pfeiltaste halten, um den Turm zu drehen</translation>
    </message>
</context>
<context>
    <name>carom::HelpMenu</name>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Make a first level in five minutes</source>
        <translation>In fünf Minuten zum ersten Level</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Read about the editor and the games</source>
        <translation>Über den Editor und die Spiele nachlesen</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Find any command by a few letters, and run it</source>
        <translation>Jeden Befehl mit wenigen Buchstaben finden und ausführen</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>Über &amp;Carom</translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation>Version und Lizenz anzeigen</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Über Carom</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A level editor and sandbox for ball-and-brick games.&lt;/p&gt;&lt;p&gt;Under the MIT licence.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;Ein Leveleditor und Sandkasten für Spiele mit Ball und Steinen.&lt;/p&gt;&lt;p&gt;Unter der MIT-Lizenz.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Show Qt&apos;s version</source>
        <translation>Die Version von Qt anzeigen</translation>
    </message>
    <message>
        <source>Tutorial: a &amp;Boss</source>
        <translation>Anleitung: ein &amp;Endgegner</translation>
    </message>
    <message>
        <source>Build a small boss from groups and triggers</source>
        <translation>Einen kleinen Endgegner aus Gruppen und Auslösern bauen</translation>
    </message>
</context>
<context>
    <name>carom::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>Änderungsverlauf</translation>
    </message>
    <message>
        <source>As Opened</source>
        <translation>Wie geöffnet</translation>
    </message>
</context>
<context>
    <name>carom::Hud</name>
    <message>
        <source>SCORE</source>
        <translation>PUNKTE</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>LEBEN</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Score %1 in %2 s
Space plays again, Esc returns to editing</source>
        <translation>Punkte: %1 in %2 s
Leertaste spielt erneut, Esc führt zum Editor</translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation>Pause. Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Restart to play the changed level.</source>
        <translation>Neu starten, um das geänderte Level zu spielen.</translation>
    </message>
    <message>
        <source>Dashed: the way as it was. Solid: with the new settings.</source>
        <translation>Gestrichelt: der bisherige Weg. Durchgezogen: mit den neuen Einstellungen.</translation>
    </message>
    <message>
        <source>Replay paused. Space goes on.</source>
        <translation>Wiedergabe pausiert. Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
</context>
<context>
    <name>carom::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>Picture of the level</source>
        <translation>Bild des Levels</translation>
    </message>
    <message>
        <source>Level in the picture</source>
        <translation>Level im Bild</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>&amp;Layers or keys</source>
        <translation>&amp;Ebenen oder Schlüssel</translation>
    </message>
    <message>
        <source>Tick the layers or keys that hold the bricks.</source>
        <translation>Die Ebenen oder Schlüssel ankreuzen, die die Steine enthalten.</translation>
    </message>
    <message>
        <source>As guessed</source>
        <translation>Wie vermutet</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Zellen</translation>
    </message>
    <message>
        <source>&amp;Blank lines</source>
        <translation>&amp;Leerzeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::InsightBar</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Select the cells that this is about</source>
        <translation>Die Zellen auswählen, um die es geht</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play a game in which this happens</source>
        <translation>Ein Spiel abspielen, in dem das passiert</translation>
    </message>
    <message>
        <source>Show the next thing that stands out</source>
        <translation>Die nächste Auffälligkeit zeigen</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
</context>
<context>
    <name>carom::InspectorTabs</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Custom properties of the level</source>
        <translation>Eigene Eigenschaften des Levels</translation>
    </message>
    <message>
        <source>Custom properties of the pack</source>
        <translation>Eigene Eigenschaften des Pakets</translation>
    </message>
    <message>
        <source>Level and pack</source>
        <translation>Level und Paket</translation>
    </message>
</context>
<context>
    <name>carom::LabPlots</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Floors left</source>
        <translation>Übrige Etagen</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Übrige Steine</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Seconds to clear</source>
        <translation>Sekunden bis zum Sieg</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1 by %2 (across) and %3 (up)</source>
        <translation>%1 nach %2 (quer) und %3 (hoch)</translation>
    </message>
    <message>
        <source>Where the ball travels</source>
        <translation>Wo der Ball fliegt</translation>
    </message>
    <message>
        <source>When floors are passed</source>
        <translation>Wann Etagen passiert werden</translation>
    </message>
    <message>
        <source>When bricks fall</source>
        <translation>Wann Steine fallen</translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation>Wo Spiele enden</translation>
    </message>
    <message>
        <source>Bricks left last</source>
        <translation>Zuletzt übrige Steine</translation>
    </message>
    <message>
        <source>Where lives are lost</source>
        <translation>Wo Leben verloren gehen</translation>
    </message>
    <message>
        <source>%1 s a game</source>
        <translation>%1 s je Spiel</translation>
    </message>
    <message>
        <source>%1 of games</source>
        <translation>%1 der Spiele</translation>
    </message>
    <message>
        <source>%1 a game</source>
        <translation>%1 je Spiel</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Estimates by simulated players, for comparing levels. They have not been checked against people.</source>
        <translation>Schätzungen simulierter Spieler, zum Vergleich von Leveln. Nicht an Menschen überprüft.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Runs that pass each level; %1 finish</source>
        <translation>Durchläufe, die ein Level schaffen; %1 alle</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewonnen</translation>
    </message>
    <message>
        <source>%1 won, %2 timed out</source>
        <translation>%1 gewonnen, %2 abgebrochen</translation>
    </message>
    <message>
        <source>void %1</source>
        <translation>Abgrund %1</translation>
    </message>
    <message>
        <source>deadly %1</source>
        <translation>tödlich %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>Kapseln %1</translation>
    </message>
    <message>
        <source>Next to no life is lost</source>
        <translation>Es geht kaum ein Leben verloren</translation>
    </message>
    <message>
        <source>Lives lost a game: %1</source>
        <translation>Verlorene Leben je Spiel: %1</translation>
    </message>
    <message>
        <source>%1 · %2 too long</source>
        <translation>%1 · %2 zu lang</translation>
    </message>
</context>
<context>
    <name>carom::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that this file translates into, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>carom::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language applies from the next start of Carom.</source>
        <translation>Die Sprache gilt ab dem nächsten Start von Carom.</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Use the system&apos;s language from the next start</source>
        <translation>Ab dem nächsten Start die Systemsprache verwenden</translation>
    </message>
    <message>
        <source>Use this language from the next start</source>
        <translation>Ab dem nächsten Start diese Sprache verwenden</translation>
    </message>
</context>
<context>
    <name>carom::LevelsModel</name>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Levels</source>
        <translation>
            <numerusform>Level verschieben</numerusform>
            <numerusform>%Ln Level verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1 · %2</source>
        <comment>a level&apos;s number and its bricks</comment>
        <translation>#%1 · %2</translation>
    </message>
</context>
<context>
    <name>carom::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Level hinzufügen</translation>
    </message>
    <message>
        <source>Add an empty level after this one</source>
        <translation>Ein leeres Level nach diesem hinzufügen</translation>
    </message>
    <message>
        <source>Du&amp;plicate Level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>Add a copy of each selected level</source>
        <translation>Eine Kopie jedes ausgewählten Levels hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>Level &amp;umbenennen</translation>
    </message>
    <message>
        <source>Rename this level</source>
        <translation>Dieses Level umbenennen</translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation>Level &amp;nach oben</translation>
    </message>
    <message>
        <source>Move the selected levels earlier in the pack</source>
        <translation>Die ausgewählten Level im Paket nach vorn verschieben</translation>
    </message>
    <message>
        <source>Move Level Do&amp;wn</source>
        <translation>Le&amp;vel nach unten</translation>
    </message>
    <message>
        <source>Move the selected levels later in the pack</source>
        <translation>Die ausgewählten Level im Paket nach hinten verschieben</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>Level lös&amp;chen</translation>
    </message>
    <message>
        <source>Delete the selected levels</source>
        <translation>Die ausgewählten Level löschen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln Levels</source>
        <translation>
            <numerusform>Level duplizieren</numerusform>
            <numerusform>%Ln Level duplizieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Levels</source>
        <translation>
            <numerusform>Level löschen</numerusform>
            <numerusform>%Ln Level löschen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ListPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>carom::LockTool</name>
    <message>
        <source>Unlock Cells</source>
        <translation>Zellen entsperren</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Zellen sperren</translation>
    </message>
    <message>
        <source>Drag to keep cells from being changed by Suggest and by More Like This One. Right-drag to unlock.</source>
        <translation>Ziehen schützt Zellen vor Vorschlägen und vor „Mehr wie dieses“. Rechts ziehen entsperrt.</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Es wurde nichts geändert: %1.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>See and change the keys of every command</source>
        <translation>Die Tasten aller Befehle ansehen und ändern</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>O&amp;bjekte</translation>
    </message>
    <message>
        <source>L&amp;ab</source>
        <translation>Lab&amp;or</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>&amp;Gruppen</translation>
    </message>
</context>
<context>
    <name>carom::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>carom::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>carom::MotionBar</name>
    <message>
        <source>Show the motion</source>
        <translation>Die Bewegung zeigen</translation>
    </message>
    <message>
        <source>Show the motion, as if everything started at once</source>
        <translation>Die Bewegung zeigen, als ob alles sofort startete</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Painting inside “%1”. Esc, or a double click beside it, goes back.</source>
        <translation>Sie malen in „%1“. Esc oder ein Doppelklick daneben führt zurück.</translation>
    </message>
</context>
<context>
    <name>carom::NewLevelsDialog</name>
    <message>
        <source>Ge&amp;nerate Levels…</source>
        <translation>Level er&amp;zeugen…</translation>
    </message>
    <message>
        <source>Make new levels in the style of this pack</source>
        <translation>Neue Level im Stil dieses Pakets erzeugen</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>&amp;More Like This One</source>
        <translation>&amp;Mehr wie dieses</translation>
    </message>
    <message>
        <source>&amp;Add the Selected</source>
        <translation>Ausgewählte &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>Level erzeugen</translation>
    </message>
    <message>
        <source>New levels</source>
        <translation>Neue Level</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Not balanced yet</source>
        <translation>Noch nicht ausbalanciert</translation>
    </message>
    <message>
        <source>Won: %1, in %2</source>
        <translation>Gewonnen: %1, in %2</translation>
    </message>
    <message>
        <source>Won: %1; %2 is out of reach</source>
        <translation>Gewonnen: %1; %2 ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Breed from the level that is open</source>
        <translation>Aus dem geöffneten Level ableiten</translation>
    </message>
    <message>
        <source>Breed from the one level that is selected</source>
        <translation>Aus dem einen ausgewählten Level ableiten</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Es wird gespielt…</translation>
    </message>
    <message>
        <source>New levels will show here: for the game of the open level, in this pack&apos;s bricks and style.</source>
        <translation>Hier erscheinen neue Level: für das Spiel des geöffneten Levels, mit den Steinen und im Stil dieses Pakets.</translation>
    </message>
    <message>
        <source>Add Generated Levels</source>
        <translation>Erzeugte Level hinzufügen</translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>carom::ObjectEditor</name>
    <message>
        <source>Add Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Turn Barrier</source>
        <translation>Barriere drehen</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Objektgröße ändern</translation>
    </message>
    <message>
        <source>Change Zone&apos;s Gravity</source>
        <translation>Schwerkraft der Zone ändern</translation>
    </message>
    <message>
        <source>Change Floater&apos;s Path</source>
        <translation>Bahn des Schwebers ändern</translation>
    </message>
    <message>
        <source>Change Paddle&apos;s Path</source>
        <translation>Schlägerbahn ändern</translation>
    </message>
</context>
<context>
    <name>carom::ObjectPanel</name>
    <message numerus="yes">
        <source>%Ln objects are edited together.</source>
        <translation>
            <numerusform>%Ln Objekt wird bearbeitet.</numerusform>
            <numerusform>%Ln Objekte werden gemeinsam bearbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gravity inside</source>
        <translation>Schwerkraft innen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Floater&apos;s path</source>
        <translation>Bahn des Schwebers</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What triggers and portals call it. They follow when it changes.</source>
        <translation>So nennen Auslöser und Portale es. Sie folgen jeder Änderung.</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>As #rrggbb. Leave it empty for the usual one.</source>
        <translation>Als #rrggbb. Leer steht für die übliche.</translation>
    </message>
    <message>
        <source>Change Floater&apos;s Colour</source>
        <translation>Farbe des Schwebers ändern</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>The power-up that falls when it breaks.</source>
        <translation>Das Extra, das fällt, wenn er zerbricht.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>The portal from which the ball comes out.</source>
        <translation>Das Portal, aus dem der Ball herauskommt.</translation>
    </message>
    <message>
        <source>Nowhere: it is only an exit</source>
        <translation>Nirgendwohin: nur ein Ausgang</translation>
    </message>
</context>
<context>
    <name>carom::PackSections</name>
    <message>
        <source>Hard difficulty</source>
        <translation>Schwierigkeit „Schwer“</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>The pack&apos;s own files</source>
        <translation>Eigene Dateien des Pakets</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>A sound file that loops during a game.</source>
        <translation>Eine Audiodatei, die im Spiel endlos läuft.</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Musik ändern</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>A picture behind the field of every level.</source>
        <translation>Ein Bild hinter dem Spielfeld jedes Levels.</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Hintergrund ändern</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Levelname</translation>
    </message>
    <message>
        <source>What this level is called.</source>
        <translation>Wie dieses Level heißt.</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made this level.</source>
        <translation>Wer dieses Level gebaut hat.</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation>Pakettitel</translation>
    </message>
    <message>
        <source>What the whole pack is called.</source>
        <translation>Wie das ganze Paket heißt.</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Pakettitel ändern</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Floaters</source>
        <translation>Schweber</translation>
    </message>
    <message>
        <source>A picture for it in every level.</source>
        <translation>Ein Bild dafür in jedem Level.</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Bild ändern</translation>
    </message>
</context>
<context>
    <name>carom::PaddlePathRows</name>
    <message>
        <source>Paddle path</source>
        <translation>Schlägerbahn</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>The curve that the paddle rides and tilts with. A shape is fitted to the field as it is now.</source>
        <translation>Die Kurve, auf der der Schläger fährt und mit der er sich neigt. Eine Form wird an das jetzige Spielfeld angepasst.</translation>
    </message>
    <message>
        <source>Change Paddle Path</source>
        <translation>Schlägerbahn ändern</translation>
    </message>
    <message>
        <source>Override Paddle Path</source>
        <translation>Schlägerbahn überschreiben</translation>
    </message>
    <message>
        <source>Stop Overriding Paddle Path</source>
        <translation>Schlägerbahn nicht mehr überschreiben</translation>
    </message>
</context>
<context>
    <name>carom::PaletteModel</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>für %1 s</translation>
    </message>
    <message>
        <source>until the life ends</source>
        <translation>bis zum Ende des Lebens</translation>
    </message>
</context>
<context>
    <name>carom::PalettePanel</name>
    <message>
        <source>Deleting “%1” also erases %2 in %3.</source>
        <translation>Das Löschen von „%1“ entfernt auch %2 in %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Leveln</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>carom::PaletteTabs</name>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>Steine malen</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Paint what bricks let fall when they break</source>
        <translation>Malen, was Steine beim Zerbrechen fallen lassen</translation>
    </message>
</context>
<context>
    <name>carom::PartDrags</name>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>Objekt verschieben</numerusform>
            <numerusform>%Ln Objekte verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
</context>
<context>
    <name>carom::PartEdits</name>
    <message numerus="yes">
        <source>Duplicate %Ln Objects</source>
        <translation>
            <numerusform>Objekt duplizieren</numerusform>
            <numerusform>%Ln Objekte duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate Selection</source>
        <translation>Auswahl duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Objects</source>
        <translation>
            <numerusform>Objekt löschen</numerusform>
            <numerusform>%Ln Objekte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Flip Selection</source>
        <translation>Auswahl spiegeln</translation>
    </message>
    <message>
        <source>Rotate Selection</source>
        <translation>Auswahl drehen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>Klick setzt den Stempel. X und Y spiegeln ihn, Z dreht ihn, Esc legt ihn weg.</translation>
    </message>
</context>
<context>
    <name>carom::PathRows</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Drag the path&apos;s points in either view, or choose one here to type its place.</source>
        <translation>Die Bahnpunkte in einer der Ansichten ziehen oder hier einen wählen und seine Position eingeben.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Einen Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translation>Bahnpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Einen Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove Path Point</source>
        <translation>Bahnpunkt entfernen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>carom::PickerTool</name>
    <message>
        <source>Click a brick to paint with its kind. Ctrl-click does so with any drawing tool.</source>
        <translation>Einen Stein anklicken, um mit seiner Sorte zu malen. Strg+Klick geht mit jedem Malwerkzeug.</translation>
    </message>
</context>
<context>
    <name>carom::PictureDialog</name>
    <message>
        <source>Bricks from a Picture</source>
        <translation>Steine aus einem Bild</translation>
    </message>
    <message>
        <source>Leave out the colour of the &amp;top left corner</source>
        <translation>&amp;Farbe der linken oberen Ecke weglassen</translation>
    </message>
    <message>
        <source>New kinds in the picture&apos;s colours</source>
        <translation>Neue Sorten in den Bildfarben</translation>
    </message>
    <message>
        <source>The palette&apos;s plain kinds</source>
        <translation>Die einfachen Sorten der Palette</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>&amp;Bricks</source>
        <translation>S&amp;teine</translation>
    </message>
    <message>
        <source>Co&amp;lours</source>
        <translation>F&amp;arben</translation>
    </message>
</context>
<context>
    <name>carom::PlayCommands</name>
    <message>
        <source>Play Pac&amp;k</source>
        <translation>P&amp;aket spielen</translation>
    </message>
    <message>
        <source>Play the whole pack as a game, in a window of its own</source>
        <translation>Das ganze Paket in einem eigenen Fenster spielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play the level, or stop</source>
        <translation>Das Level spielen oder stoppen</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Play from the preview&apos;s ball</source>
        <translation>Ab dem Vorschauball spielen</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>Play one tick</source>
        <translation>Einen Takt spielen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neustart</translation>
    </message>
    <message>
        <source>Start the game again</source>
        <translation>Das Spiel neu starten</translation>
    </message>
    <message>
        <source>&amp;Launch Ball</source>
        <translation>&amp;Ball starten</translation>
    </message>
    <message>
        <source>Launch the ball</source>
        <translation>Den Ball starten</translation>
    </message>
    <message>
        <source>Back to &amp;Editing</source>
        <translation>&amp;Zurück zum Editor</translation>
    </message>
    <message>
        <source>Stop the game</source>
        <translation>Das Spiel stoppen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>G&amp;ive Power-Up</source>
        <translation>&amp;Extra geben</translation>
    </message>
    <message>
        <source>Take any of the pack&apos;s power-ups during Play</source>
        <translation>Beim Spielen ein beliebiges Extra des Pakets nehmen</translation>
    </message>
    <message>
        <source>A&amp;utoplay</source>
        <translation>A&amp;utopilot</translation>
    </message>
    <message>
        <source>Let the perfect player steer, to keep the mouse free</source>
        <translation>Den perfekten Spieler steuern lassen, damit die Maus frei bleibt</translation>
    </message>
    <message>
        <source>Same See&amp;d Again</source>
        <translation>&amp;Gleicher Seed</translation>
    </message>
    <message>
        <source>Give each game the same chances as the last one</source>
        <translation>Jedem Spiel dieselben Zufälle geben wie dem letzten</translation>
    </message>
    <message>
        <source>U&amp;nlimited Lives</source>
        <translation>Unbegrenzte &amp;Leben</translation>
    </message>
    <message>
        <source>Never lose the game, whatever the level says</source>
        <translation>Nie verlieren, egal was das Level vorgibt</translation>
    </message>
    <message>
        <source>Hide &amp;Grid During Play</source>
        <translation>&amp;Raster beim Spielen ausblenden</translation>
    </message>
    <message>
        <source>Give the 3D view the grid&apos;s room while a game runs</source>
        <translation>Der 3D-Ansicht während des Spiels den Platz des Rasters geben</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Stu&amp;mm</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Den Ton ausschalten</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Lautstär&amp;ke</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>No Sound: Built Without Qt Multimedia</source>
        <translation>Kein Ton: ohne Qt Multimedia gebaut</translation>
    </message>
</context>
<context>
    <name>carom::PlayersDialog</name>
    <message>
        <source>Simulated Players</source>
        <translation>Simulierte Spieler</translation>
    </message>
</context>
<context>
    <name>carom::PlaytestPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Medians of the games that were won</source>
        <translation>Mediane der gewonnenen Spiele</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Left over time</source>
        <translation>Rest im Zeitverlauf</translation>
    </message>
    <message>
        <source>Difficulty curve</source>
        <translation>Schwierigkeitskurve</translation>
    </message>
    <message>
        <source>Watch a &amp;Typical Game</source>
        <translation>&amp;Typisches Spiel ansehen</translation>
    </message>
    <message>
        <source>Play a typical game of the chosen player</source>
        <translation>Ein typisches Spiel des gewählten Spielers abspielen</translation>
    </message>
    <message>
        <source>Watch the &amp;Longest Game</source>
        <translation>&amp;Längstes Spiel ansehen</translation>
    </message>
    <message>
        <source>Play the longest game of the chosen player</source>
        <translation>Das längste Spiel des gewählten Spielers abspielen</translation>
    </message>
    <message>
        <source>Watch a L&amp;ost Game</source>
        <translation>&amp;Verlorenes Spiel ansehen</translation>
    </message>
    <message>
        <source>Play a game that the chosen player has lost</source>
        <translation>Ein Spiel abspielen, das der gewählte Spieler verloren hat</translation>
    </message>
    <message>
        <source>&amp;Pin This Variant</source>
        <translation>&amp;Diese Variante merken</translation>
    </message>
    <message>
        <source>Keep the level as it is now, to compare later edits with on the same seeds</source>
        <translation>Das Level im jetzigen Stand merken, um spätere Änderungen mit denselben Seeds zu vergleichen</translation>
    </message>
    <message>
        <source>&amp;Simulated Players…</source>
        <translation>&amp;Simulierte Spieler…</translation>
    </message>
    <message>
        <source>Change the players&apos; skills and the number of games</source>
        <translation>Das Können der Spieler und die Zahl der Spiele ändern</translation>
    </message>
    <message>
        <source>Won in %1; last three floors %2</source>
        <translation>Sieg in %1; letzte drei Etagen %2</translation>
    </message>
    <message>
        <source>Cleared in %1; last three bricks %2</source>
        <translation>Sieg in %1; letzte drei Steine %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) each</source>
        <translation>
            <numerusform>je %Ln Spiel</numerusform>
            <numerusform>je %Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has nothing to win yet.</source>
        <translation>In diesem Level gibt es noch nichts zu gewinnen.</translation>
    </message>
    <message>
        <source>This player has won no game.</source>
        <translation>Dieser Spieler hat kein Spiel gewonnen.</translation>
    </message>
    <message>
        <source>How far runs get</source>
        <translation>Wie weit man kommt</translation>
    </message>
    <message>
        <source>The lab rests during Play.</source>
        <translation>Das Labor ruht beim Spielen.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Es wird gespielt…</translation>
    </message>
    <message>
        <source>Every game of this player has timed out.</source>
        <translation>Jedem Spiel dieses Spielers ging die Zeit aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This pack has nothing to win yet.</source>
        <translation>In diesem Paket gibt es noch nichts zu gewinnen.</translation>
    </message>
    <message>
        <source>%1
Of all runs, %2 get here, %3 pass and %4 time out.</source>
        <translation>%1
Von allen Durchläufen kommen %2 hierher, %3 schaffen es, und %4 werden abgebrochen.</translation>
    </message>
    <message>
        <source>Which bricks matter</source>
        <translation>Welche Steine zählen</translation>
    </message>
    <message>
        <source>What removing each brick would do to the win rate; faint where that may be chance</source>
        <translation>Was das Entfernen jedes Steins an der Siegquote ändern würde; blass, wo es Zufall sein kann</translation>
    </message>
    <message>
        <source>+%1 points</source>
        <translation>+%1 Punkte</translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPalette</name>
    <message>
        <source>Add &amp;Power-up…</source>
        <translation>&amp;Extra hinzufügen…</translation>
    </message>
    <message>
        <source>Add a power-up to the palette</source>
        <translation>Der Palette ein Extra hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Po&amp;wer-up</source>
        <translation>Extra &amp;duplizieren</translation>
    </message>
    <message>
        <source>Add a copy of this power-up</source>
        <translation>Eine Kopie dieses Extras hinzufügen</translation>
    </message>
    <message>
        <source>Ed&amp;it Power-up</source>
        <translation>Extra &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit the look and effect of this power-up</source>
        <translation>Aussehen und Wirkung dieses Extras bearbeiten</translation>
    </message>
    <message>
        <source>Dele&amp;te Power-up</source>
        <translation>Extra &amp;löschen</translation>
    </message>
    <message>
        <source>Delete this power-up, and its drops in every level</source>
        <translation>Dieses Extra und seine Kapseln in allen Leveln löschen</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Add Power-up</source>
        <translation>Extra hinzufügen</translation>
    </message>
    <message>
        <source>All of These</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Add Power-ups</source>
        <translation>Extras hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Power-up</source>
        <translation>Extra duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drops</source>
        <translation>
            <numerusform>%Ln Kapsel</numerusform>
            <numerusform>%Ln Kapseln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPanel</name>
    <message>
        <source>Add a power-up to the palette to edit it here.</source>
        <translation>Der Palette ein Extra hinzufügen, um es hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>When caught</source>
        <translation>Beim Fangen</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>In diesem Level</translation>
    </message>
    <message>
        <source>Or paint it on the bricks that should drop it.</source>
        <translation>Oder auf die Steine malen, die es fallen lassen sollen.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln painted on the grid.</source>
        <translation>
            <numerusform>Dazu %Ln ins Raster gemalt.</numerusform>
            <numerusform>Dazu %Ln ins Raster gemalt.</numerusform>
        </translation>
    </message>
    <message>
        <source>While falling</source>
        <translation>Im Fallen</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>A picture for its drop, in place of the emblem.</source>
        <translation>Ein Bild für das fallende Extra, anstelle des Zeichens.</translation>
    </message>
    <message>
        <source>Change Drop Texture</source>
        <translation>Textur des Extras ändern</translation>
    </message>
</context>
<context>
    <name>carom::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>&amp;Save Preset…</source>
        <translation>V&amp;orlage speichern…</translation>
    </message>
    <message>
        <source>Keep this level&apos;s gravity, speeds and bounce rules as a preset of your own</source>
        <translation>Schwerkraft, Tempo und Abprallregeln dieses Levels als eigene Vorlage speichern</translation>
    </message>
    <message>
        <source>Dele&amp;te Preset…</source>
        <translation>Vo&amp;rlage löschen…</translation>
    </message>
    <message>
        <source>Delete the preset of your own that this level plays by</source>
        <translation>Die eigene Vorlage löschen, der dieses Level folgt</translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation>Eine eigene Vorlage.</translation>
    </message>
    <message>
        <source>The presets are as they were: %1.</source>
        <translation>Die Vorlagen sind unverändert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged presets are left out.</source>
        <translation>
            <numerusform>%Ln beschädigte Vorlage wird ausgelassen.</numerusform>
            <numerusform>%Ln beschädigte Vorlagen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Preset %1</source>
        <translation>Vorlage %1 anwenden</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>&amp;Name of the preset:</source>
        <translation>&amp;Name der Vorlage:</translation>
    </message>
    <message>
        <source>There is a preset “%1” already. Replace it?</source>
        <translation>Die Vorlage „%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Levels keep their settings.</source>
        <translation>Die Vorlage „%1“ löschen? Die Level behalten ihre Einstellungen.</translation>
    </message>
</context>
<context>
    <name>carom::ProblemList</name>
    <message>
        <source>Warnings and notes</source>
        <translation>Warnungen und Hinweise</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weitere.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ProblemsModel</name>
    <message>
        <source>Error in %1</source>
        <translation>Fehler in %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Warnung in %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>carom::ProblemsPanel</name>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Show the next problem that the level checks have found</source>
        <translation>Das nächste Problem zeigen, das die Levelprüfung gefunden hat</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>Problem &amp;beheben</translation>
    </message>
    <message>
        <source>Apply the fix of the selected problem</source>
        <translation>Die Korrektur des ausgewählten Problems anwenden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>The level checks have found no problems.</source>
        <translation>Die Levelprüfung hat keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
</context>
<context>
    <name>carom::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Side walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Abschuss</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>No property matches.</source>
        <translation>Keine Eigenschaft passt.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>carom::PropertyBinding</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>values that differ</comment>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>carom::PropertyFilter</name>
    <message>
        <source>Search the properties</source>
        <translation>Eigenschaften durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Show only what differs from the pack</source>
        <translation>Nur zeigen, was vom Paket abweicht</translation>
    </message>
</context>
<context>
    <name>carom::PropertyRow</name>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
    <message>
        <source>Stop Overriding %1</source>
        <translation>%1 nicht mehr überschreiben</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to the pack&apos;s value</source>
        <translation>Auf den Wert des Pakets zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf den Standard zurücksetzen</translation>
    </message>
</context>
<context>
    <name>carom::PropertyTypesDialog</name>
    <message>
        <source>Custom Properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Of each</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Values for your own game, such as a sprite or a par time. Set them in the Inspector; Carom keeps and exports them.</source>
        <translation>Werte für das eigene Spiel, etwa ein Sprite oder eine Richtzeit. Sie werden im Inspektor gesetzt; Carom bewahrt und exportiert sie.</translation>
    </message>
    <message>
        <source>The least and the most must be numbers, in that order.</source>
        <translation>Minimum und Maximum müssen Zahlen sein, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>List its choices, with commas between them.</source>
        <translation>Die Auswahl aufzählen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Its default %1.</source>
        <translation>Die Vorgabe %1.</translation>
    </message>
    <message>
        <source>Give it a name of its own.</source>
        <translation>Einen eigenen Namen vergeben.</translation>
    </message>
    <message>
        <source>Row %L1: %2</source>
        <translation>Zeile %L1: %2</translation>
    </message>
    <message>
        <source>Declare Custom Properties</source>
        <translation>Eigene Eigenschaften deklarieren</translation>
    </message>
</context>
<context>
    <name>carom::PublishDialog</name>
    <message>
        <source>Only the &amp;level in hand</source>
        <translation>Nur das aktuelle &amp;Level</translation>
    </message>
    <message>
        <source>For &amp;testers: record their games, and ask for ratings</source>
        <translation>Für &amp;Tester: Spiele aufzeichnen und nach Bewertungen fragen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>One page, which plays from disk</source>
        <translation>Eine Seite, die von der Festplatte läuft</translation>
    </message>
    <message>
        <source>A zip, as itch.io takes it</source>
        <translation>Ein Zip-Archiv, wie itch.io es nimmt</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Veröffentlichen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>Web games (*.html *.zip)</source>
        <translation>Webspiele (*.html *.zip)</translation>
    </message>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>Nothing was published: %1.</source>
        <translation>Nichts wurde veröffentlicht: %1.</translation>
    </message>
    <message>
        <source>“%1” is ready, and has %2.</source>
        <translation>„%1“ ist fertig und hat %2.</translation>
    </message>
</context>
<context>
    <name>carom::Quality</name>
    <message>
        <source>Lowest</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>carom::Recovery</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
</context>
<context>
    <name>carom::RecoveryDialog</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>Carom ended before this work was saved. Recovering it changes no file until you save. Whatever you leave here stays under File ▸ Recover Unsaved Work.</source>
        <translation>Carom wurde beendet, bevor diese Arbeit gespeichert war. Das Wiederherstellen ändert bis zum Speichern keine Datei. Was hier liegen bleibt, steht weiter unter Datei ▸ Ungespeichertes wiederherstellen.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation>Level: %L1</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>Diese ungespeicherte Arbeit endgültig löschen?</translation>
    </message>
    <message>
        <source>The file has been changed since. Recovering keeps both.</source>
        <translation>Die Datei wurde seither geändert. Es bleiben beide erhalten.</translation>
    </message>
</context>
<context>
    <name>carom::Reloader</name>
    <message>
        <source>Another program has removed the file or left it unreadable. The pack is still here, and can be saved.</source>
        <translation>Ein anderes Programm hat die Datei entfernt oder unlesbar gemacht. Das Paket ist noch da und lässt sich speichern.</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Datei neu laden</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have changes that are not saved. If you reload it, Undo brings yours back.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, und es gibt ungespeicherte Änderungen. Nach dem Neuladen holt „Rückgängig“ sie zurück.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
</context>
<context>
    <name>carom::ReportWriter</name>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Simulated players are playing every level for the report…</source>
        <translation>Simulierte Spieler spielen jedes Level für den Bericht…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>Save R&amp;eport…</source>
        <translation>Beri&amp;cht speichern…</translation>
    </message>
    <message>
        <source>Playtest every level, and save the charts and heat maps as one web page</source>
        <translation>Jedes Level testen und die Diagramme und Heatmaps als eine Webseite speichern</translation>
    </message>
</context>
<context>
    <name>carom::RescueCommands</name>
    <message>
        <source>No recovery copy could be kept, so save your work soon.</source>
        <translation>Es ließ sich keine Wiederherstellungskopie anlegen; bitte bald speichern.</translation>
    </message>
    <message>
        <source>“%1” has been changed since this work was last kept, and stays as it is. Saving puts your recovered work beside it, in “%2”.</source>
        <translation>„%1“ wurde seit dieser Arbeit geändert und bleibt, wie sie ist. Beim Speichern kommt die wiederhergestellte Arbeit daneben, in „%2“.</translation>
    </message>
    <message>
        <source>Revert to &amp;Previous Save</source>
        <translation>Zurück zum &amp;vorigen Stand</translation>
    </message>
    <message>
        <source>Go back to what the file held before its last save; this can be undone</source>
        <translation>Zum Stand der Datei vor dem letzten Speichern zurückkehren; lässt sich rückgängig machen</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Bring back what was not saved when Carom last ended</source>
        <translation>Zurückholen, was beim letzten Beenden von Carom nicht gespeichert war</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Revert to Previous Save</source>
        <translation>Zurück zum vorigen Stand</translation>
    </message>
    <message>
        <source>The previous save could not be opened.</source>
        <translation>Der vorige Stand konnte nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>carom::ScopeMarker</name>
    <message>
        <source>This level&apos;s own value.
Click to follow the pack again.</source>
        <translation>Eigener Wert dieses Levels.
Klicken, um wieder dem Paket zu folgen.</translation>
    </message>
    <message>
        <source>The whole pack&apos;s value.
Click to give this level a value of its own.</source>
        <translation>Wert des ganzen Pakets.
Klicken, um diesem Level einen eigenen Wert zu geben.</translation>
    </message>
</context>
<context>
    <name>carom::ScopeSwitch</name>
    <message>
        <source>Whole pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>A change retunes every level. Where this level has a value of its own, only that changes.</source>
        <translation>Eine Änderung gilt für alle Level. Hat dieses Level einen eigenen Wert, ändert sich nur dieser.</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>A change gives this level a value of its own, marked with a dot.</source>
        <translation>Eine Änderung gibt diesem Level einen eigenen Wert, markiert mit einem Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>That changed %L1 of the pack&apos;s %L2 levels.</source>
        <translation>Das hat %L1 der %L2 Level des Pakets geändert.</translation>
    </message>
</context>
<context>
    <name>carom::SearchDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The figures are estimates from the simulated player “%1”.</source>
        <translation>Die Zahlen sind Schätzungen mit dem simulierten Spieler „%1“.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>Anhal&amp;ten</translation>
    </message>
</context>
<context>
    <name>carom::SelectTool</name>
    <message>
        <source>Shift adds to the selection, Ctrl takes away. Drag inside it, or press Alt and an arrow key, to move it.</source>
        <translation>Umschalt erweitert die Auswahl, Strg verkleinert sie. Ziehen darin oder Alt+Pfeiltaste verschiebt sie.</translation>
    </message>
</context>
<context>
    <name>carom::SelectionCommands</name>
    <message>
        <source>C&amp;hange Selected Bricks…</source>
        <translation>Ausgewählte &amp;Steine ändern…</translation>
    </message>
    <message>
        <source>Give just the selected bricks another colour, hits or bounce</source>
        <translation>Nur bei den ausgewählten Steinen Farbe, Treffer oder Abprall ändern</translation>
    </message>
    <message>
        <source>Ro&amp;ws and Columns</source>
        <translation>&amp;Zeilen und Spalten</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>Select every cell</source>
        <translation>Alle Zellen auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Select no cell</source>
        <translation>Die Auswahl aufheben</translation>
    </message>
    <message>
        <source>In&amp;vert Selection</source>
        <translation>Auswa&amp;hl umkehren</translation>
    </message>
    <message>
        <source>Select the other cells</source>
        <translation>Die übrigen Zellen auswählen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Move the selection one cell to the left</source>
        <translation>Die Auswahl um eine Zelle nach links verschieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>Move the selection one cell to the right</source>
        <translation>Die Auswahl um eine Zelle nach rechts verschieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move the selection one cell up</source>
        <translation>Die Auswahl um eine Zelle nach oben verschieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Move the selection one cell down</source>
        <translation>Die Auswahl um eine Zelle nach unten verschieben</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>&amp;Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip the selection or the stamp left to right</source>
        <translation>Die Auswahl oder den Stempel waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>&amp;Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Flip the selection or the stamp upside down</source>
        <translation>Die Auswahl oder den Stempel senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the right</source>
        <translation>Die Auswahl oder den Stempel im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Anticlockwise</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the left</source>
        <translation>Die Auswahl oder den Stempel gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>&amp;Flip and Rotate</source>
        <translation>Spiegeln und &amp;drehen</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation>Zeilen &amp;oberhalb einfügen</translation>
    </message>
    <message>
        <source>Add empty rows above the selection or the current cell</source>
        <translation>Leere Zeilen über der Auswahl oder der aktuellen Zelle einfügen</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation>Zeilen &amp;unterhalb einfügen</translation>
    </message>
    <message>
        <source>Add empty rows below the selection or the current cell</source>
        <translation>Leere Zeilen unter der Auswahl oder der aktuellen Zelle einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete Rows</source>
        <translation>&amp;Zeilen löschen</translation>
    </message>
    <message>
        <source>Remove the rows of the selection or the current cell</source>
        <translation>Die Zeilen der Auswahl oder der aktuellen Zelle entfernen</translation>
    </message>
    <message>
        <source>Insert Columns &amp;Left</source>
        <translation>Spalten &amp;links einfügen</translation>
    </message>
    <message>
        <source>Add empty columns left of the selection or the current cell</source>
        <translation>Leere Spalten links der Auswahl oder der aktuellen Zelle einfügen</translation>
    </message>
    <message>
        <source>Insert Columns &amp;Right</source>
        <translation>Spalten &amp;rechts einfügen</translation>
    </message>
    <message>
        <source>Add empty columns right of the selection or the current cell</source>
        <translation>Leere Spalten rechts der Auswahl oder der aktuellen Zelle einfügen</translation>
    </message>
    <message>
        <source>Delete &amp;Columns</source>
        <translation>&amp;Spalten löschen</translation>
    </message>
    <message>
        <source>Remove the columns of the selection or the current cell</source>
        <translation>Die Spalten der Auswahl oder der aktuellen Zelle entfernen</translation>
    </message>
    <message>
        <source>There is no brick in the selection.</source>
        <translation>Die Auswahl enthält keinen Stein.</translation>
    </message>
</context>
<context>
    <name>carom::ShapeTool</name>
    <message>
        <source>Draw Line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>Ellipse zeichnen</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift keeps it straight, Esc cancels.</source>
        <translation>Ziehen zeichnet, mit rechts radiert es. Umschalt hält die Linie gerade, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift makes it as wide as high, Esc cancels.</source>
        <translation>Ziehen zeichnet, mit rechts radiert es. Umschalt macht Breite und Höhe gleich, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>carom::ShippedNames</name>
    <message>
        <source>Carom campaign</source>
        <translation>Carom-Kampagne</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Morgengrauen</translation>
    </message>
    <message>
        <source>Shoal</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Night siege</source>
        <translation>Nachtangriff</translation>
    </message>
    <message>
        <source>The hive</source>
        <translation>Der Bienenstock</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Flipper</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regatta</translation>
    </message>
    <message>
        <source>Haunted garden</source>
        <translation>Spukgarten</translation>
    </message>
    <message>
        <source>Event horizon</source>
        <translation>Ereignishorizont</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>Die Krone</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Dünnes Eis</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>The Furnace</source>
        <translation>Der Hochofen</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Uhrwerk</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Zahnräder</translation>
    </message>
    <message>
        <source>Shuttles</source>
        <translation>Pendelverkehr</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Wurmlöcher</translation>
    </message>
    <message>
        <source>Lock and key</source>
        <translation>Schloss und Riegel</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetenuhr</translation>
    </message>
    <message>
        <source>The press</source>
        <translation>Die Presse</translation>
    </message>
    <message>
        <source>The Clockmaker</source>
        <translation>Der Uhrmacher</translation>
    </message>
    <message>
        <source>Carom samples</source>
        <translation>Carom-Beispiele</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Ringed planet</source>
        <translation>Ringplanet</translation>
    </message>
</context>
<context>
    <name>carom::ShortcutsDialog</name>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Re&amp;assign</source>
        <translation>&amp;Neu zuweisen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Reset All…</source>
        <translation>Alle zurücksetzen…</translation>
    </message>
    <message>
        <source>Give every command its standard keys?</source>
        <translation>Allen Befehlen ihre Standardtasten geben?</translation>
    </message>
    <message>
        <source>Click here and press the keys</source>
        <translation>Hier klicken und die Tasten drücken</translation>
    </message>
    <message>
        <source>&amp;Shortcut:</source>
        <translation>&amp;Kürzel:</translation>
    </message>
    <message>
        <source>%1 is needed for the menus, the views or Play.</source>
        <translation>%1 wird für die Menüs, die Ansichten oder das Spielen gebraucht.</translation>
    </message>
    <message>
        <source>%1 is the shortcut of %2.</source>
        <translation>%1 ist das Kürzel von %2.</translation>
    </message>
    <message>
        <source>Also the shortcut of %1</source>
        <translation>Auch das Kürzel von %1</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
</context>
<context>
    <name>carom::StampCommands</name>
    <message>
        <source>Sa&amp;ve as Stamp…</source>
        <translation>&amp;Als Stempel speichern…</translation>
    </message>
    <message>
        <source>Saved St&amp;amps</source>
        <translation>&amp;Gespeicherte Stempel</translation>
    </message>
    <message>
        <source>Bricks from a Picture…</source>
        <translation>Steine aus einem Bild…</translation>
    </message>
    <message>
        <source>Turn a picture into a stamp</source>
        <translation>Ein Bild in einen Stempel verwandeln</translation>
    </message>
    <message>
        <source>Bricks from a Word…</source>
        <translation>Steine aus einem Wort…</translation>
    </message>
    <message>
        <source>Turn typed text into a stamp</source>
        <translation>Eingegebenen Text in einen Stempel verwandeln</translation>
    </message>
    <message>
        <source>The selected cells are empty.</source>
        <translation>Die ausgewählten Zellen sind leer.</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>Als Stempel speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A stamp has that name already. Replace it?</source>
        <translation>Ein Stempel heißt schon so. Ersetzen?</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Stempel löschen</translation>
    </message>
    <message>
        <source>Delete this stamp for good?</source>
        <translation>Diesen Stempel endgültig löschen?</translation>
    </message>
    <message>
        <source>Bricks from a Picture</source>
        <translation>Steine aus einem Bild</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Refine Grid</source>
        <translation>Raster verfeinern</translation>
    </message>
    <message>
        <source>Keep the selection, to use in any pack</source>
        <translation>Die Auswahl aufbewahren, um sie in jedem Paket zu verwenden</translation>
    </message>
</context>
<context>
    <name>carom::StampDialog</name>
    <message>
        <source>Make the level&apos;s &amp;grid fine enough for it</source>
        <translation>&amp;Das Raster des Levels passend verfeinern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 × %2 cells; the level has %3 × %4.</source>
        <translation>%1 × %2 Zellen; das Level hat %3 × %4.</translation>
    </message>
</context>
<context>
    <name>carom::StampTool</name>
    <message>
        <source>Place Stamp</source>
        <translation>Stempel setzen</translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>Klick setzt den Stempel. X und Y spiegeln ihn, Z dreht ihn, Esc legt ihn weg.</translation>
    </message>
    <message>
        <source>Paste some bricks, or choose a saved stamp.</source>
        <translation>Steine einfügen oder einen gespeicherten Stempel wählen.</translation>
    </message>
</context>
<context>
    <name>carom::StatusBar</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>Bricks: %L1, breakable: %L2</source>
        <translation>Steine: %L1, zerstörbar: %L2</translation>
    </message>
    <message>
        <source>The mouse or the arrow keys steer, right-drag turns the camera, Esc stops.</source>
        <translation>Maus oder Pfeiltasten steuern, Ziehen mit rechts dreht die Kamera, Esc stoppt.</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>%Ln Zelle ausgewählt</numerusform>
            <numerusform>%Ln Zellen ausgewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::SuggestDialog</name>
    <message>
        <source>S&amp;uggest Variants…</source>
        <translation>Varianten v&amp;orschlagen…</translation>
    </message>
    <message>
        <source>Find variants of this level that are easier, harder or shorter</source>
        <translation>Leichtere, schwerere oder kürzere Varianten dieses Levels finden</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Vorschlagen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>&amp;Use This One</source>
        <translation>&amp;Diese verwenden</translation>
    </message>
    <message>
        <source>&amp;Add as a New Level</source>
        <translation>Als &amp;neues Level hinzufügen</translation>
    </message>
    <message>
        <source>Suggest Variants</source>
        <translation>Varianten vorschlagen</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>A win rate</source>
        <translation>Eine Siegquote</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Less waiting for the last bricks</source>
        <translation>Weniger Warten auf die letzten Steine</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>&amp;Wanted</source>
        <translation>&amp;Wunsch</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gewonnen: %1</translation>
    </message>
    <message>
        <source>Time: %1, the last three %2</source>
        <translation>Zeit: %1, die letzten drei %2</translation>
    </message>
    <message>
        <source>%1, the nearest found</source>
        <translation>%1, am nächsten</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Es wird gespielt…</translation>
    </message>
    <message>
        <source>No variant was found. The level may have nothing to win, or too few cells that are not locked.</source>
        <translation>Keine Variante gefunden. Vielleicht hat das Level nichts zu gewinnen oder zu wenige ungesperrte Zellen.</translation>
    </message>
    <message>
        <source>The level has changed since. Ask again.</source>
        <translation>Das Level hat sich seitdem geändert. Bitte erneut suchen.</translation>
    </message>
    <message>
        <source>%1 is out of reach. These are the nearest that were found.</source>
        <translation>%1 ist nicht erreichbar. Diese kommen am nächsten.</translation>
    </message>
    <message>
        <source>Use Variant</source>
        <translation>Variante verwenden</translation>
    </message>
    <message>
        <source>Add Variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>Six variants of “%1” will show here, with their changes framed. The lock brush keeps cells as they are.</source>
        <translation>Hier erscheinen sechs Varianten von „%1“, mit umrahmten Änderungen. Der Sperrpinsel lässt Zellen, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>carom::TargetChoices</name>
    <message>
        <source>any power-up</source>
        <translation>irgendein Extra</translation>
    </message>
    <message>
        <source>any brick</source>
        <translation>irgendein Stein</translation>
    </message>
    <message>
        <source>a “%1” brick</source>
        <translation>ein Stein „%1“</translation>
    </message>
    <message>
        <source>(nothing yet)</source>
        <translation>(noch nichts)</translation>
    </message>
</context>
<context>
    <name>carom::TesterLog</name>
    <message>
        <source>This is a test. It records your moves and ratings,
and nothing leaves this computer unless you send it.</source>
        <translation>Dies ist ein Test. Er zeichnet Züge und Bewertungen auf.
Von selbst verlässt nichts diesen Rechner.</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>Wie schwer?</translation>
    </message>
    <message>
        <source>How much fun?</source>
        <translation>Wie viel Spaß?</translation>
    </message>
    <message>
        <source>Save my games</source>
        <translation>Meine Spiele speichern</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Save your games, to send them to the designer?</source>
        <translation>Die Spiele speichern, um sie zurückzuschicken?</translation>
    </message>
    <message>
        <source>Your name, if you like:</source>
        <translation>Name, falls gewünscht:</translation>
    </message>
    <message>
        <source>Testers&apos; games (*.runs)</source>
        <translation>Spiele von Testern (*.runs)</translation>
    </message>
</context>
<context>
    <name>carom::Testers</name>
    <message>
        <source>You</source>
        <translation>Ich</translation>
    </message>
</context>
<context>
    <name>carom::TestersPanel</name>
    <message>
        <source>Testers</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>The testers&apos; heat map</source>
        <translation>Heatmap der Tester</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Add Testers&apos; &amp;Games…</source>
        <translation>Spiele von Testern &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Replay the .runs files that testers have sent back</source>
        <translation>Die .runs-Dateien nachspielen, die Tester zurückgeschickt haben</translation>
    </message>
    <message>
        <source>Add Testers&apos; Games</source>
        <translation>Spiele von Testern hinzufügen</translation>
    </message>
    <message>
        <source>Testers&apos; games (*.runs *.replay)</source>
        <translation>Spiele von Testern (*.runs *.replay)</translation>
    </message>
    <message>
        <source>Take all games off this list. Their files stay.</source>
        <translation>Alle Spiele aus dieser Liste nehmen. Ihre Dateien bleiben.</translation>
    </message>
    <message>
        <source>Find the simulated player that is most like the testers</source>
        <translation>Den simulierten Spieler finden, der den Testern am meisten gleicht</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wird nachgespielt…</translation>
    </message>
    <message>
        <source>Publish the pack for testers, and drop the .runs files that they send back on this window. Games that you finish in Play count too.</source>
        <translation>Das Paket für Tester veröffentlichen und deren .runs-Dateien auf dieses Fenster ziehen. Hier zu Ende gespielte Spiele zählen auch.</translation>
    </message>
    <message>
        <source>Clear Testers&apos; Ga&amp;mes</source>
        <translation>Spiele der Tester entfernen</translation>
    </message>
    <message>
        <source>Fit a Pla&amp;yer…</source>
        <translation>Spieler anpassen…</translation>
    </message>
</context>
<context>
    <name>carom::TestersTable</name>
    <message>
        <source>Testers&apos; games</source>
        <translation>Spiele der Tester</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fun</source>
        <translation>Spaß</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>With the 95% interval</source>
        <translation>Mit dem 95-%-Intervall</translation>
    </message>
    <message>
        <source>The win rate of the player that is chosen in the Playtest panel</source>
        <translation>Die Siegquote des Spielers, der im Spieltest gewählt ist</translation>
    </message>
    <message>
        <source>The median of the games that were won</source>
        <translation>Der Median der gewonnenen Spiele</translation>
    </message>
    <message>
        <source>The mean rating, from 1 to 5</source>
        <translation>Die mittlere Bewertung, von 1 bis 5</translation>
    </message>
    <message numerus="yes">
        <source>Set apart: %Ln game(s)</source>
        <translation>
            <numerusform>Aussortiert: %Ln Spiel</numerusform>
            <numerusform>Aussortiert: %Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), after %1 with %2 left</source>
        <translation>
            <numerusform>%Ln Spiel, nach %1 mit %2 Rest</numerusform>
            <numerusform>%Ln Spiele, nach %1 mit %2 Rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tester(s) got no further</source>
        <translation>
            <numerusform>%Ln Tester kam nicht weiter</numerusform>
            <numerusform>%Ln Tester kamen nicht weiter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Game %1 of %2.</source>
        <translation>Spiel %1 aus %2.</translation>
    </message>
    <message>
        <source>A double click opens it in the timeline.</source>
        <translation>Ein Doppelklick öffnet es in der Zeitleiste.</translation>
    </message>
    <message>
        <source>%1, in “%2”: %3</source>
        <translation>%1, in „%2“: %3</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>with %1 left</source>
        <translation>mit %1 Rest</translation>
    </message>
</context>
<context>
    <name>carom::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1 von %2 s</translation>
    </message>
    <message>
        <source>Every Play is recorded. Drag to any moment and play on from there. While it is paused, a changed setting draws the ball&apos;s new way beside the old one.</source>
        <translation>Jedes Spiel wird aufgezeichnet. Zu einem beliebigen Moment ziehen und von dort weiterspielen. In der Pause zeichnet eine geänderte Einstellung den neuen Weg des Balls neben den alten.</translation>
    </message>
    <message>
        <source>This replay diverges: by %1 s the game is no longer the one that was recorded.</source>
        <translation>Diese Aufzeichnung weicht ab: Bei %1 s ist das Spiel nicht mehr das aufgezeichnete.</translation>
    </message>
    <message>
        <source>Run &amp;Backward</source>
        <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Run the recording backward</source>
        <translation>Die Aufzeichnung rückwärts abspielen</translation>
    </message>
    <message>
        <source>Run &amp;Forward</source>
        <translation>Vorwärts &amp;abspielen</translation>
    </message>
    <message>
        <source>Run the recording forward</source>
        <translation>Die Aufzeichnung vorwärts abspielen</translation>
    </message>
    <message>
        <source>One Tick Bac&amp;k</source>
        <translation>&amp;Einen Tick zurück</translation>
    </message>
    <message>
        <source>Go one tick back</source>
        <translation>Einen Tick zurückgehen</translation>
    </message>
    <message>
        <source>One Tick &amp;Ahead</source>
        <translation>E&amp;inen Tick vor</translation>
    </message>
    <message>
        <source>Go one recorded tick ahead</source>
        <translation>Einen aufgezeichneten Tick vorgehen</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Play on from this moment, in place of what was recorded</source>
        <translation>Ab diesem Moment weiterspielen, anstelle des Aufgezeichneten</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>A&amp;ufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Watch a saved game</source>
        <translation>Ein gespeichertes Spiel ansehen</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Carom replays (*.replay)</source>
        <translation>Carom-Aufzeichnungen (*.replay)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Au&amp;fzeichnung speichern…</translation>
    </message>
    <message>
        <source>Save this game with its level</source>
        <translation>Dieses Spiel mit seinem Level speichern</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the game runs, in Play too</source>
        <translation>Wie schnell das Spiel läuft, auch beim Spielen</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Trigger %1 fires</source>
        <translation>Auslöser %1 löst aus</translation>
    </message>
    <message>
        <source>A life is lost</source>
        <translation>Ein Leben geht verloren</translation>
    </message>
    <message>
        <source>%1 is caught</source>
        <translation>%1 wird gefangen</translation>
    </message>
    <message>
        <source>A setting is changed</source>
        <translation>Eine Einstellung wird geändert</translation>
    </message>
    <message>
        <source>Pre&amp;vious Mark</source>
        <translation>Vori&amp;ge Marke</translation>
    </message>
    <message>
        <source>Go back to the last lost life, catch, trigger or changed setting</source>
        <translation>Zurück zum letzten verlorenen Leben, Fang, Auslöser oder zur letzten Änderung</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>&amp;Nächste Marke</translation>
    </message>
    <message>
        <source>Go on to the next lost life, catch, trigger or changed setting</source>
        <translation>Weiter zum nächsten verlorenen Leben, Fang, Auslöser oder zur nächsten Änderung</translation>
    </message>
    <message>
        <source>Marks: ■ a lost life, ◆ a caught drop, ▼ a trigger, ▮ a changed setting.</source>
        <translation>Marken: ■ ein verlorenes Leben, ◆ ein gefangenes Extra, ▼ ein Auslöser, ▮ eine geänderte Einstellung.</translation>
    </message>
</context>
<context>
    <name>carom::TokenTable</name>
    <message>
        <source>Tokens</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Is a brick</source>
        <translation>Ist ein Stein</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Unzerstörbar</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>carom::ToolCommands</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>Steine malen</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Eine Linie zeichnen</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Ein Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Ellip&amp;se</source>
        <translation>&amp;Ellipse</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>Eine Ellipse zeichnen</translation>
    </message>
    <message>
        <source>B&amp;ucket</source>
        <translation>&amp;Farbeimer</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Eine Fläche füllen</translation>
    </message>
    <message>
        <source>Re&amp;place Kind</source>
        <translation>&amp;Sorte ersetzen</translation>
    </message>
    <message>
        <source>Replace all bricks of one kind</source>
        <translation>Alle Steine einer Sorte ersetzen</translation>
    </message>
    <message>
        <source>Ran&amp;dom Brush</source>
        <translation>&amp;Zufallspinsel</translation>
    </message>
    <message>
        <source>Paint a random mix</source>
        <translation>Eine zufällige Mischung malen</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>Ra&amp;dierer</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>Steine radieren</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>P&amp;ipette</translation>
    </message>
    <message>
        <source>Take a brick&apos;s kind to paint with</source>
        <translation>Die Sorte eines Steins zum Malen aufnehmen</translation>
    </message>
    <message>
        <source>S&amp;tamp</source>
        <translation>S&amp;tempel</translation>
    </message>
    <message>
        <source>Place what was last pasted</source>
        <translation>Das zuletzt Eingefügte setzen</translation>
    </message>
    <message>
        <source>Sele&amp;ct Rectangle</source>
        <translation>Re&amp;chteckauswahl</translation>
    </message>
    <message>
        <source>Select a rectangle of cells</source>
        <translation>Ein Rechteck aus Zellen auswählen</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>Za&amp;uberstab</translation>
    </message>
    <message>
        <source>Select joined cells of one kind</source>
        <translation>Zusammenhängende Zellen einer Sorte auswählen</translation>
    </message>
    <message>
        <source>Select by &amp;Kind</source>
        <translation>&amp;Nach Sorte auswählen</translation>
    </message>
    <message>
        <source>Select all cells of one kind</source>
        <translation>Alle Zellen einer Sorte auswählen</translation>
    </message>
    <message>
        <source>Filled S&amp;hapes</source>
        <translation>Gefüllte F&amp;ormen</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Rechtecke und Ellipsen füllen</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>S&amp;ymmetrie links/rechts</translation>
    </message>
    <message>
        <source>Repeat all drawing on the other side</source>
        <translation>Alles Gemalte auf der anderen Seite wiederholen</translation>
    </message>
    <message>
        <source>Mirror Top a&amp;nd Bottom</source>
        <translation>Sy&amp;mmetrie oben/unten</translation>
    </message>
    <message>
        <source>Repeat all drawing in the other half</source>
        <translation>Alles Gemalte in der anderen Hälfte wiederholen</translation>
    </message>
    <message>
        <source>L&amp;ock Brush</source>
        <translation>Sperrpinsel</translation>
    </message>
    <message>
        <source>Protect cells from suggestions</source>
        <translation>Zellen vor Vorschlägen schützen</translation>
    </message>
</context>
<context>
    <name>carom::TowerCommands</name>
    <message>
        <source>New &amp;Helix Level</source>
        <translation>Neues &amp;Helix-Level</translation>
    </message>
    <message>
        <source>Add a Helix tower after this level</source>
        <translation>Einen Helix-Turm nach diesem Level hinzufügen</translation>
    </message>
    <message>
        <source>Turn Floor &amp;Left</source>
        <translation>E&amp;tage nach links drehen</translation>
    </message>
    <message>
        <source>Turn the current floor one column to the left</source>
        <translation>Die aktuelle Etage um eine Spalte nach links drehen</translation>
    </message>
    <message>
        <source>Turn Floor Ri&amp;ght</source>
        <translation>Et&amp;age nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn the current floor one column to the right</source>
        <translation>Die aktuelle Etage um eine Spalte nach rechts drehen</translation>
    </message>
    <message>
        <source>Generate &amp;Tower…</source>
        <translation>Tur&amp;m erzeugen…</translation>
    </message>
    <message>
        <source>Make a tower from a seed, in place of this one</source>
        <translation>Anstelle dieses Turms einen aus einem Seed erzeugen</translation>
    </message>
    <message>
        <source>Floor Ab&amp;ove</source>
        <translation>Eta&amp;ge aufwärts</translation>
    </message>
    <message>
        <source>Go to the floor above</source>
        <translation>Zur Etage darüber wechseln</translation>
    </message>
    <message>
        <source>Floor &amp;Below</source>
        <translation>Etage ab&amp;wärts</translation>
    </message>
    <message>
        <source>Go to the floor below</source>
        <translation>Zur Etage darunter wechseln</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Turm %1</translation>
    </message>
    <message>
        <source>New Helix Level</source>
        <translation>Neues Helix-Level</translation>
    </message>
    <message>
        <source>Turn Floor</source>
        <translation>Etage drehen</translation>
    </message>
</context>
<context>
    <name>carom::TriggerRow</name>
    <message>
        <source>Trigger %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>each time</source>
        <translation>jedes Mal</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>warte</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Eine Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Remove this action</source>
        <translation>Diese Aktion entfernen</translation>
    </message>
    <message>
        <source>Remove Action</source>
        <translation>Aktion entfernen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Pick the target in a view</source>
        <translation>Das Ziel in einer Ansicht wählen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>to</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the player is told</source>
        <translation>Was dem Spieler gesagt wird</translation>
    </message>
    <message>
        <source>Change Trigger</source>
        <translation>Auslöser ändern</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>Click the trigger&apos;s target in either view. Esc cancels.</source>
        <translation>Klicken Sie das Ziel des Auslösers in einer der Ansichten an. Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>carom::TriggersPanel</name>
    <message>
        <source>A trigger says: when this happens, do that. Add one with + for a boss&apos;s next phase, a switch, a time limit or a hint.</source>
        <translation>Ein Auslöser sagt: Wenn dies geschieht, tu das. Fügen Sie mit + einen hinzu, für die nächste Phase eines Endgegners, einen Schalter, ein Zeitlimit oder einen Hinweis.</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Reorder Triggers</source>
        <translation>Auslöser umordnen</translation>
    </message>
    <message>
        <source>Add &amp;Trigger</source>
        <translation>Auslöser &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Make something happen when something else does</source>
        <translation>Etwas geschehen lassen, wenn etwas anderes geschieht</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Run this trigger earlier within a tick</source>
        <translation>Diesen Auslöser innerhalb eines Ticks früher ausführen</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Run this trigger later within a tick</source>
        <translation>Diesen Auslöser innerhalb eines Ticks später ausführen</translation>
    </message>
    <message>
        <source>Duplicate Trigger</source>
        <translation>Auslöser duplizieren</translation>
    </message>
    <message>
        <source>Add a copy of this trigger</source>
        <translation>Eine Kopie dieses Auslösers hinzufügen</translation>
    </message>
    <message>
        <source>Delete Trigger</source>
        <translation>Auslöser löschen</translation>
    </message>
    <message>
        <source>Delete this trigger</source>
        <translation>Diesen Auslöser löschen</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>Auslöser hinzufügen</translation>
    </message>
    <message>
        <source>Selected Trigger</source>
        <translation>Gewählter Auslöser</translation>
    </message>
</context>
<context>
    <name>carom::TuningPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Tune to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Play the level at many values of these settings</source>
        <translation>Das Level mit vielen Werten dieser Einstellungen spielen</translation>
    </message>
    <message>
        <source>Find the value of the first setting that gives this win rate, and apply it</source>
        <translation>Den Wert der ersten Einstellung suchen, der diese Siegquote ergibt, und ihn übernehmen</translation>
    </message>
    <message>
        <source>What the sweep shows</source>
        <translation>Was die Messreihe zeigt</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Target win rate</source>
        <translation>Angestrebte Siegquote</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Playing as %1…</source>
        <translation>Es spielt: %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) at each point. Click one to give the level its values.</source>
        <translation>
            <numerusform>%n Spiel je Punkt. Ein Klick übernimmt dessen Werte ins Level.</numerusform>
            <numerusform>%n Spiele je Punkt. Ein Klick übernimmt dessen Werte ins Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>No value in this range reaches %1. Nearest is %2, with %3.</source>
        <translation>Kein Wert in diesem Bereich erreicht %1. Am nächsten liegt %2 mit %3.</translation>
    </message>
    <message>
        <source>This level has nothing to win yet.</source>
        <translation>In diesem Level gibt es noch nichts zu gewinnen.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Es wird gespielt…</translation>
    </message>
    <message>
        <source>Sweep shows how the level plays at many values of one or two settings.</source>
        <translation>„Messen“ zeigt, wie sich das Level bei vielen Werten von einer oder zwei Einstellungen spielt.</translation>
    </message>
    <message>
        <source>Apply Tuned Values</source>
        <translation>Abgestimmte Werte übernehmen</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Stopped for Play.</source>
        <translation>Zum Spielen angehalten.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>Set %1. Of %Ln fresh game(s), %2.</source>
        <translation>
            <numerusform>%1 gesetzt. Von %Ln neuen Spiel: %2.</numerusform>
            <numerusform>%1 gesetzt. Von %Ln neuen Spielen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds for the whole pack.</source>
        <translation>Das gilt für das ganze Paket.</translation>
    </message>
    <message>
        <source>The level is too long, not too hard.</source>
        <translation>Das Level ist zu lang, nicht zu schwer.</translation>
    </message>
    <message>
        <source>%1
%2; time to clear %3</source>
        <translation>%1
%2; abgeräumt in %3</translation>
    </message>
    <message>
        <source>Stopped, since the level has changed.</source>
        <translation>Angehalten, da sich das Level geändert hat.</translation>
    </message>
</context>
<context>
    <name>carom::VariantDialog</name>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Treffer</translation>
    </message>
    <message>
        <source>&amp;Bounce</source>
        <translation>&amp;Abprall</translation>
    </message>
    <message>
        <source>Change Selected Bricks</source>
        <translation>Ausgewählte Steine ändern</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Kinds that the palette lacks are added to it.</source>
        <translation>Sorten, die der Palette fehlen, werden ihr hinzugefügt.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Wie im Level</translation>
    </message>
</context>
<context>
    <name>carom::ViewCommands</name>
    <message>
        <source>&amp;Debug Overlay</source>
        <translation>&amp;Debug-Anzeige</translation>
    </message>
    <message>
        <source>Show collision shapes, contact normals and the cells that are tested</source>
        <translation>Kollisionsformen, Kontaktnormalen und die geprüften Zellen anzeigen</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Bewegung &amp;reduzieren</translation>
    </message>
    <message>
        <source>Leave out particles, trails and other movement that is only for show</source>
        <translation>Partikel, Spuren und andere rein dekorative Bewegung weglassen</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Use dark text on a light ground</source>
        <translation>Dunklen Text auf hellem Grund verwenden</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Näher heran</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>V&amp;erkleinern</translation>
    </message>
    <message>
        <source>See more</source>
        <translation>Mehr sehen</translation>
    </message>
    <message>
        <source>&amp;Frame Level</source>
        <translation>&amp;Level einpassen</translation>
    </message>
    <message>
        <source>Fit the whole level into view</source>
        <translation>Das ganze Level in die Ansicht einpassen</translation>
    </message>
    <message>
        <source>F&amp;ront Camera</source>
        <translation>&amp;Frontalkamera</translation>
    </message>
    <message>
        <source>Look straight at the field</source>
        <translation>Gerade auf das Spielfeld blicken</translation>
    </message>
    <message>
        <source>&amp;Angled Camera</source>
        <translation>S&amp;chrägkamera</translation>
    </message>
    <message>
        <source>Look over the paddle at the field</source>
        <translation>Über den Schläger auf das Spielfeld blicken</translation>
    </message>
    <message>
        <source>A&amp;uto-Rotate</source>
        <translation>A&amp;utomatisch drehen</translation>
    </message>
    <message>
        <source>Circle the field slowly</source>
        <translation>Das Spielfeld langsam umkreisen</translation>
    </message>
    <message>
        <source>&amp;Trajectory Preview</source>
        <translation>Flu&amp;gbahnvorschau</translation>
    </message>
    <message>
        <source>Show where the ball would go; drag it and its arrow</source>
        <translation>Zeigen, wohin der Ball fliegen würde; Ball und Pfeil lassen sich ziehen</translation>
    </message>
    <message>
        <source>Preview &amp;Bounces</source>
        <translation>Abpraller &amp;in der Vorschau</translation>
    </message>
    <message>
        <source>R&amp;eset Preview Ball</source>
        <translation>Vorschauball &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Put the preview&apos;s ball back at the start</source>
        <translation>Den Vorschauball an den Start zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>Use the best quality that keeps up 60 frames a second</source>
        <translation>Die beste Qualität verwenden, die 60 Bilder pro Sekunde hält</translation>
    </message>
    <message>
        <source>Smooth edges, shadows and all particles</source>
        <translation>Glatte Kanten, Schatten und alle Partikel</translation>
    </message>
    <message>
        <source>Shadows and all particles</source>
        <translation>Schatten und alle Partikel</translation>
    </message>
    <message>
        <source>No shadows, and half of the particles</source>
        <translation>Keine Schatten und die Hälfte der Partikel</translation>
    </message>
    <message>
        <source>Half the resolution, no shadows, and a quarter of the particles</source>
        <translation>Halbe Auflösung, keine Schatten und ein Viertel der Partikel</translation>
    </message>
    <message>
        <source>Automatic (Now %1)</source>
        <translation>Automatisch (jetzt: %1)</translation>
    </message>
</context>
<context>
    <name>carom::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
</context>
<context>
    <name>carom::WebGame</name>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2 · %3</source>
        <translation>LEVEL %1 VON %2 · %3</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Drag anywhere to move. Lift to launch.</source>
        <translation>Irgendwo ziehen bewegt. Loslassen startet.</translation>
    </message>
    <message>
        <source>Space or a click launches the ball</source>
        <translation>Leertaste oder Klick startet den Ball</translation>
    </message>
    <message>
        <source>Drag to turn the tower</source>
        <translation>Ziehen dreht den Turm</translation>
    </message>
    <message>
        <source>Drag, or hold an arrow key, to turn the tower</source>
        <translation>Ziehen oder eine Pfeiltaste halten, um den Turm zu drehen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNKTE</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>LEBEN</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This game needs WebGL 2, which this browser lacks or has turned off.</source>
        <translation>Dieses Spiel braucht WebGL 2, das diesem Browser fehlt oder abgeschaltet ist.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Noch keine Punkte.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation>Level %1–%2</translation>
    </message>
    <message>
        <source>Save my games</source>
        <translation>Meine Spiele speichern</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Name, falls gewünscht</translation>
    </message>
    <message>
        <source>This is a test. It records your moves, your ratings and that name. Nothing leaves this device unless you save the file and send it.</source>
        <translation>Dies ist ein Test. Er zeichnet Züge, Bewertungen und diesen Namen auf. Nichts verlässt dieses Gerät, solange die Datei nicht gespeichert und verschickt wird.</translation>
    </message>
    <message>
        <source>How hard was it?</source>
        <translation>Wie schwer war es?</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>sehr leicht</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>sehr schwer</translation>
    </message>
    <message>
        <source>How much fun?</source>
        <translation>Wie viel Spaß?</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keinen</translation>
    </message>
    <message>
        <source>a lot</source>
        <translation>viel</translation>
    </message>
    <message>
        <source>High score %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Best %1 · %2 s</source>
        <translation>Bestwert %1 · %2 s</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Weiter ›</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>New high score: %1</source>
        <translation>Neuer Rekord: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Dieses Level überspringen</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
</context>
<context>
    <name>carom::WinRates</name>
    <message>
        <source>Win rates</source>
        <translation>Siegquoten</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln game(s), %1 won, %2 lost and %3 timed out.
The win rate lies between %4 and %5, with 95% confidence.</source>
        <translation>
            <numerusform>Von %Ln Spiel: %1 gewonnen, %2 verloren, %3 abgebrochen.
Die Siegquote liegt mit 95 % Konfidenz zwischen %4 und %5.</numerusform>
            <numerusform>Von %Ln Spielen: %1 gewonnen, %2 verloren, %3 abgebrochen.
Die Siegquote liegt mit 95 % Konfidenz zwischen %4 und %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the pinned variant: %1 points.</source>
        <translation>Gegenüber der gemerkten Variante: %1 Punkte.</translation>
    </message>
    <message>
        <source>Since the last edit: %1 points.</source>
        <translation>Seit der letzten Änderung: %1 Punkte.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>Das kann Zufall sein.</translation>
    </message>
</context>
<context>
    <name>carom::WindowLayout</name>
    <message>
        <source>La&amp;yout</source>
        <translation>La&amp;yout</translation>
    </message>
    <message>
        <source>For &amp;Drawing</source>
        <translation>Zum &amp;Zeichnen</translation>
    </message>
    <message>
        <source>A large grid, with the levels and the palette</source>
        <translation>Ein großes Raster, mit den Leveln und der Palette</translation>
    </message>
    <message>
        <source>For &amp;Tuning</source>
        <translation>Zum &amp;Abstimmen</translation>
    </message>
    <message>
        <source>The properties, with the playtest under the views</source>
        <translation>Die Eigenschaften, mit dem Spieltest unter den Ansichten</translation>
    </message>
    <message>
        <source>For T&amp;esting</source>
        <translation>Zum &amp;Testen</translation>
    </message>
    <message>
        <source>A large 3D view, with the levels and the timeline</source>
        <translation>Eine große 3D-Ansicht, mit den Leveln und der Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;One View Alone</source>
        <translation>&amp;Nur eine Ansicht</translation>
    </message>
    <message>
        <source>Give the whole window to the view under the pointer, or bring back the rest</source>
        <translation>Der Ansicht unter dem Zeiger das ganze Fenster geben, oder den Rest zurückholen</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Standard</translation>
    </message>
    <message>
        <source>Put the panels back in their standard places</source>
        <translation>Die Bereiche an ihre Standardplätze zurücksetzen</translation>
    </message>
</context>
<context>
    <name>carom::WordDialog</name>
    <message>
        <source>Bricks from a Word</source>
        <translation>Steine aus einem Wort</translation>
    </message>
    <message>
        <source>At 5, Carom&apos;s own block capitals are used if they have every letter.</source>
        <translation>Bei 5 werden Caroms eigene Blockbuchstaben verwendet, sofern sie jedes Zeichen enthalten.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>T&amp;ext</translation>
    </message>
    <message>
        <source>&amp;Height in rows</source>
        <translation>&amp;Höhe in Zeilen</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>S&amp;chrift</translation>
    </message>
</context>
<context>
    <name>carom::Workspace</name>
    <message>
        <source>Place &amp;Floater</source>
        <translation>&amp;Schweber setzen</translation>
    </message>
    <message>
        <source>Place a round floater with the next click</source>
        <translation>Mit dem nächsten Klick einen runden Schweber setzen</translation>
    </message>
    <message>
        <source>Place B&amp;arrier</source>
        <translation>&amp;Barriere setzen</translation>
    </message>
    <message>
        <source>Place a barrier with the next click</source>
        <translation>Mit dem nächsten Klick eine Barriere setzen</translation>
    </message>
    <message>
        <source>Place Gravity &amp;Zone</source>
        <translation>S&amp;chwerkraftzone setzen</translation>
    </message>
    <message>
        <source>Place a zone with its own gravity with the next click</source>
        <translation>Mit dem nächsten Klick eine Zone mit eigener Schwerkraft setzen</translation>
    </message>
    <message>
        <source>Du&amp;plicate Object</source>
        <translation>&amp;Objekt duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation>Objekt &amp;löschen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this system does not offer. You can edit and play in the 2D view.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das dieses System nicht bietet. Bearbeiten und Spielen geht in der 2D-Ansicht.</translation>
    </message>
    <message>
        <source>This Carom was built without Qt 3D, so it has no 3D view. You can edit and play in the 2D view.</source>
        <translation>Dieses Carom wurde ohne Qt 3D gebaut und hat daher keine 3D-Ansicht. Bearbeiten und Spielen geht in der 2D-Ansicht.</translation>
    </message>
    <message>
        <source>Group Bricks</source>
        <translation>Steine gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Bend Group</source>
        <translation>Gruppe biegen</translation>
    </message>
    <message>
        <source>&amp;Group Bricks</source>
        <translation>Steine &amp;gruppieren</translation>
    </message>
    <message>
        <source>Make the selected bricks a group, which can turn and move</source>
        <translation>Die gewählten Steine zu einer Gruppe machen, die sich drehen und bewegen kann</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Gruppe &amp;auflösen</translation>
    </message>
    <message>
        <source>Lay the group&apos;s bricks back on the grid</source>
        <translation>Die Steine der Gruppe zurück ins Raster legen</translation>
    </message>
    <message>
        <source>Paint &amp;Inside</source>
        <translation>Darin &amp;malen</translation>
    </message>
    <message>
        <source>Let the tools work on the group&apos;s own cells</source>
        <translation>Die Werkzeuge auf den Zellen der Gruppe arbeiten lassen</translation>
    </message>
    <message>
        <source>Draw &amp;Path</source>
        <translation>&amp;Bahn zeichnen</translation>
    </message>
    <message>
        <source>Add a point to the group&apos;s path with each click</source>
        <translation>Mit jedem Klick einen Punkt zur Bahn der Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Bend into &amp;Ring</source>
        <translation>Zum &amp;Ring biegen</translation>
    </message>
    <message>
        <source>Close the group&apos;s rows into a ring, or lay them flat again</source>
        <translation>Die Zeilen der Gruppe zum Ring schließen oder wieder flach legen</translation>
    </message>
    <message>
        <source>Place P&amp;ortals</source>
        <translation>&amp;Portale setzen</translation>
    </message>
    <message>
        <source>Place two portals that lead to each other with the next click</source>
        <translation>Mit dem nächsten Klick zwei Portale setzen, die zueinander führen</translation>
    </message>
    <message>
        <source>Add a copy of each selected object or group</source>
        <translation>Eine Kopie jedes gewählten Objekts und jeder gewählten Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Delete the selected objects and groups</source>
        <translation>Die gewählten Objekte und Gruppen löschen</translation>
    </message>
</context>
<context>
    <name>carom::WriteBackDialog</name>
    <message>
        <source>Write Back</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Files to be written</source>
        <translation>Zu schreibende Dateien</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>Nothing can be written: %1.</source>
        <translation>Es lässt sich nichts schreiben: %1.</translation>
    </message>
    <message>
        <source>Type the token that the game&apos;s files have for each of these, in a form that they can hold.</source>
        <translation>Für jeden dieser Einträge das Kürzel eingeben, das die Dateien des Spiels verwenden, in einer Form, die sie aufnehmen können.</translation>
    </message>
    <message>
        <source>The files have the pack&apos;s cells already.</source>
        <translation>Die Dateien enthalten die Zellen des Pakets bereits.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written, with only their cells replaced.</source>
        <translation>
            <numerusform>%n Datei wird geschrieben; nur ihre Zellen werden ersetzt.</numerusform>
            <numerusform>%n Dateien werden geschrieben; nur ihre Zellen werden ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which another program has changed</source>
        <translation>%1, von einem anderen Programm geändert</translation>
    </message>
    <message>
        <source>%1, a new file</source>
        <translation>%1, eine neue Datei</translation>
    </message>
    <message>
        <source>The empty cell</source>
        <translation>Die leere Zelle</translation>
    </message>
    <message numerus="yes">
        <source>Another program has changed %n file(s) since the pack was read or written. Replace their cells with the pack&apos;s?</source>
        <translation>
            <numerusform>Ein anderes Programm hat %n Datei geändert, seit das Paket gelesen oder geschrieben wurde. Ihre Zellen durch die des Pakets ersetzen?</numerusform>
            <numerusform>Ein anderes Programm hat %n Dateien geändert, seit das Paket gelesen oder geschrieben wurde. Ihre Zellen durch die des Pakets ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was written: %1.</source>
        <translation>Es wurde nichts geschrieben: %1.</translation>
    </message>
</context>
</TS>
