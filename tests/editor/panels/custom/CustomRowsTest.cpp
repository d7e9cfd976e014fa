#include "editor/panels/custom/CustomRows.h"
#include "core/formats/files/PackFile.h"
#include "editor/document/Document.h"
#include "editor/panels/custom/PropertyTypesDialog.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>

namespace carom::test {

class CustomRowsTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static Widget* editorIn(const QWidget& rows, const char* name)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return rows.findChild<Widget*>(name);
    }

    static void type(QLineEdit* field, const char* text)
    {
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    const CustomProperties& levelValues(int level = 0) const
    {
        return m_document.pack().levels[level].properties;
    }

    Document m_document;

private slots:
    void init() { m_document.reset(loadPack(testPack("custom").toStdString()).value().pack); }

    void eachTypeHasItsEditorAndItsUndoStep()
    {
        const Pack before = m_document.pack();
        m_document.selectObject(0);
        const CustomRows level(m_document, Holder::Level);
        const CustomRows kind(m_document, Holder::Brick);
        const CustomRows object(m_document, Holder::Object);
        editorIn<QDoubleSpinBox>(level, "custom.level.parTime")->setValue(-5);
        QCOMPARE(levelValues().at("parTime"), "0");
        editorIn<QAbstractButton>(level, "custom.level.parTime.reset")->click();
        QVERIFY(!levelValues().contains("parTime"));
        QCOMPARE(editorIn<QDoubleSpinBox>(level, "custom.level.parTime")->value(), 60.0);
        QTest::keyClick(editorIn<QComboBox>(kind, "custom.brick.loot"), Qt::Key_Down);
        type(editorIn<QLineEdit>(kind, "custom.brick.glow"), "F00");
        type(editorIn<QLineEdit>(kind, "custom.brick.glow"), "dim");
        type(editorIn<QLineEdit>(kind, "custom.brick.sprite"), "a\"b.png");
        QVERIFY(editorIn<QAbstractButton>(kind, "custom.brick.sprite.browse"));
        const CustomProperties& values = m_document.pack().bricks[0].properties;
        QCOMPARE(values.at("loot") + values.at("glow") + values.at("sprite"),
                 "\"gem\"\"#ff0000\"\"a\\\"b.png\"");
        editorIn<QAbstractButton>(object, "custom.object.boss")->click();
        QCOMPARE(m_document.level().objects[0].properties.at("boss"), "false");

        QCOMPARE(m_document.undoStack().count(), 6);
        m_document.undoStack().setIndex(0);
        QVERIFY(m_document.pack() == before);
        QCOMPARE(editorIn<QDoubleSpinBox>(level, "custom.level.parTime")->value(), 45.0);
    }

    void aListHasARowForEachElement()
    {
        const CustomRows rows(m_document, Holder::Level);
        editorIn<QAbstractButton>(rows, "custom.level.tags.add")->click();
        type(editorIn<QLineEdit>(rows, "custom.level.tags.1"), "a, b");
        QCOMPARE(levelValues().at("tags"), "[\"easy\", \"a, b\"]");
        editorIn<QAbstractButton>(rows, "custom.level.tags.0.remove")->click();
        QCOMPARE(levelValues().at("tags"), "[\"a, b\"]");
        QVERIFY(!editorIn<QLineEdit>(rows, "custom.level.tags.1"));
    }

    void whatHasNoTypeIsEditedAsJson()
    {
        const CustomRows rows(m_document, Holder::Level);
        type(editorIn<QLineEdit>(rows, "custom.level.pack"), "{broken");
        QCOMPARE(levelValues().at("pack"), "{}");
        type(editorIn<QLineEdit>(rows, "custom.level.pack"), "{\"a\":1}");
        QCOMPARE(levelValues().at("pack"), "{\"a\": 1}");
    }

    void selectedLevelsAreEditedTogether()
    {
        m_document.edit("", [](Pack& pack) { pack.levels.resize(3); });
        m_document.selectLevels({0}, 2);
        const CustomRows rows(m_document, Holder::Level);
        editorIn<QDoubleSpinBox>(rows, "custom.level.parTime")->setValue(7);
        QCOMPARE(levelValues(0).at("parTime") + levelValues(2).at("parTime"), "77");
        QVERIFY(levelValues(1).empty());
    }

    void theDialogDeclaresAndRenames()
    {
        using Column = PropertyTypesDialog::Column;
        const Pack before = m_document.pack();
        PropertyTypesDialog(m_document, Holder::Pack, nullptr).accept();
        QVERIFY(m_document.pack() == before);

        PropertyTypesDialog dialog(m_document, Holder::PowerUp, nullptr);
        auto& table = *dialog.findChild<QTableWidget*>();
        const int last = table.rowCount() - 1;
        const auto fill = [&](int row, Column column, const char* text) {
            static_cast<QLineEdit*>(table.cellWidget(row, column))->setText(text);
        };
        fill(0, Column::NameColumn, "par");
        fill(last, Column::NameColumn, "cost");
        static_cast<QComboBox*>(table.cellWidget(last, Column::TypeColumn))
            ->setCurrentIndex(int(CustomType::Int));
        fill(last, Column::DefaultColumn, "2.5");
        dialog.accept();
        QCOMPARE(dialog.findChild<QLabel*>("types.fault")->text(),
                 "Row 7: Its default must be a whole number, not 2.5.");
        QVERIFY(m_document.pack() == before);
        fill(last, Column::DefaultColumn, "2");
        dialog.accept();
        QCOMPARE(
            findPropertyType(m_document.pack().propertyTypes, Holder::PowerUp, "cost")->defaultJson,
            "2");
        QCOMPARE(levelValues().at("par"), "45");
        QCOMPARE(m_document.undoStack().count(), 1);
    }
};

CAROM_TEST(CustomRowsTest)

} // namespace carom::test

#include "CustomRowsTest.moc"
