#include "core/edits/drawing/Stamp.h"
#include "core/formats/qt/Formats.h"
#include "core/lab/Trial.h"
#include "tests/core/support/FieldCount.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

struct Field {
    QString name;
    void (*change)(Pack&, Level&);
    /// Those whose result the field does not change: the lab, for what changes no game; a stamp,
    /// for what is the receiving pack's to say; a format, for what is only a label, does not show
    /// in a picture, or falls under a loss that it has named already.
    QString passedOverBy;
};

const std::vector<Field>& fields()
{
    // clang-format off
    static const std::vector<Field> all{
        {"title", [](Pack& pack, Level&) { pack.title = "T"; },
         "lab stamp lbreakout kbreakout csv png sheet"},
        {"target", [](Pack& pack, Level&) { pack.target = "kbreakout"; },
         "lab stamp lbreakout kbreakout csv png sheet"},
        {"revision", [](Pack& pack, Level&) { pack.revision = "1.05"; },
         "lab stamp kbreakout csv png sheet"},
        {"music", [](Pack& pack, Level&) { pack.music = "a.ogg"; },
         "lab stamp png sheet"},
        {"background", [](Pack& pack, Level&) { pack.background = "a.png"; },
         "lab stamp png sheet"},
        {"textures", [](Pack& pack, Level&) { pack.textures[0] = "a.png"; },
         "lab stamp png sheet"},
        {"bricks", [](Pack& pack, Level&) { pack.bricks[0].hits = 3; },
         "csv"},
        {"powerUps", [](Pack& pack, Level&) { pack.powerUps[0] = {U'p', "Life", {}, Effect::Life, 1}; },
         "csv"},
        {"hard", [](Pack& pack, Level&) { pack.hard.lives = -2; },
         "lab stamp png sheet"},
        {"defaults", [](Pack& pack, Level&) { pack.defaults[&setting("paddle.width")] = 7; },
         "lbreakout"},
        {"paddlePath", [](Pack& pack, Level&) { pack.paddlePath = pathThrough({{0, 2}, {9, 4}}); },
         ""},
        {"spin", [](Pack& pack, Level&) { pack.spin[0] = 30; },
         "png sheet"},
        {"levels", [](Pack& pack, Level& level) { pack.levels.push_back(Level(level)); },
         "lab"},
        {"unknownKeys", [](Pack& pack, Level&) { pack.unknownKeys = {{{"a"}, "1"}}; },
         "lab stamp png sheet"},
        {"properties", [](Pack& pack, Level&) { pack.properties["a"] = "1"; },
         "lab png sheet"},
        {"propertyTypes", [](Pack& pack, Level&) { pack.propertyTypes[Holder::Brick] = {{"a"}}; },
         "lab lbreakout kbreakout csv png sheet"},
        {"origin", [](Pack& pack, Level&) { pack.origin = {"/a", {{"a", {}}}}; },
         "lab stamp lbreakout kbreakout tmx tmj csv png sheet json godot godot3"},
        {"players", [](Pack& pack, Level&) { pack.players = {{"a"}}; },
         "lab stamp lbreakout kbreakout csv png sheet json godot godot3"},
        {"level.name", [](Pack&, Level& level) { level.name = "N"; },
         "lab csv png"},
        {"level.author", [](Pack&, Level& level) { level.author = "A"; },
         "lab csv png sheet"},
        {"level.layout", [](Pack&, Level& level) { level.layout = CellGrid(3, 1, {1, 0, 1}); },
         ""},
        {"level.drops", [](Pack&, Level& level) { level.drops = CellGrid(3, 1, {1, 1}); },
         "csv"},
        {"level.randomDrops", [](Pack&, Level& level) { level.randomDrops[1] = 1; },
         "csv png sheet"},
        {"level.objects", [](Pack&, Level& level) { level.objects = {{.x = 9, .y = 9}}; },
         ""},
        {"level.groups", [](Pack&, Level& level) { level.groups = {{.id = "g", .layout = level.layout, .x = 9, .y = 9}}; },
            ""},
        {"level.triggers", [](Pack&, Level& level) { level.triggers = {{.actions = {{}}}}; },
            "png sheet"},
        {"level.overrides", [](Pack&, Level& level) { level.overrides[&setting("paddle.width")] = 7; },
         "lbreakout"},
        {"level.paddlePath", [](Pack&, Level& level) { level.paddlePath = pathThrough({{0, 2}, {9, 4}}); },
         ""},
        {"level.spin", [](Pack&, Level& level) { level.spin.emplace()[0] = 30; },
         "png sheet"},
        {"level.unknownKeys", [](Pack&, Level& level) { level.unknownKeys = {{{"a"}, "1"}}; },
         "png sheet"},
        {"level.properties", [](Pack&, Level& level) { level.properties["a"] = "1"; },
         "lab png sheet"},
        {"level.targetWinRate", [](Pack&, Level& level) { level.targetWinRate = 0.5; },
         "lab lbreakout kbreakout csv png sheet"},
        {"level.targetPlayer", [](Pack&, Level& level) { level.targetPlayer = "a"; },
         "lab lbreakout kbreakout csv png sheet"},
        {"level.locked", [](Pack&, Level& level) { level.locked = CellGrid(3, 1, {1}); },
         "lab lbreakout kbreakout csv png sheet"},
        {"level.origin", [](Pack&, Level& level) { level.origin.file = "a"; },
         "lab lbreakout kbreakout tmx tmj csv png sheet json godot godot3"},
    };
    // clang-format on
    return all;
}

Pack plainPack()
{
    Pack pack = scene("", {"rrr"});
    pack.powerUps = {{.key = 'p'}};
    pack.levels[0].drops = CellGrid(3, 1, {1});
    return pack;
}

Pack adopted(const Pack& levels)
{
    Pack pack{.levels = {{}}};
    return adoptLevels(pack, 1, levels).map([&] { return pack; }).value();
}

/// The files, and what is said to be lost.
std::string exported(const Format& format, const Pack& pack)
{
    const Export planned = format.write(pack, {.target = "/nowhere/out"}).value();
    std::string all;
    for (const Export::File& file : planned.files)
        all += file.bytes;
    for (const Problem& lost : planned.losses)
        all += lost.english();
    return all;
}

} // namespace

class PackFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldHasARow()
    {
        const auto ofLevels = size_t(std::ranges::count_if(
            fields(), [](const Field& field) { return field.name.startsWith("level."); }));
        QCOMPARE(ofLevels, fieldCount<Level>());
        QCOMPARE(fields().size() - ofLevels, fieldCount<Pack>());
    }

    void onlyTheListedOnesPassOverAField()
    {
        QStringList faults;
        const Pack plain = plainPack();
        for (const Field& field : fields()) {
            Pack changed = plain;
            field.change(changed, changed.levels[0]);
            QStringList passing;
            if (Trial::of(changed, changed.levels[0]) == Trial::of(plain, plain.levels[0]))
                passing << "lab";
            if (adopted(changed) == adopted(plain))
                passing << "stamp";
            for (const Format* format : formats()) {
                if (format->write && exported(*format, changed) == exported(*format, plain))
                    passing << format->key;
            }
            if (passing.join(' ') != field.passedOverBy)
                faults << field.name + ": " + passing.join(' ');
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

CAROM_TEST(PackFieldsTest)

} // namespace carom::test

#include "PackFieldsTest.moc"
