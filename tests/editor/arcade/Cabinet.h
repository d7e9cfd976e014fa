#pragma once

#include "core/formats/carom/PackText.h"
#include "core/game/breakout/Breakout.h"
#include "editor/arcade/ArcadeWindow.h"
#include "editor/viewport/Viewport.h"

#include <QTest>
#include <QWindow>

namespace carom::test {

/// A level whose one brick, worth 10, spans the field: the first launch wins it.
inline const QString easyLevel =
    R"({"layout": ["x"], "grid": {"brickWidth": 27.9, "offsetTop": 18}})";
/// One where every ball falls out of the field.
inline const QString hopelessLevel =
    R"({"layout": ["x"], "gravity": {"y": -200}, "paddle": {"enabled": false}})";

inline Pack packOf(const QStringList& levels, const QString& title = "Test")
{
    const QString json = R"({"format": "carom", "version": 1, "title": "%1", "levels": [%2]})";
    return parseCarom(json.arg(title, levels.join(',')).toStdString()).value().pack;
}

/// The game's window, shown and active, with short ways to do what a player does.
class Cabinet : public ArcadeWindow {
public:
    explicit Cabinet(Pack pack, GlSupport gl = GlSupport::None, const QString& path = {})
        : ArcadeWindow(std::move(pack), path, gl)
    {
        show();
        activateWindow();
        if (!QTest::qWaitForWindowActive(this, 30'000))
            qFatal("The window did not become active");
    }

    Arcade::Screen shown() const { return arcade().screen(); }
    const Breakout& game() const { return dynamic_cast<const Breakout&>(*arcade().play().game()); }
    /// Where the input arrives.
    QWindow* surface() const
    {
        const auto* viewport = qobject_cast<Viewport*>(&view());
        return viewport ? viewport->surface() : windowHandle();
    }

    OverlayPanel menu() { return stage().scene().panels.back(); }
    QString lit() { return menu().items.at(menu().current).label; }
    OverlayRow item(const QString& label) { return menu().items.at(indexOf(label)); }
    QRectF rowOf(const QString& label)
    {
        return panelAreas(menu(), size()).items.at(indexOf(label));
    }
    QString texts()
    {
        QStringList all;
        for (const OverlayPanel& panel : stage().scene().panels)
            all << panel.caption << panel.title << panel.text;
        return all.join(' ');
    }

    void press(std::initializer_list<Qt::Key> keys) const
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(surface(), key);
    }
    void click(const QString& label)
    {
        QTest::mouseClick(surface(), Qt::LeftButton, {}, rowOf(label).center().toPoint());
    }
    /// Launches every ball until the level is over, and waits for the menu after it.
    bool playOut() const
    {
        while (game().outcome() == Outcome::Running && game().time() < 60) {
            arcade().play().setPaused(false);
            arcade().play().trigger();
            arcade().play().stepOnce();
        }
        return QTest::qWaitFor([this] { return shown() != Arcade::Screen::Playing; }, 30'000);
    }

private:
    size_t indexOf(const QString& label)
    {
        const std::vector<OverlayRow> items = menu().items;
        return std::ranges::find(items, label, &OverlayRow::label) - items.begin();
    }
};

} // namespace carom::test
