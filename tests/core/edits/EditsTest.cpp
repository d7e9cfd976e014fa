#include "core/edits/LevelOrder.h"
#include "core/edits/PackEdits.h"
#include "core/edits/PackPatch.h"
#include "core/edits/PaletteEdits.h"
#include "core/edits/Presets.h"
#include "core/formats/carom/PackText.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

Pack twoLevels()
{
    Pack pack = newPack();
    pack.levels.push_back(newLevel("Level 2"));
    return pack;
}

double valueIn(const Pack& pack, int level, const char* key)
{
    return pack.value(pack.levels[level], setting(key));
}

/// The rows of the first level, with a slash after each.
QString drawing(const Pack& pack)
{
    const CellGrid& layout = pack.levels[0].layout;
    QString text;
    for (int row = 0; row < layout.rows(); ++row, text += '/') {
        for (int column = 0; column < layout.columns(); ++column) {
            const Tile tile = layout.at({column, row});
            text += tile == noTile ? '.' : char(pack.kind(tile).key);
        }
    }
    return text;
}

/// Any edit, with values both in and out of range. Some are refused.
void editAtRandom(Pack& pack, Random& random)
{
    const auto among = [&](const auto& items) { return random.below(int(items.size())); };
    const int level = among(pack.levels);
    const auto tile = Tile(1 + among(pack.bricks));
    const Setting& row = settingsTable()[among(settingsTable())];
    const Scope scope = random.sign() > 0 ? Scope::Pack : Scope::Level;
    const double value =
        random.below(20) == 0 ? qQNaN() : random.between(-1, 2) * random.below(100);
    const BrickKind kind{.key = char32_t(random.below(300)),
                         .name = "\"\\\n<é>",
                         .hits = random.below(4),
                         .bounce =
                             BounceRule{BounceMode(random.below(4)), value, random.between(0, 99)}};
    CellGrid& layout = pack.levels[level].layout;

    switch (random.below(14)) {
    case 0: insertLevel(pack, level, pack.levels[among(pack.levels)]); break;
    case 1: removeLevel(pack, level); break;
    case 2: gatherLevels(pack, {&level, 1}, among(pack.levels)); break;
    case 3: resizeLevel(pack, level, 1 + random.below(9), 1 + random.below(9)); break;
    case 4: addBrickKind(pack, kind); break;
    case 5: replaceBrickKind(pack, tile, kind); break;
    case 6:
        if (pack.bricks.size() > 1)
            removeBrickKind(pack, tile);
        break;
    case 7:
        layout = layout.painted(cellsAlong({0, 0}, {random.below(9), random.below(9)}), tile);
        break;
    case 8: setOverridden(pack, level, row, random.sign() > 0); break;
    case 9: changeSetting(pack, level, row, row.defaultValue, scope); break;
    case 10: applyPreset(pack, level, presets()[among(presets())], scope); break;
    default: changeSetting(pack, level, row, value, scope);
    }
}

