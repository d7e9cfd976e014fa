#include "core/formats/carom/PackText.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

namespace carom::test {
namespace {

const QString manualPath = CAROM_SOURCE_DIR "/docs/file-format.md";

std::string valueText(const PropertyInfo& property, double value)
{
    std::string json = property.json(value);
    if (property.type != ValueType::Choice && property.type != ValueType::Flag)
        return json;
    std::erase(json, '"');
    return '`' + json + '`';
}

std::string allowedText(const PropertyInfo& property)
{
    const auto [low, high] = property.range;
    if (property.type == ValueType::Integer)
        return "whole, " + numberText(low) + " to " + numberText(high);
    if (property.type == ValueType::Number)
        return numberText(low) + " to " + numberText(high) + ' ' + property.unit;
    std::string text = valueText(property, 0);
    for (int index = 1; index <= high; ++index)
        text += ", " + valueText(property, index);
    return text;
}

std::string rowOf(const PropertyInfo& property)
{
    return "| `" + property.key + "` | " + valueText(property, property.defaultValue) + " | " +
           allowedText(property) + " | " + property.help + " |";
}

template <typename Properties>
std::string tableOf(const Properties& properties)
{
    std::string table = "| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n";
    for (const PropertyInfo& property : properties)
        table += rowOf(property) + '\n';
    return table;
}

std::string effectsTable()
{
    std::string table = "| `effect` | Default `amount` | Allowed | Lasts |\n|---|---|---|---|\n";
    for (int index = 0; index <= effectProperty().range.high; ++index) {
        const EffectInfo& effect = effectInfo(Effect(index));
        table += "| " + valueText(effectProperty(), index) + " | ";
        table += effect.usesAmount
                     ? numberText(effect.amount.defaultValue) + " | " + allowedText(effect.amount)
                     : "unused |";
        table += effect.lasts ? " | yes |\n" : " | no |\n";
    }
    return table;
}

/// `manual` with `table` between the two marks of that name.
QString withTable(const QString& manual, const QString& name, const std::string& table)
{
    const QString mark = "<!-- generated: " + name + " -->\n";
    return manual.section(mark, 0, 0) + mark + table.c_str() + mark + manual.section(mark, 2);
}

} // namespace

class FormatManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsTablesAreUpToDate()
    {
        std::string settings =
            "| Key | Default | Allowed | Meaning | Live |\n|---|---|---|---|---|\n";
        for (const Setting& row : settingsTable())
            settings += rowOf(row) + (row.live ? " yes |\n" : " no |\n");

        QString fresh = withTable(contentsOf(manualPath), "settings", settings);
        fresh = withTable(fresh, "hard", tableOf(hardProperties()));
        fresh = withTable(fresh, "brick kind", tableOf(brickProperties()));
        fresh = withTable(fresh, "power-up", tableOf(powerUpOptions()));
        fresh = withTable(fresh, "effects", effectsTable());
        for (int type = 0; const Choice& choice : objectTypeProperty().choices) {
            const auto own = objectProperties(ObjectType(type++)).subspan(pointProperties().size());
            fresh = withTable(fresh, choice.key, tableOf(own));
        }
        fresh =
            withTable(fresh, "group", tableOf(groupProperties().subspan(pointProperties().size())));
        fresh = withTable(fresh, "trigger", tableOf(triggerProperties()));
        if (qEnvironmentVariableIsSet("CAROM_UPDATE_DOCS"))
            QVERIFY(writeFile(manualPath, fresh.toUtf8()));
        QVERIFY2(
            contentsOf(manualPath) == fresh.toUtf8(),
            "docs/file-format.md is stale; run CAROM_UPDATE_DOCS=1 ./dev test -R FormatManualTest");
    }

    void mechanicsExplainsEveryEffect()
    {
        const QString page = contentsOf(CAROM_SOURCE_DIR "/docs/mechanics.md");
        for (const Choice& effect : effectProperty().choices) {
            const QRegularExpression row(QString("^\\| [^|]*`%1`").arg(effect.key),
                                         QRegularExpression::MultilineOption);
            QVERIFY2(page.contains(row), effect.key);
        }
    }

    void itsExampleIsAGoodPack()
    {
        const QString example =
            QString(contentsOf(manualPath)).section("```json", 1).section("```", 0, 0);
        QVERIFY(parseCarom(example.toStdString()).value().warnings.empty());
    }
};

CAROM_TEST(FormatManualTest)

} // namespace carom::test

#include "FormatManualTest.moc"
