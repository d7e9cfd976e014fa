#include "editor/theme/Theme.h"
#include "editor/theme/Icons.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QDir>
#include <QPalette>

#include <cmath>

using namespace carom;

namespace {

double luminance(const QColor& color)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

/// The ratio that WCAG defines.
double contrast(QPalette::ColorRole ink, QPalette::ColorRole ground)
{
    const double a = luminance(QApplication::palette().color(ink)) + 0.05;
    const double b = luminance(QApplication::palette().color(ground)) + 0.05;
    return std::max(a / b, b / a);
}

QImage pictureOf(const QIcon& drawing, QIcon::Mode mode = QIcon::Normal)
{
    return drawing.pixmap({20, 20}, 1.0, mode).toImage();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void textIsLegibleInBothThemes()
    {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            for (const auto ground : {QPalette::Window, QPalette::Base, QPalette::AlternateBase}) {
                for (const auto ink : {QPalette::WindowText, QPalette::PlaceholderText,
                                       QPalette::Link, QPalette::BrightText})
                    QCOMPARE_GE(contrast(ink, ground), 4.5);
            }
            QCOMPARE_GE(contrast(QPalette::HighlightedText, QPalette::Highlight), 4.5);
            QCOMPARE_GE(contrast(QPalette::ToolTipText, QPalette::ToolTipBase), 4.5);
        }
    }

    void anIconFollowsTheTheme()
    {
        const QIcon stop = icon("stop");
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(pictureOf(stop).pixelColor(10, 10), palette.color(QPalette::WindowText));
            QCOMPARE(pictureOf(stop, QIcon::Disabled).pixelColor(10, 10),
                     palette.color(QPalette::Disabled, QPalette::WindowText));
        }
    }

    void everyIconWithoutColoursOfItsOwnIsTinted()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList({"*.svg"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QIcon drawing = icon(file.baseName());
            applyTheme(Theme::Dark);
            const QImage dark = pictureOf(drawing);
            applyTheme(Theme::Light);
            const bool coloured =
                file.baseName() == "carom" || file.baseName().startsWith("problem-");
            QVERIFY2((pictureOf(drawing) == dark) == coloured, qPrintable(file.fileName()));
        }
    }

    void anIconIsSharpOnAScaledScreen()
    {
        // The square's left edge is at 4 of 20 units.
        const QImage picture = icon("stop").pixmap({20, 20}, 3.0).toImage();
        QCOMPARE(picture.size(), QSize(60, 60));
        QCOMPARE(picture.pixelColor(11, 30).alpha(), 0);
        QCOMPARE(picture.pixelColor(12, 30).alpha(), 255);
    }

    void anUnknownIconIsNull()
    {
        QTest::ignoreMessage(QtWarningMsg, "There is no icon named \"nothing\"");
        QVERIFY(icon("nothing").isNull());
    }
};

CAROM_TEST(ThemeTest)
#include "ThemeTest.moc"
