<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>carom::BreakoutUi</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrickKindPanel</name>
    <message numerus="yes">
        <source>%Ln kinds</source>
        <translation>
            <numerusform>%Ln kind</numerusform>
            <numerusform>%Ln kinds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrickPalette</name>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message numerus="yes">
        <source>Replace %n file(s) of the same name?</source>
        <translation>
            <numerusform>Replace %n file of the same name?</numerusform>
            <numerusform>Replace %n files of the same name?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written.</source>
        <translation>
            <numerusform>%n file will be written.</numerusform>
            <numerusform>%n files will be written.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::FitDialog</name>
    <message numerus="yes">
        <source>Fitted to %L1 returns of the ball in %Ln game(s):</source>
        <translation>
            <numerusform>Fitted to %L1 returns of the ball in %Ln game:</numerusform>
            <numerusform>Fitted to %L1 returns of the ball in %Ln games:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitted without %Ln of the games, it predicts that %1 of those are won, with %2 lives lost in each. In truth it was %3, and %4.</source>
        <translation>
            <numerusform>Fitted without %Ln of the games, it gives that one a chance of %1, with %2 lives lost. In truth it was %3, and %4.</numerusform>
            <numerusform>Fitted without %Ln of the games, it predicts that %1 of those are won, with %2 lives lost in each. In truth it was %3, and %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::GroupPanel</name>
    <message numerus="yes">
        <source>%Ln groups are edited together.</source>
        <translation>
            <numerusform>%Ln group is edited.</numerusform>
            <numerusform>%Ln groups are edited together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::LevelsModel</name>
    <message numerus="yes">
        <source>Move %Ln Levels</source>
        <translation>
            <numerusform>Move Level</numerusform>
            <numerusform>Move %Ln Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::LevelsPanel</name>
    <message numerus="yes">
        <source>Duplicate %Ln Levels</source>
        <translation>
            <numerusform>Duplicate Level</numerusform>
            <numerusform>Duplicate %Ln Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Levels</source>
        <translation>
            <numerusform>Delete Level</numerusform>
            <numerusform>Delete %Ln Levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ObjectPanel</name>
    <message numerus="yes">
        <source>%Ln objects are edited together.</source>
        <translation>
            <numerusform>%Ln object is edited.</numerusform>
            <numerusform>%Ln objects are edited together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PaletteModel</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PalettePanel</name>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PartDrags</name>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>Move Object</numerusform>
            <numerusform>Move %Ln Objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PartEdits</name>
    <message numerus="yes">
        <source>Duplicate %Ln Objects</source>
        <translation>
            <numerusform>Duplicate Object</numerusform>
            <numerusform>Duplicate %Ln Objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Objects</source>
        <translation>
            <numerusform>Delete Object</numerusform>
            <numerusform>Delete %Ln Objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PlaytestPanel</name>
    <message numerus="yes">
        <source>%Ln game(s) each</source>
        <translation>
            <numerusform>%Ln game each</numerusform>
            <numerusform>%Ln games each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPalette</name>
    <message numerus="yes">
        <source>%Ln drops</source>
        <translation>
            <numerusform>%Ln drop</numerusform>
            <numerusform>%Ln drops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPanel</name>
    <message numerus="yes">
        <source>And %Ln painted on the grid.</source>
        <translation>
            <numerusform>And %Ln painted on the grid.</numerusform>
            <numerusform>And %Ln painted on the grid.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PresetBox</name>
    <message numerus="yes">
        <source>%Ln damaged presets are left out.</source>
        <translation>
            <numerusform>%Ln damaged preset is left out.</numerusform>
            <numerusform>%Ln damaged presets are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ProblemList</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ScopeSwitch</name>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::StatusBar</name>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>%Ln cell selected</numerusform>
            <numerusform>%Ln cells selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::TestersTable</name>
    <message numerus="yes">
        <source>Set apart: %Ln game(s)</source>
        <translation>
            <numerusform>Set apart: %Ln game</numerusform>
            <numerusform>Set apart: %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), after %1 with %2 left</source>
        <translation>
            <numerusform>%Ln game, after %1 with %2 left</numerusform>
            <numerusform>%Ln games, after %1 with %2 left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tester(s) got no further</source>
        <translation>
            <numerusform>%Ln tester got no further</numerusform>
            <numerusform>%Ln testers got no further</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::TuningPanel</name>
    <message numerus="yes">
        <source>%n game(s) at each point. Click one to give the level its values.</source>
        <translation>
            <numerusform>%n game at each point. Click one to give the level its values.</numerusform>
            <numerusform>%n games at each point. Click one to give the level its values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %1. Of %Ln fresh game(s), %2.</source>
        <translation>
            <numerusform>Set %1. Of %Ln fresh game, %2.</numerusform>
            <numerusform>Set %1. Of %Ln fresh games, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::WinRates</name>
    <message numerus="yes">
        <source>Of %Ln game(s), %1 won, %2 lost and %3 timed out.
The win rate lies between %4 and %5, with 95% confidence.</source>
        <translation>
            <numerusform>Of %Ln game, %1 won, %2 lost and %3 timed out.
The win rate lies between %4 and %5, with 95% confidence.</numerusform>
            <numerusform>Of %Ln games, %1 won, %2 lost and %3 timed out.
The win rate lies between %4 and %5, with 95% confidence.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::WriteBackDialog</name>
    <message numerus="yes">
        <source>%n file(s) will be written, with only their cells replaced.</source>
        <translation>
            <numerusform>%n file will be written, with only its cells replaced.</numerusform>
            <numerusform>%n files will be written, with only their cells replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another program has changed %n file(s) since the pack was read or written. Replace their cells with the pack&apos;s?</source>
        <translation>
            <numerusform>Another program has changed %n file since the pack was read or written. Replace its cells with the pack&apos;s?</numerusform>
            <numerusform>Another program has changed %n files since the pack was read or written. Replace their cells with the pack&apos;s?</numerusform>
        </translation>
    </message>
</context>
</TS>