const Preset* matchingPreset(const Pack& pack, const Level& level)
{
    const GameMode mode = pack.settingsOf(level).mode;
    const auto all = presets(mode);
    const auto match = std::ranges::find(all, presetValuesOf(pack, level, mode), &Preset::values);
    return match == all.end() ? nullptr : &*match;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeHasNoGaps()
    {
        for (int column = -9; column <= 9; ++column) {
            for (int row = -9; row <= 9; ++row) {
                const auto cells = cellsAlong({2, 1}, {column, row});
                QCOMPARE(cells.front(), (Cell{2, 1}));
                QCOMPARE(cells.back(), (Cell{column, row}));
                for (size_t index = 1; index < cells.size(); ++index)
                    QCOMPARE(std::max(std::abs(cells[index].column - cells[index - 1].column),
                                      std::abs(cells[index].row - cells[index - 1].row)),
                             1);
            }
        }
    }

    void paintingPassesOverCellsOutside()
    {
        Pack pack = scene("", {"...", "..."});
        const Pack before = pack;
        pack.levels[0].layout = pack.levels[0].layout.painted(cellsAlong({-3, 1}, {7, 1}), 1);
        QCOMPARE(drawing(pack), ".../rrr/");
        QCOMPARE(drawing(before), ".../.../");
    }

    void resizingKeepsTheTopLeft()
    {
        Pack pack = scene("", {"rd#", "#dr"});
        QVERIFY(resizeLevel(pack, 0, 2, 3));
        QCOMPARE(drawing(pack), "rd/#d/../");
    }

    void removingAKindErasesOnlyItsBricks()
    {
        Pack pack = scene("", {"rd#", "#dr"});
        removeBrickKind(pack, 2);
        QCOMPARE(drawing(pack), "r.#/#.r/");
    }

    void kindsKeepKeysOfTheirOwn()
    {
        Pack pack = scene("", {"rd#"});
        for (const char32_t key : {U'd', U'.', U' ', U'\n'})
            QVERIFY(!replaceBrickKind(pack, 1, {.key = key}));
        QVERIFY(replaceBrickKind(pack, 1, {.key = U'x'}));
        QCOMPARE(drawing(pack), "xd#/");

        while (addBrickKind(pack, {.key = U'd'})) {
        }
        QSet<char32_t> keys;
        for (const BrickKind& kind : pack.bricks)
            keys.insert(kind.key);
        QCOMPARE(keys.size(), 255);
    }

    void aKindsRuleGoesWithItsUnknownKeys()
    {
        Pack pack = scene("");
        QVERIFY(replaceBrickKind(pack, 1, {.unknownKeys = {{{"bounce", "spin"}, "2"}}}));
        QVERIFY(!parseCarom(writeCarom(pack)).value().pack.kind(1).bounce);
    }

    void levelsMoveAndOneAlwaysStays()
    {
        Pack pack = twoLevels();
        QVERIFY(insertLevel(pack, 1, newLevel("New")));
        gatherLevels(pack, std::array{0}, 3);
        QCOMPARE(pack.levels[0].name + pack.levels[1].name + pack.levels[2].name,
                 "NewLevel 2Level 1");
        QVERIFY(removeLevel(pack, 0));
        QVERIFY(removeLevel(pack, 1));
        QVERIFY(!removeLevel(pack, 0));
        QCOMPARE(pack.levels[0].name, "Level 2");
    }

    void editsKeepToTheLimits()
    {
        Pack pack = newPack();
        QVERIFY(!resizeLevel(pack, 0, 513, 1));
        QVERIFY(!resizeLevel(pack, 0, 1, 513));
        QVERIFY(pack == newPack());
        while (insertLevel(pack, int(pack.levels.size()), pack.levels[0])) {
        }
        QCOMPARE(pack.levels.size(), 2000U);

        pack = newPack();
        QVERIFY(resizeLevel(pack, 0, 512, 512));
        while (insertLevel(pack, 0, pack.levels[0])) {
        }
        QCOMPARE(pack.levels.size(), 32'000'000U / (512 * 512));
    }

    void aSettingIsPackWideUntilALevelOverridesIt()
    {
        Pack pack = twoLevels();
        const Setting& gravity = setting("gravity.y");
        const auto values = [&] {
            return QList{valueIn(pack, 0, "gravity.y"), valueIn(pack, 1, "gravity.y")};
        };
        changeSetting(pack, 0, gravity, -3, Scope::Pack);
        QCOMPARE(values(), (QList{-3.0, -3.0}));
        changeSetting(pack, 1, gravity, -5, Scope::Level);
        QCOMPARE(values(), (QList{-3.0, -5.0}));
        changeSetting(pack, 1, gravity, -9999, Scope::Pack);
        QCOMPARE(values(), (QList{-3.0, -500.0}));
        setOverridden(pack, 1, gravity, false);
        QCOMPARE(values(), (QList{-3.0, -3.0}));
        changeSetting(pack, 1, gravity, gravity.defaultValue, Scope::Pack);
        QVERIFY(pack == twoLevels());
    }

    void oneEndOfARangePushesTheOther()
    {
        Pack pack = twoLevels();
        changeSetting(pack, 1, setting("bounce.ceiling.max"), 20, Scope::Level);
        changeSetting(pack, 0, setting("bounce.ceiling.min"), 30, Scope::Pack);
        QCOMPARE(valueIn(pack, 0, "bounce.ceiling.max"), 60);
        QCOMPARE(valueIn(pack, 1, "bounce.ceiling.max"), 30);
    }

    void aForcedSettingBeatsEveryOverride()
    {
        Pack pack = twoLevels();
        changeSetting(pack, 1, setting("gravity.y"), -5, Scope::Level);
        QVERIFY(forceSettings(pack, std::vector<std::string>{"gravity.y=+2"}));
        QCOMPARE(valueIn(pack, 1, "gravity.y"), 2);
    }

    void presetsReplaceOneAnother()
    {
        Pack pack = twoLevels();
        QCOMPARE(matchingPreset(pack, pack.levels[0])->name, "Lively");
        QStringList names;
        for (const Preset& preset : presets()) {
            names += preset.name;
            applyPreset(pack, 0, preset, Scope::Level);
            QCOMPARE(matchingPreset(pack, pack.levels[0]), &preset);
            QCOMPARE(matchingPreset(pack, pack.levels[1])->name, "Lively");
            const Settings settings = pack.settingsOf(pack.levels[0]);
            QCOMPARE_GE(settings.ball.speed * settings.ball.speed,
                        -2 * settings.gravity.y * settings.field.height);
        }
        QCOMPARE(names.join(','), "Lively,Classic,Heavy,Low gravity");
        changeSetting(pack, 0, setting("gravity.x"), 1, Scope::Level);
        QVERIFY(!matchingPreset(pack, pack.levels[0]));
    }

    void aPatchUndoesAndRedoesAnyEdits()
    {
        Random random(1);
        Pack pack = twoLevels();
        for (int step = 0; step < 3000; ++step) {
            const Pack before = pack;
            for (int edits = random.below(3); edits >= 0; --edits)
                editAtRandom(pack, random);
            const Pack after = pack;
            const PackPatch patch(before, after);
            QCOMPARE(patch.empty(), before == after);
            patch.revert(pack);
            QVERIFY(pack == before);
            patch.apply(pack);
            QVERIFY(pack == after);
        }
    }

    void whateverEditsMakeOpensAgain()
    {
        Random random(2);
        Pack pack = twoLevels();
        for (int step = 0; step < 2000; ++step) {
            editAtRandom(pack, random);
            const auto loaded = parseCarom(writeCarom(pack));
            QVERIFY2(loaded, loaded ? "" : loaded.error().english().c_str());
            QVERIFY(loaded->pack == pack);
        }
    }
};

CAROM_TEST(EditsTest)

} // namespace carom::test

#include "EditsTest.moc"
