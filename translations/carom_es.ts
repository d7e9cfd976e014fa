<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>carom</name>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that can be read; the built-in one is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no bricks or drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has its own rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball leaves these bricks by this rule, not by the level&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #e5484d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save the pack first, since it names files by their path from its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor&apos;s spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of this level&apos;s grid. Bricks that fall outside it are erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture; the built-in one is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grid needs at least one row and one column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be &quot;carom&quot;, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has version %1 and needs a newer Carom; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key must be a row from 0 to %1, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack needs at least one level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path runs backwards: x must rise, but %1 comes after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;bricks&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;powerUps&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 lies outside the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a key of &quot;powerUps&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#e5484d&quot;, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a key of &quot;bricks&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key, kept as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; it and any further ones are kept as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; in a file, each part of a dotted key is an object of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object in { }, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list in [ ], not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a text in quotes, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be written without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken JSON: no comma may stand before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken JSON: comments are not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken JSON: %1 is not a number, true, false or a text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path from the pack&apos;s folder; the built-in one is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;; the built-in one is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap must have fewer columns than the tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ball does not fit through the gap, which needs a width of at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tower could be won under the level&apos;s settings; check its gravity, turn speed, floor gap and spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many floors it has. The last is the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sectors each floor has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many columns each floor&apos;s gap takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hazard share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the platforms that are deadly, as far as a safe way down leaves room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hits break it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for breaking it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never breaks, and is not needed for a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that touches it is lost. It never breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that touches it wins the level. It never breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaking it breaks the breakable ones among its eight neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not drawn in play until it is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heals after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which it regains one hit when damaged; 0 is never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in texture for its top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key is one character, other than a dot or a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the ball&apos;s speed and its top speed. In Helix the whole game runs so much faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is added to the lives. One is always left, and unlimited lives stay so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half its width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>u</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hits break it; 0 is unbreakable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it stays broken; 0 is for ever. It waits until no ball is in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>u/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From end to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise, from lying level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-sided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops balls only on the side that faces up at angle 0, and lets the others through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What kind of object it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested deeper than the limit of 64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 5 million values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 2,000 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 512 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 512 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 32 million cells in a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 255 brick kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 255 power-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 1,000 objects in a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 256 points in a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no brick kind has the key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the left wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height over the bottom edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each point of the path must lie to the right of the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strong the effect is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the amount to the score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds so many lives. A negative amount never takes the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width by the amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the speed of every ball by the amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches so many more balls from the paddle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each ball in flight into so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle holds a ball until it is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle fires so many missiles a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls smash through breakable bricks without bouncing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safety floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor closes the void.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What catching it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the effect lasts; 0 is until the life ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hide in breakable bricks that have no drop yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball leaves a floor as fast as it hit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball always rises to the same height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lively</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls send the ball off at random angles. No gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls and bricks are mirrors. No gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong gravity, and a paddle that throws the ball hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow, wide arcs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number from %1 to %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min (%1) must not exceed max (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>u/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror leaves at the angle of arrival, clamp pushes that angle into the range, and random draws one from the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim leaves at the least angle from the paddle&apos;s centre and at the greatest from its ends. Mirror, clamp and random act as on walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game that the level is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the side walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the bottom edge to the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A void takes the ball; a wall closes the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in texture behind the field, unless the pack has a picture of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of every brick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of every brick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap between neighbouring bricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the left wall to the first column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the ceiling to the first row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the ball&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s speed at launch and off the paddle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed gained in each second of play. A new life starts at the plain speed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball never goes faster, not even under gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least angle from straight up at which the ball is launched, to a random side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest angle from straight up at which the ball is launched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes brick colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball takes the colour of the brick that it last hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the ball to the right, or to the left when negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the ball up, or down when negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side wall bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paddle bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one the level is a physics sandbox; the ball launches from where the paddle would be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paddle&apos;s thickness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the paddle&apos;s centre over the bottom edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the paddle can move; 0 is no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the paddle gains and loses speed; 0 is no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls that the player may lose; 0 is unlimited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball that touches neither the paddle nor a breakable brick for so long is nudged; 0 is never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the ball down the tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball never falls faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An elastic ball leaves at the speed of the hit; a fixed one always rises by the bounce height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the ball rises if its bounce is fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the player can turn the tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smash after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floors in one fall after which the next platform is smashed, even a deadly one; 0 is never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the top of one floor to the top of the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far over the first floor the ball starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the middle of the pole to the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a floor&apos;s top to its underside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the floor turns by itself: toward higher columns, or lower ones when negative.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Arcade</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level from %1 on can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of this pack&apos;s levels can be won: each needs a breakable brick or a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the mouse, a finger or the arrow keys.
Space or a click launches. Esc pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New high score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ArrowEditor</name>
    <message>
        <source>Drag the arrow to set the direction and strength of the pull. The centre is no pull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the centre to pull the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the arrow to turn or stretch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pull</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BreakoutPresenter</name>
    <message>
        <source>Space or a click launches the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrickKindPanel</name>
    <message>
        <source>Add a brick kind to the palette to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture for its top, in place of the pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Brick Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln kinds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaking it fills each free neighbour with one of these kinds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change What Grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own bounce</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::BrickPalette</name>
    <message>
        <source>Add &amp;Brick Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a kind of brick to the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dupli&amp;cate Brick Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of this kind of brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Brick Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the look and behaviour of this kind of brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Brick &amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this kind, and its bricks in every level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Brick Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Brick Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrushTool</name>
    <message>
        <source>Erase Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint, right-drag to erase. Shift-click draws a line from the last cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase, right-drag to paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint a mix of what is selected, or else of the kinds that play like the current one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ColorButton</name>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Docks</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Update File Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::EditCommands</name>
    <message>
        <source>Take back the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the undone change again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected cells to the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected cells, or the whole grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the clipboard as a stamp, to place with a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste at the cells that were copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the selected cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::EntryTexts</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the palette calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one character that stands for it in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its colour, as #rrggbb.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FanEditor</name>
    <message>
        <source>The angles at which the ball leaves, measured from the dotted normal. Drag an edge to change them; a mirror then becomes a clamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angles at which the ball leaves, measured from straight up. Drag an edge to change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°–%2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>mode, range</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pack under a new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of the sample levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of the arcade campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of the sample towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack was not saved. Your changes are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom packs (*.carom)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::FileRow</name>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pack first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds (*.ogg *.flac *.wav *.mp3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FillTool</name>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill an area, right-click to empty it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a brick to replace all of its kind, right-click to erase them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::FloatingCells</name>
    <message>
        <source>Move Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::GenerateDialog</name>
    <message>
        <source>Generate Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perfect player has won this tower without losing a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such tower: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::GridView</name>
    <message>
        <source>Brick grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move over the cells, and Space applies the tool.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::HelixPresenter</name>
    <message>
        <source>Floors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or hold an arrow key, to turn the tower</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Hud</name>
    <message>
        <source>SCORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 in %2 s
Space plays again, Esc returns to editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart to play the changed level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that this file translates into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>carom::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language applies from the next start of Carom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the system&apos;s language from the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language from the next start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::LevelsModel</name>
    <message>
        <source>Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>#%1 · %2</source>
        <comment>a level&apos;s number and its bricks</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an empty level after this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Du&amp;plicate Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of each selected level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected levels earlier in the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Level Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected levels later in the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln Levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ListPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A level editor and sandbox for ball-and-brick games.&lt;/p&gt;&lt;p&gt;Under the MIT licence.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Qt&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Names</name>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ObjectEditor</name>
    <message>
        <source>Add Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln Objects</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Objects</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Turn Barrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Zone&apos;s Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Floater&apos;s Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Paddle&apos;s Path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ObjectPanel</name>
    <message numerus="yes">
        <source>%Ln objects are edited together.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Gravity inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floater&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PackSections</name>
    <message>
        <source>Hard difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s own files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sound file that loops during a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture behind the field of every level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this level is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made this level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the whole pack is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PaddlePathRows</name>
    <message>
        <source>Paddle path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve that the paddle rides and tilts with. A shape is fitted to the field as it is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Paddle Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override Paddle Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Overriding Paddle Path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PaletteModel</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invisible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until the life ends</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PalettePanel</name>
    <message>
        <source>Deleting “%1” also erases %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PaletteTabs</name>
    <message>
        <source>Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint what bricks let fall when they break</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PathRows</name>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the path&apos;s points in either view, or choose one here to type its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Path Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PickerTool</name>
    <message>
        <source>Click a brick to paint with its kind. Ctrl-click does so with any drawing tool.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PictureDialog</name>
    <message>
        <source>Bricks from a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the colour of the &amp;top left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New kinds in the picture&apos;s colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palette&apos;s plain kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;lours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PlayCommands</name>
    <message>
        <source>Play Pac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the whole pack as a game, in a window of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the level, or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from the preview&apos;s ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Launch Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to &amp;Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;ive Power-Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any of the pack&apos;s power-ups during Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;utoplay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the perfect player steer, to keep the mouse free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same See&amp;d Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each game the same chances as the last one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U&amp;nlimited Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never lose the game, whatever the level says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide &amp;Grid During Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the 3D view the grid&apos;s room while a game runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPalette</name>
    <message>
        <source>Add &amp;Power-up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a power-up to the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Po&amp;wer-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of this power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ed&amp;it Power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the look and effect of this power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dele&amp;te Power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this power-up, and its drops in every level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Power-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln drops</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPanel</name>
    <message>
        <source>Add a power-up to the palette to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or paint it on the bricks that should drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %Ln painted on the grid.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this level&apos;s gravity, speeds and bounce rules as a preset of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dele&amp;te Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset of your own that this level plays by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The presets are as they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged presets are left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Preset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name of the preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a preset “%1” already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Levels keep their settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PropertyBinding</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>values that differ</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::PropertyRow</name>
    <message>
        <source>Override %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Overriding %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the pack&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ScopeMarker</name>
    <message>
        <source>This level&apos;s own value.
Click to follow the pack again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole pack&apos;s value.
Click to give this level a value of its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ScopeSwitch</name>
    <message>
        <source>Whole pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change retunes every level. Where this level has a value of its own, only that changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change gives this level a value of its own, marked with a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::SelectTool</name>
    <message>
        <source>Shift adds to the selection, Ctrl takes away. Drag inside it, or press Alt and an arrow key, to move it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::SelectionCommands</name>
    <message>
        <source>C&amp;hange Selected Bricks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give just the selected bricks another colour, hits or bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ro&amp;ws and Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select no cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;vert Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the other cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection one cell to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection one cell to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection one cell up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection one cell down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the selection or the stamp left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the selection or the stamp upside down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip and Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add empty rows above the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add empty rows below the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the rows of the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add empty columns left of the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add empty columns right of the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete &amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the columns of the selection or the current cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no brick in the selection.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ShapeTool</name>
    <message>
        <source>Draw Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift keeps it straight, Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift makes it as wide as high, Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::StampCommands</name>
    <message>
        <source>Sa&amp;ve as Stamp…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the selected cells, to use in any pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved St&amp;amps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks from a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a picture into a stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks from a Word…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn typed text into a stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected cells are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stamp has that name already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this stamp for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks from a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refine Grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::StampDialog</name>
    <message>
        <source>Make the level&apos;s &amp;grid fine enough for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells; the level has %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::StampTool</name>
    <message>
        <source>Place Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste some bricks, or choose a saved stamp.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::StatusBar</name>
    <message>
        <source>Column %1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks: %L1, breakable: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mouse or the arrow keys steer, right-drag turns the camera, Esc stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ToolCommands</name>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellip&amp;se</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;ucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;place Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all bricks of one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran&amp;dom Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a random mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a brick&apos;s kind to paint with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place what was last pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sele&amp;ct Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a rectangle of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select joined cells of one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by &amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all cells of one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled S&amp;hapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat all drawing on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top a&amp;nd Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat all drawing in the other half</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::TowerCommands</name>
    <message>
        <source>New &amp;Helix Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Helix tower after this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Floor &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the current floor one column to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Floor Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the current floor one column to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate &amp;Tower…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a tower from a seed, in place of this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor Ab&amp;ove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the floor above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the floor below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Helix Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Floor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::VariantDialog</name>
    <message>
        <source>&amp;Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Selected Bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds that the palette lacks are added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::ViewCommands</name>
    <message>
        <source>&amp;Debug Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show collision shapes, contact normals and the cells that are tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out particles, trails and other movement that is only for show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use dark text on a light ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the whole level into view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ront Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look straight at the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Angled Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look over the paddle at the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;uto-Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle the field slowly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smooth Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-alias the 3D view, which is slow without a graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trajectory Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where the ball would go; drag it and its arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview &amp;Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eset Preview Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the preview&apos;s ball back at the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Viewport</name>
    <message>
        <source>3D view</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::WordDialog</name>
    <message>
        <source>Bricks from a Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 5, Carom&apos;s own block capitals are used if they have every letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height in rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::Workspace</name>
    <message>
        <source>Place &amp;Floater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a round floater with the next click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place B&amp;arrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a barrier with the next click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Gravity &amp;Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a zone with its own gravity with the next click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Du&amp;plicate Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of each selected object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this system does not offer. You can edit and play in the 2D view.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
